<script setup lang="ts">
import { entryReferences, rulesId, settingReferences } from '@gearwright/core/library/sharing/needs'
import { PART_NOTES } from '@gearwright/core/fields/field'
import { initialValues } from '@gearwright/core/fields/parts'
import { own, withValueAt, type JsonRecord, type Path } from '@gearwright/core/json'
import { readEntry, referencesOf, type Reference } from '@gearwright/core/library/stored-values'
import { LIMITS } from '@gearwright/core/limits'
import { displayName } from '@gearwright/core/model/library'
import type { RuleSet } from '@gearwright/core/rules/rule-set'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, nextTick, ref, useId } from 'vue'
import { listSome } from '../device-list/dependents'
import FieldsForm from '../fields/FieldsForm.vue'
import { asProblems, focusPath } from '../fields/form'
import EmptyState from '../ui/EmptyState.vue'
import MasterDetail from '../ui/MasterDetail.vue'
import { pick } from '../ui/picker'
import SearchBox from '../ui/SearchBox.vue'
import { mergeKeyFor } from '../workspace/history'
import { newId } from '../workspace/new-id'
import { useGrowingCount } from '../ui/use-in-turn'
import type { OpenLibrary } from '../workspace/open-library'
import AddSelect from './AddSelect.vue'
import { settingChange } from './setting-edits'

const MOST_LISTED = 300

const { open, ruleSet } = defineProps<{ open: OpenLibrary; ruleSet: RuleSet }>()

const kinds = ruleSet.fields.catalogue ?? {}
const entries = computed(() => own(open.library.catalogues, ruleSet.id) ?? [])
const readings = computed(() => entries.value.map((raw) => readEntry(ruleSet, raw)))
const formId = useId()
const search = ref('')
const chosen = ref<string | undefined>('0')
const reading = computed(() => readings.value[Number(chosen.value)])

const items = computed(() =>
  readings.value.map(({ tidied, faults }, index) => {
    const kind = own(kinds, String(tidied.kind))
    return {
      key: String(index),
      label: String(tidied.name || 'Unnamed'),
      help: String(tidied.note ?? ''),
      icon: String(tidied.icon || (kind?.icon ?? 'help')),
      group: kind?.label,
      faulty: faults.length > 0,
    }
  }),
)
// The second pass gathers the matches under their headings.
const listed = computed(() => pick(pick(items.value, search.value).slice(0, MOST_LISTED), ''))
const drawnCount = useGrowingCount(() => ({ length: MOST_LISTED }), 15)
const fields = computed(() => {
  const kindFields = own(kinds, String(reading.value?.tidied.kind))?.fields
  return { name: { ...PART_NOTES.name, help: undefined }, ...kindFields, note: kindFields?.note ?? PART_NOTES.note }
})
// Apart from the rest of the library, so that typing in an entry does not search the devices again.
const blueprints = computed(() => open.library.blueprints)
const chosenId = computed(() => reading.value?.tidied.id)
const namesIt = (references: Reference[]) =>
  references.some(({ to, id }) => to === 'catalogue' && id === chosenId.value)
const devices = computed(() =>
  blueprints.value.filter(({ rules, design }) => rules === ruleSet.id && namesIt(referencesOf(ruleSet, design))),
)
const users = computed(() => {
  const { library } = open
  const inventors = (library.inventors ?? []).filter(
    (each) => rulesId(each, library) === ruleSet.id && namesIt(settingReferences(ruleSet.fields.inventor, each.stats)),
  )
  const others = entries.value.filter(
    (entry) => entry.id !== chosenId.value && namesIt(entryReferences(ruleSet, entry)),
  )
  const inRules = namesIt(settingReferences(ruleSet.fields.houseRules, own(library.houseRules, ruleSet.id)))
  return [
    ...[...devices.value, ...inventors].map(displayName),
    ...others.map(({ name }) => String(name || 'Unnamed')),
    ...(inRules ? ['the house rules'] : []),
  ]
})
const usage = computed(() =>
  users.value.length ? `Used by ${listSome(users.value)}. Take it out there to delete it.` : 'No device uses it yet.',
)
const missingStarters = computed(() =>
  (ruleSet.starterCatalogue ?? []).filter(({ id }) => !entries.value.some((entry) => entry.id === id)),
)

function store(label: string, path: Path, value: unknown, mergeKey?: string) {
  open.edit(label, [settingChange(open, ['catalogues', ruleSet.id, ...path], value)], mergeKey)
}

function append(added: readonly JsonRecord[]) {
  search.value = ''
  chosen.value = String(entries.value.length)
  store('Add to the catalogue', [], [...entries.value, ...added])
}

async function add(kind: string) {
  append([
    { id: newId(), kind, ...initialValues(kinds[kind]?.fields ?? {}), name: `New ${kinds[kind]?.label.toLowerCase()}` },
  ])
  await nextTick()
  focusPath(formId, ['name'])
}

const set = (path: Path, value: unknown) =>
  store(
    'Edit the catalogue',
    [Number(chosen.value)],
    withValueAt(reading.value?.tidied ?? {}, path, value),
    mergeKeyFor(`entry/${chosen.value}`, path, value),
  )

function remove() {
  const [gone, row] = [Number(chosen.value), listed.value.findIndex(({ key }) => key === chosen.value)]
  const neighbour = Number((listed.value[row - 1] ?? listed.value[row + 1])?.key ?? 0)
  store('Delete a catalogue entry', [gone], undefined)
  chosen.value = String(neighbour > gone ? neighbour - 1 : neighbour)
}
</script>

<template>
  <MasterDetail v-model="chosen" label="Catalogue entries" :items="listed.slice(0, drawnCount)">
    <template #tools>
      <SearchBox v-model="search" label="Search the catalogue" />
      <AddSelect
        label="Add an entry"
        :options="Object.entries(kinds).map(([value, { label }]) => ({ value, label }))"
        :disabled="entries.length >= LIMITS.catalogueEntries"
        @add="add"
      />
      <button v-if="missingStarters.length" type="button" class="button" @click="append(missingStarters)">
        Add {{ formatNumber(missingStarters.length, ['starter entry', 'starter entries']) }}
      </button>
    </template>
    <template v-if="reading">
      <FieldsForm
        :id="formId"
        :fields="fields"
        :values="reading.tidied"
        :problems="asProblems(reading.faults)"
        :scope="{ library: open.library, ruleSet }"
        @set="set"
      />
      <div class="row last">
        <p class="grow muted small">{{ usage }}</p>
        <button type="button" class="button" :disabled="users.length > 0" @click="remove">Delete entry</button>
      </div>
    </template>
    <EmptyState
      v-else
      icon="open-book"
      title="Your own catalogue"
      text="The rule text’s own tables are missing, so each library keeps its own. Add entries, import a CSV file, or begin with the starter entries."
    />
  </MasterDetail>
</template>
