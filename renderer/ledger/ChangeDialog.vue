<script setup lang="ts">
import { amend } from '@gearwright/core/ledger/entries'
import { CONDITIONS, type BuiltCopy } from '@gearwright/core/model/copy'
import { capitalise, formatNumber } from '@gearwright/core/text/format'
import { computed, reactive, useId } from 'vue'
import { COPIES, editEachCopy } from '../copies/copy-edits'
import DateBox from '../copies/DateBox.vue'
import TextInput from '../fields/TextInput.vue'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useAttempt } from '../ui/use-attempt'
import type { OpenLibrary } from '../workspace/open-library'

const { open, copies } = defineProps<{ open: OpenLibrary; copies: readonly BuiltCopy[] }>()
const emit = defineEmits<{ close: [] }>()
const id = useId()

const KEYS = ['owner', 'event', 'expires', 'condition'] as const
type Key = (typeof KEYS)[number]
const differing = new Set<Key>()
const [first] = copies
// In one pass and by name, since there may be thousands.
for (const { owner, event, expires, condition } of copies) {
  if (owner !== first?.owner) differing.add('owner')
  if (event !== first?.event) differing.add('event')
  if (expires !== first?.expires) differing.add('expires')
  if (condition !== first?.condition) differing.add('condition')
}
const differs = (key: Key) => differing.has(key)
const values = reactive<Partial<Record<Key, string>>>(
  Object.fromEntries(KEYS.map((key) => [key, differs(key) ? undefined : first?.[key]])),
)
/** Only these are set, so that the rest may differ from copy to copy. */
const ticked = reactive<Partial<Record<Key, boolean>>>({})
const changing = computed(() => KEYS.filter((key) => ticked[key] && (key !== 'condition' || values.condition)))
const what = formatNumber(copies.length, COPIES)

const { attempt, isBusy, failure } = useAttempt()
const change = () =>
  attempt(async (closing) => {
    const set = Object.fromEntries(changing.value.map((key) => [key, values[key]]))
    await editEachCopy(
      open,
      `Change ${what}`,
      copies.map(({ serial }) => serial),
      (library, serial, stamp) => amend(library, serial, set, stamp),
      (changed) => `Changed ${changed}.`,
      closing,
    )
    emit('close')
  })
</script>

<template>
  <AppDialog :title="`Change ${copies.length === 1 ? copies[0]?.serial : what}`" :width="500" @close="emit('close')">
    <form :id="id" @submit.prevent="change">
      <template v-for="key in KEYS" :key="key">
        <label class="row label"
          ><input v-model="ticked[key]" type="checkbox" :aria-label="`Set ${key}`" />{{ capitalise(key) }}</label
        >
        <div @input="ticked[key] = true">
          <select v-if="key === 'condition'" v-model="values.condition" class="input" aria-label="Condition">
            <option v-if="differs(key)" :value="undefined" disabled>Several</option>
            <option v-for="value in CONDITIONS" :key="value" :value="value">{{ capitalise(value) }}</option>
          </select>
          <DateBox v-else-if="key === 'expires'" v-model="values.expires" name="Expires" />
          <TextInput
            v-else
            :aria-label="capitalise(key)"
            :autofocus="key === 'owner'"
            :placeholder="differs(key) ? 'Several' : undefined"
            :value="values[key] ?? ''"
            @set="values[key] = $event"
          />
        </div>
      </template>
    </form>
    <p class="help">Only what is ticked changes. A ticked box that is empty clears the value.</p>
    <p v-if="failure" class="callout error" role="alert">{{ failure }}</p>
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <ActionButton type="submit" :form="id" :disabled="!changing.length || isBusy">Change {{ what }}</ActionButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px 20px;
}
</style>
