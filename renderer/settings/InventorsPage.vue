<script setup lang="ts">
import { initialValues } from '@gearwright/core/fields/parts'
import { withValueAt, type Path } from '@gearwright/core/json'
import type { Change } from '@gearwright/core/library/edits/changes'
import { registryOf, ruleSetOf } from '@gearwright/core/library/library'
import { readStored } from '@gearwright/core/library/stored-values'
import { LIMITS } from '@gearwright/core/limits'
import { displayName } from '@gearwright/core/model/library'
import { computed, nextTick, ref, useId } from 'vue'
import { listSome } from '../device-list/dependents'
import FieldsForm from '../fields/FieldsForm.vue'
import { asProblems, focusPath } from '../fields/form'
import TextInput from '../fields/TextInput.vue'
import { useDialogs } from '../ui/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import MasterDetail from '../ui/MasterDetail.vue'
import { mergeKeyFor } from '../workspace/history'
import { newId } from '../workspace/new-id'
import type { OpenLibrary } from '../workspace/open-library'
import AddSelect from './AddSelect.vue'
import { settingChange } from './setting-edits'

const { open } = defineProps<{ open: OpenLibrary }>()

const nameId = useId()
const inventors = computed(() => open.library.inventors ?? [])
const chosen = ref(
  open.current?.inventor ??
    (inventors.value.find(({ rules }) => rules === open.current?.rules) ?? inventors.value[0])?.id,
)
const index = computed(() => inventors.value.findIndex(({ id }) => id === chosen.value))
const inventor = computed(() => inventors.value[index.value])
const ruleSet = computed(() => ruleSetOf(open.library, inventor.value?.rules ?? ''))
const reading = computed(() => ruleSet.value && readStored(ruleSet.value.fields.inventor, inventor.value?.stats))

const items = computed(() =>
  inventors.value.map(({ id, name, rules }) => ({
    key: id,
    label: name || 'Unnamed',
    help: ruleSetOf(open.library, rules)?.label ?? rules,
    icon: ruleSetOf(open.library, rules)?.icon ?? 'help',
  })),
)

function store(key: 'name' | 'stats', value: unknown, mergeKey?: string) {
  open.edit('Edit an inventor', [settingChange(open, ['inventors', index.value, key], value)], mergeKey)
}
const setStat = (path: Path, value: unknown) =>
  store(
    'stats',
    withValueAt(reading.value?.tidied ?? {}, path, value),
    mergeKeyFor(`inventor/${chosen.value}`, path, value),
  )

async function add(rules: string) {
  chosen.value = newId()
  const stats = initialValues(ruleSetOf(open.library, rules)?.fields.inventor ?? {})
  open.edit('Add an inventor', [
    settingChange(open, ['inventors', inventors.value.length], {
      id: chosen.value,
      name: 'New inventor',
      rules,
      stats,
    }),
  ])
  await nextTick()
  focusPath(nameId, [])
}

const blueprints = computed(() => open.library.blueprints)
const users = computed(() => blueprints.value.filter((blueprint) => blueprint.inventor === chosen.value))
const usage = computed(() => `Named on ${listSome(users.value.map(displayName))}.`)

async function remove() {
  const released = users.value.map((blueprint): Change => ({
    op: 'put',
    blueprint: { ...blueprint, inventor: undefined },
  }))
  await open.editBeforeNextInput('Delete an inventor', [
    settingChange(open, ['inventors', index.value], undefined),
    ...released,
  ])
  chosen.value = inventors.value[0]?.id
}

function askToRemove() {
  if (!users.value.length) return remove()
  return useDialogs().open(import('../ui/QuestionDialog.vue'), {
    title: `Delete ${inventor.value?.name || 'this inventor'}?`,
    text: `${usage.value} Each will be left with no inventor, and lose the figures that rest on hers.`,
    answers: [{ label: 'Delete and unlink', run: remove }],
  })
}
</script>

<template>
  <MasterDetail v-model="chosen" label="Inventors" :items="items">
    <template #tools>
      <AddSelect
        label="Add an inventor"
        :likeliest="open.current?.rules"
        :options="registryOf(open.library).all.map(({ id, label }) => ({ value: id, label }))"
        :disabled="inventors.length >= LIMITS.inventors"
        @add="add"
      />
    </template>
    <template v-if="inventor">
      <div class="fields">
        <label class="field">
          <span class="label">Name</span>
          <TextInput :id="nameId" :value="inventor.name" @set="store('name', $event, `inventor/${chosen}`)" />
        </label>
      </div>
      <FieldsForm
        v-if="ruleSet && reading"
        :fields="ruleSet.fields.inventor"
        :values="reading.tidied"
        :problems="asProblems(reading.faults)"
        @set="setStat"
      />
      <div class="row last">
        <p class="grow muted small">
          {{ users.length ? usage : 'Name her on a blueprint, under “Notes and filing”.' }}
        </p>
        <button type="button" class="button" @click="askToRemove">Delete inventor</button>
      </div>
    </template>
    <EmptyState
      v-else
      icon="steampunk-goggles"
      title="No inventor chosen"
      text="Add one for a rule set. A blueprint that names her says whether she can build it."
    />
  </MasterDetail>
</template>
