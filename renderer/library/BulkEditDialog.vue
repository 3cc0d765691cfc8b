<script setup lang="ts">
import { planBulkEdit } from '@gearwright/core/library/edits/bulk-edit'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, ref, shallowRef, useId, watch } from 'vue'
import RepricingList from '../device-list/RepricingList.vue'
import FieldsForm from '../fields/FieldsForm.vue'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useNotices } from '../ui/notices'
import ProblemNotes from '../ui/ProblemNotes.vue'
import { asErrors } from '../ui/refusals'
import { useAttempt } from '../ui/use-attempt'
import { useDeferred } from '../ui/use-deferred'
import type { OpenLibrary } from '../workspace/open-library'
import { bulkFields } from './bulk-fields'

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()
const id = useId()
const devices = (count: number) => formatNumber(count, ['device', 'devices'])

// Those that it was opened for, even if the change takes them out of the filtered list.
const { selected } = open
const groups = bulkFields(open.library, selected)
const chosenId = ref('add-tags')
const chosen = computed(() => groups.flatMap(({ fields }) => fields).find((each) => each.id === chosenId.value))
const fields = computed(() => (chosen.value ? { value: chosen.value.box } : undefined))
const value = shallowRef<unknown>()
const isEmptying = ref(false)
watch(chosenId, () => ([value.value, isEmptying.value] = [undefined, false]))

const edit = computed(() => {
  if (isEmptying.value) return chosen.value?.edit(undefined)
  return String(value.value ?? '').trim() ? chosen.value?.edit(value.value) : undefined
})
const applying = useAttempt()
const planning = useDeferred(
  () => !applying.isBusy.value && edit.value && { library: open.library, edit: edit.value },
  (input) => {
    const present = selected.flatMap((each) => open.find(each.id) ?? [])
    return input ? planBulkEdit(input.library, present, input.edit) : undefined
  },
)
const plan = computed(() => (planning.isBusy.value ? undefined : planning.result.value))
const failure = computed(() => applying.failure.value ?? planning.failure.value)

const summary = computed(() => {
  if (applying.isBusy.value) return 'Changing them…'
  if (!edit.value) return 'Give a value to see what it would change.'
  if (!plan.value) return failure.value ? '' : 'Working it out…'
  const { changes, same, passedOver, moved } = plan.value
  return [
    changes.length ? `${devices(changes.length)} will change.` : 'Nothing will change.',
    same && `${formatNumber(same)} ${same === 1 ? 'is' : 'are'} so already.`,
    passedOver && `${formatNumber(passedOver)} under other rules will be left alone.`,
    changes.length && (moved.length ? `The figures of ${formatNumber(moved.length)} will move.` : 'No figure moves.'),
  ]
    .filter(Boolean)
    .join(' ')
})

function apply() {
  const changes = plan.value?.changes
  if (!changes?.length) return
  const what = `${devices(changes.length)}: ${chosen.value?.label}`
  return applying.attempt(async (closing) => {
    await open.editInSlices(`Change ${what}`, changes, { signal: closing })
    useNotices().tell({ text: `Changed ${what}.`, actions: [open.undoOffer()] })
    emit('close')
  })
}
</script>

<template>
  <AppDialog :title="`Change a field of ${devices(selected.length)}`" :width="580" :height="520" @close="emit('close')">
    <form :id="`${id}-form`" class="fields" @submit.prevent="apply">
      <div class="field">
        <label class="label" :for="id">Field</label>
        <select :id="id" v-model="chosenId" class="input" autofocus>
          <optgroup v-for="group in groups" :key="group.title" :label="group.title">
            <option v-for="each in group.fields" :key="each.id" :value="each.id">{{ each.label }}</option>
          </optgroup>
        </select>
      </div>
      <FieldsForm
        v-if="fields && !isEmptying"
        :key="chosenId"
        strict
        :fields="fields"
        :values="{ value }"
        :problems="[]"
        @set="(_, next) => (value = next)"
      />
      <div v-if="chosen?.emptying" class="field">
        <label class="label row flag"><input v-model="isEmptying" type="checkbox" />{{ chosen.emptying }}</label>
      </div>
    </form>
    <h3 class="heading">What changes</h3>
    <p role="status" :class="{ muted: !plan }">{{ summary }}</p>
    <ProblemNotes :problems="asErrors(failure ? [failure] : [])" />
    <RepricingList v-if="plan" :repricing="plan" />
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <ActionButton type="submit" :form="`${id}-form`" :disabled="!plan?.changes.length">
        Change {{ plan?.changes.length ? devices(plan.changes.length) : 'them' }}
      </ActionButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.heading {
  margin-top: 8px;
}
</style>
