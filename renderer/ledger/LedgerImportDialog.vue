<script setup lang="ts">
import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { planLedgerImport } from '@gearwright/core/exchange/csv/read-ledger-table'
import { capitalise, formatNumber, listWords, quote } from '@gearwright/core/text/format'
import { computed, ref } from 'vue'
import { COPIES, stampNow, tellEdit } from '../copies/copy-edits'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useAttempt } from '../ui/use-attempt'
import { useDeferred } from '../ui/use-deferred'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'

const { open, name, source } = defineProps<{ open: OpenLibrary; name: string; source: Spreadsheet }>()
const emit = defineEmits<{ close: [] }>()

const {
  result: plan,
  failure,
  isBusy,
} = useDeferred(
  () => open.library,
  (library) => planLedgerImport(library, source, stampNow()),
)
const BATCH = 200
const shownCount = ref(BATCH)
const count = computed(() => (plan.value?.faults.length ? 0 : (plan.value?.rows.length ?? 0)))
const overwritten = computed(
  () => plan.value?.rows.filter(({ edits }) => edits.some(({ overwrites }) => overwrites)).length,
)

const importing = useAttempt()
const apply = () =>
  importing.attempt(async (closing) => {
    const [{ library }, text] = [open, `Changed ${formatNumber(count.value, COPIES)}.`]
    await open.editInSlices(`Import ${name}`, plan.value?.changes ?? [], { signal: closing })
    tellEdit(open, library, text)
    emit('close')
  })
</script>

<template>
  <AppDialog :title="`Import ${name}`" :width="820" :height="560" @close="emit('close')">
    <p v-if="failure" class="callout error" role="alert">{{ failure }}</p>
    <WorkingNote v-else-if="!plan" text="Reading…" />
    <template v-else>
      <p v-if="plan.faults.length" class="callout error" role="alert">
        {{ formatNumber(plan.faults.length, ['cell', 'cells']) }} cannot be used, so nothing is changed. Mend the file,
        and import it again.
      </p>
      <p v-else role="status">
        {{ formatNumber(count, COPIES) }} to change, and {{ formatNumber(plan.unchanged) }} to leave alone.
      </p>
      <p v-if="overwritten && count" class="callout warning">
        In {{ formatNumber(overwritten, COPIES) }}, the sheet’s edit replaces a value that has changed here since the
        export.
      </p>
      <p v-if="plan.ignored.length" class="help">Not read: {{ listWords(plan.ignored.map(quote)) }}.</p>
      <div class="scroll" tabindex="0" role="region" aria-label="Preview">
        <ul v-if="plan.faults.length" class="stack small">
          <li v-for="(fault, index) in plan.faults.slice(0, shownCount)" :key="index">{{ fault }}</li>
        </ul>
        <table v-else-if="count" class="data-table">
          <thead>
            <tr>
              <th>Serial</th>
              <th>Device</th>
              <th>What changes</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ serial, device, isNew, edits } in plan.rows.slice(0, shownCount)" :key="serial">
              <td class="mono">{{ serial }}</td>
              <td>{{ device }} <span v-if="isNew" class="chip good">New</span></td>
              <td>
                <p v-for="{ heading, from, to, overwrites } in edits" :key="heading">
                  {{ capitalise(heading) }}: {{ from || 'none' }} → <strong>{{ to || 'none' }}</strong>
                  <span v-if="overwrites" class="chip warning">Changed here too</span>
                </p>
              </td>
            </tr>
          </tbody>
        </table>
        <button
          v-if="(plan.faults.length || count) > shownCount"
          type="button"
          class="button"
          data-repeats
          @click="shownCount += BATCH"
        >
          Show more
        </button>
      </div>
    </template>
    <template #footer>
      <p v-if="importing.failure.value" class="callout error grow" role="alert">{{ importing.failure.value }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <ActionButton :disabled="isBusy || importing.isBusy.value || !count" @click="apply"
        >Change {{ formatNumber(count, COPIES) }}</ActionButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
td:not(.mono) {
  overflow-wrap: anywhere;
}

ul {
  gap: 4px;
}

td .chip {
  margin-left: 6px;
}
</style>
