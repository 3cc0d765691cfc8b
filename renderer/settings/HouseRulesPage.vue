<script setup lang="ts">
import { own, withValueAt, type JsonRecord, type Path } from '@gearwright/core/json'
import { changingHouseRules, type HouseRuleChange } from '@gearwright/core/library/edits/house-rule-change'
import { registryOf, ruleSetOf } from '@gearwright/core/library/library'
import { readHouseRules } from '@gearwright/core/library/stored-values'
import type { RuleSet } from '@gearwright/core/rules/rule-set'
import { computed, ref } from 'vue'
import { listSome } from '../device-list/dependents'
import FieldsForm from '../fields/FieldsForm.vue'
import { asProblems } from '../fields/form'
import { useDialogs } from '../ui/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import MasterDetail from '../ui/MasterDetail.vue'
import { mergeKeyFor } from '../workspace/history'
import type { OpenLibrary } from '../workspace/open-library'
import { settingChange } from './setting-edits'

const { open } = defineProps<{ open: OpenLibrary }>()

const emit = defineEmits<{ showCatalogue: [rules: string] }>()

const chosen = ref(ruleSetOf(open.library, open.current?.rules ?? '')?.id ?? registryOf(open.library).all[0]?.id)
const ruleSet = computed(() => ruleSetOf(open.library, chosen.value ?? ''))
const reading = computed(() => ruleSet.value && readHouseRules(ruleSet.value, open.library))
const isChanged = (id = '') => Object.keys(own(open.library.houseRules, id) ?? {}).length > 0

const hasChoices = ({ fields }: RuleSet) => Object.keys(fields.houseRules).length > 0

const items = computed(() =>
  registryOf(open.library).all.map((each) => ({
    key: each.id,
    label: each.label,
    icon: each.icon,
    help: !hasChoices(each) ? 'Nothing to decide' : isChanged(each.id) ? 'With house rules' : 'Standard rulings',
    faulty: readHouseRules(each, open.library).faults.length > 0,
  })),
)

const LABEL = 'Change house rules'

function askFirst({ changes, devices, deleted, trimmed }: HouseRuleChange) {
  const losses = [
    deleted.length && `Removing it deletes ${listSome(deleted)} from the catalogue.`,
    trimmed.length && `${listSome(trimmed)} will lose the level in it.`,
  ]
  return useDialogs().open(import('../ui/QuestionDialog.vue'), {
    title: 'That is in use',
    text: devices.length
      ? `Used by ${listSome(devices)}. Choose another there first, or rename it here.`
      : losses.filter(Boolean).join(' '),
    answers: devices.length ? [] : [{ label: 'Remove it', run: () => open.editBeforeNextInput(LABEL, changes) }],
  })
}

function* unlessInUse(before: RuleSet, values: JsonRecord | undefined) {
  const change = yield* changingHouseRules(open.library, before, values)
  if (!change.devices.length && !change.deleted.length && !change.trimmed.length) return change.changes
  void askFirst(change)
  return []
}

/** For a change that may rename or remove a term, such as a LARP field. */
const replace = (values: JsonRecord | undefined) =>
  ruleSet.value && open.editBeforeNextInput(LABEL, { work: unlessInUse(ruleSet.value, values), pauses: open.count })

function set(path: Path, value: unknown) {
  const [key = ''] = path
  const field = own(ruleSet.value?.fields.houseRules, String(key))
  const standard = field?.type === 'parts' ? field.standard : undefined
  const values = withValueAt({ ...(standard && { [key]: standard }), ...reading.value?.tidied }, path, value)
  if (standard && path.length === 1) return replace(values)
  const change = settingChange(open, ['houseRules', chosen.value ?? ''], values)
  open.edit(LABEL, [change], mergeKeyFor(`rules/${chosen.value}`, path, value))
}
</script>

<template>
  <MasterDetail v-model="chosen" label="Rule sets" :items="items">
    <EmptyState
      v-if="ruleSet && !hasChoices(ruleSet)"
      icon="gavel"
      title="Nothing to decide"
      :text="`The ${ruleSet.label} rules leave no ruling open. To change one figure of one device, open it in the workshop and give it an override.`"
    />
    <template v-else-if="ruleSet && reading">
      <div class="row">
        <p class="grow muted small">
          Where the rule text can be read two ways, or leaves something out, this library decides.
        </p>
        <button v-if="ruleSet.fields.catalogue" type="button" class="button" @click="emit('showCatalogue', ruleSet.id)">
          Set prices in the catalogue
        </button>
        <button type="button" class="button" :disabled="!isChanged(chosen)" @click="replace(undefined)">Reset</button>
      </div>
      <FieldsForm
        :key="ruleSet.id"
        :fields="ruleSet.fields.houseRules"
        :values="reading.tidied"
        :problems="asProblems(reading.faults)"
        :scope="{ library: open.library, ruleSet }"
        @set="set"
      />
    </template>
  </MasterDetail>
</template>
