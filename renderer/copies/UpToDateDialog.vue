<script setup lang="ts">
import { isValid, requireCopy } from '@gearwright/core/ledger/copies'
import { blueprintOfCopy, bringingUpToDate, isOutOfDate } from '@gearwright/core/ledger/up-to-date'
import { whatChanges } from '@gearwright/core/ledger/what-changes'
import { flatMapping, mapping } from '@gearwright/core/long-work'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { displayName } from '@gearwright/core/model/library'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, shallowRef } from 'vue'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useAttempt } from '../ui/use-attempt'
import { useLatest } from '../ui/use-latest'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'
import { COPIES, stampNow, tellEdit } from './copy-edits'

const { open, serials } = defineProps<{ open: OpenLibrary; serials: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const { failure, attempt, isBusy } = useAttempt()

const MOST_LISTED = 60
const groups = useLatest(
  () => open.library,
  function* () {
    const { library } = open
    const byBuild = new Map<string | undefined, [BuiltCopy, ...BuiltCopy[]]>()
    for (const copy of (yield* mapping(serials, (serial) => requireCopy(library, serial))).filter(isValid))
      if (!byBuild.get(copy.build)?.push(copy)) byBuild.set(copy.build, [copy])
    return yield* flatMapping(byBuild.values(), (copies) => {
      const blueprint = isOutOfDate(library, copies[0]) && blueprintOfCopy(library, copies[0])
      return blueprint
        ? [{ copies, name: displayName(blueprint), changes: whatChanges(library, copies[0], blueprint) }]
        : []
    })
  },
)
const leftOut = shallowRef<ReadonlySet<string>>(new Set())
const isChosen = ({ serial }: BuiltCopy) => !leftOut.value.has(serial)
const chosen = computed(() =>
  (groups.value ?? []).flatMap(({ copies }) => copies.filter(isChosen).map(({ serial }) => serial)),
)

function toggle(copies: readonly BuiltCopy[]) {
  const [next, drops] = [new Set(leftOut.value), copies.every(isChosen)]
  for (const { serial } of copies) next[drops ? 'add' : 'delete'](serial)
  leftOut.value = next
}

const update = () =>
  attempt(async (closing) => {
    const [{ library }, { length }] = [open, chosen.value]
    const what = formatNumber(length, COPIES)
    const work = bringingUpToDate(library, chosen.value, stampNow())
    await open.editInSlices(`Bring ${what} up to date`, { work, pauses: length }, { signal: closing })
    tellEdit(open, library, `Brought ${what} up to date.`)
    emit('close')
  })
</script>

<template>
  <AppDialog title="Bring copies up to date" :width="720" @close="emit('close')">
    <WorkingNote v-if="!groups" text="Comparing…" />
    <p v-else-if="groups.length" class="muted">
      They take the blueprint as it now is. Damage and spent uses stay. Cards and tags that are out will need
      reprinting.
    </p>
    <p v-else>None of these copies is of an older design.</p>
    <section v-for="{ copies, name, changes } in groups" :key="copies[0].build" class="panel group">
      <div>
        <label class="row label">
          <input
            type="checkbox"
            :checked="copies.every(isChosen)"
            :indeterminate="copies.some(isChosen) && !copies.every(isChosen)"
            @change="toggle(copies)"
          />
          {{ name }}, {{ formatNumber(copies.length, COPIES) }}
        </label>
        <label v-for="copy in copies.slice(0, MOST_LISTED)" :key="copy.serial" class="row small copy">
          <input type="checkbox" :checked="isChosen(copy)" @change="toggle([copy])" />
          <span class="mono">{{ copy.serial }}</span><span class="clip grow">{{ copy.owner }}</span>
        </label>
        <p v-if="copies.length > MOST_LISTED" class="help copy">
          And {{ formatNumber(copies.length - MOST_LISTED) }} more. To pick among them, select them in the Ledger.
        </p>
      </div>
      <ul class="small" aria-label="What changes">
        <li v-for="change in changes" :key="change">{{ change }}</li>
      </ul>
    </section>
    <p v-if="failure" class="callout error" role="alert">{{ failure }}</p>
    <template #footer>
      <button type="button" class="button" autofocus @click="emit('close')">Cancel</button>
      <ActionButton :disabled="!chosen.length || isBusy" @click="update"
        >Update {{ formatNumber(chosen.length, COPIES) }}</ActionButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.group {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 20px;
  padding: 10px 14px;
  overflow-wrap: anywhere;
}

.copy {
  padding: 4px 0 0 24px;
}

li + li {
  margin-top: 3px;
  padding-top: 3px;
  border-top: 1px solid var(--line);
}
</style>
