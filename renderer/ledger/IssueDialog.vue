<script setup lang="ts">
import { field } from '@gearwright/core/fields/field'
import { issuing } from '@gearwright/core/ledger/issue'
import { LIMITS } from '@gearwright/core/limits'
import { displayName } from '@gearwright/core/model/library'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, nextTick, reactive, ref, useId } from 'vue'
import { COPIES, stampNow } from '../copies/copy-edits'
import DateBox from '../copies/DateBox.vue'
import DevicePicker from '../copies/DevicePicker.vue'
import { showInLedger } from '../copies/ledger-query'
import { focusPath } from '../fields/form'
import FieldsForm from '../fields/FieldsForm.vue'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useAttempt } from '../ui/use-attempt'
import type { OpenLibrary } from '../workspace/open-library'
import { recordNewCopies } from './ledger-actions'

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()
const { failure, attempt, isBusy } = useAttempt()
const id = useId()

const FIELDS = {
  count: field.number({ label: 'How many', min: 1, max: LIMITS.copies }),
  owner: field.text({
    label: 'Owner',
    help: 'Of them all. For a name on each, print new tags in Print.',
    optional: true,
  }),
  event: field.text({ label: 'Event', optional: true }),
}
const blueprintId = ref<string>()
const blueprint = computed(() => open.find(blueprintId.value))
const order = reactive<{ count: number; owner?: string; event?: string; expires?: string }>({ count: 1 })

async function pick(chosen: string) {
  blueprintId.value = chosen
  await nextTick()
  focusPath(`${id}-fields`, ['count'])
}

const submit = () =>
  attempt(async (closing) => {
    if (!blueprint.value) return
    const { count, ...details } = order
    const work = issuing(
      open.library,
      blueprint.value,
      Array.from({ length: count }, () => details),
      stampNow(),
    )
    showInLedger(open, {}, await recordNewCopies(open, 'Issue', count, work, closing))
    emit('close')
  })
</script>

<template>
  <AppDialog
    :title="blueprint ? `Issue ${displayName(blueprint)}` : 'Issue copies'"
    :width="520"
    :height="blueprint ? undefined : 480"
    @close="emit('close')"
  >
    <DevicePicker v-if="!blueprint" :libraries="[open]" @pick="pick($event.id)" />
    <form v-else :id="id" class="fields" @submit.prevent="submit">
      <FieldsForm
        :id="`${id}-fields`"
        strict
        :fields="FIELDS"
        :values="order"
        :problems="[]"
        @set="([key = ''], value) => Object.assign(order, { [key]: value })"
      />
      <label class="field"><span class="label">Expires</span><DateBox v-model="order.expires" name="Expires" /></label>
      <p class="help">Each copy gets a new serial, and stays as the blueprint is now.</p>
      <p v-if="failure" class="callout error" role="alert">{{ failure }}</p>
    </form>
    <template v-if="blueprint" #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <ActionButton type="submit" :form="id" :disabled="isBusy"
        >Issue {{ formatNumber(order.count, COPIES) }}</ActionButton
      >
    </template>
  </AppDialog>
</template>
