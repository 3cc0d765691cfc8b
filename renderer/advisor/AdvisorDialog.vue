<script setup lang="ts">
import { advise } from '@gearwright/core/advisor/advise'
import { field, type Fields } from '@gearwright/core/fields/field'
import { readValues } from '@gearwright/core/fields/schema'
import { withValueAt, type JsonRecord } from '@gearwright/core/json'
import { LIMITS } from '@gearwright/core/limits'
import { displayName, type Blueprint } from '@gearwright/core/model/library'
import type { Measures } from '@gearwright/core/rules/advice'
import { formatChance, formatMoney, formatNumber } from '@gearwright/core/text/format'
import { Lightbulb, TriangleAlert } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import FieldsForm from '../fields/FieldsForm.vue'
import { asProblems } from '../fields/form'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useNotices } from '../ui/notices'
import { useDeferred } from '../ui/use-deferred'
import { setOnBlueprint } from '../workspace/blueprint-edits'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'

const { open, blueprint } = defineProps<{ open: OpenLibrary; blueprint: Blueprint }>()
const emit = defineEmits<{ close: [] }>()
const notices = useNotices()

const { ruleSet, device } = open.assess(blueprint)
const labels = ruleSet?.advice?.goals
const parts = device?.evaluation.parts ?? []
const priceSteps = device && ruleSet?.advice?.priceSteps(device)
const current = device && ruleSet?.advice?.measure(device)

const goal = (label: string, unit: Parameters<typeof formatNumber>[1], max: number = LIMITS.number) =>
  field.number({ label, unit, min: 0, max, decimals: true, optional: true })
const fields: Fields = {
  ...(labels && { cost: goal(labels.cost, ruleSet?.price.unit) }),
  ...(labels?.days && { days: goal(labels.days, 'days') }),
  ...(labels?.risk && { risk: goal(labels.risk, '%', 100) }),
}

const typed = shallowRef<JsonRecord>({})
const kept = ref<number[]>([])
const faults = computed(() => readValues(fields, typed.value).faults)

const goals = computed(() => {
  const { cost, days, risk } = (readValues(fields, typed.value).values ?? {}) as Partial<Record<keyof Measures, number>>
  if ([cost, days, risk].every((limit) => limit === undefined)) return undefined
  const keep = parts.filter((_, index) => kept.value.includes(index)).map(({ path }) => path)
  return { cost, days, risk: risk === undefined ? undefined : risk / 100, keep }
})
const {
  result: advice,
  failure,
  isBusy,
} = useDeferred(
  () => ({ library: open.library, goals: goals.value }),
  ({ library, goals }) => goals && advise(blueprint, library, goals),
)

const summary = ({ cost, days, risk }: Measures) =>
  [
    cost !== null && formatMoney(cost, ruleSet?.price.unit),
    labels?.days && days !== null && formatNumber(days, ['day', 'days']),
    labels?.risk && risk !== null && `${formatChance(risk)} risk`,
  ]
    .filter(Boolean)
    .join(' · ')

function apply(design: JsonRecord) {
  open.requireUnchanged(blueprint)
  setOnBlueprint(open, blueprint, ['design'], design)
  notices.tell({
    text: `${displayName(blueprint)} is redesigned.`,
    actions: [open.undoOffer()],
  })
  emit('close')
}
</script>

<template>
  <AppDialog :title="`Advisor: ${displayName(blueprint)}`" :width="860" :height="600" @close="emit('close')">
    <div class="columns">
      <div class="scroll stack">
        <h3 class="heading">Your limits</h3>
        <FieldsForm
          :fields="fields"
          :values="typed"
          :problems="asProblems(faults)"
          @set="(path, value) => (typed = withValueAt(typed, path, value))"
        />
        <fieldset v-if="parts.length">
          <legend class="heading">Must stay as it is</legend>
          <label v-for="(part, index) in parts" :key="index" class="row">
            <input v-model="kept" type="checkbox" :value="index" />
            <span
              >{{ part.label }} <span class="help">{{ part.detail }}</span></span
            >
          </label>
        </fieldset>
      </div>
      <div class="scroll stack" role="status" tabindex="0" :aria-busy="isBusy">
        <h3 class="heading">Variations</h3>
        <p v-if="current">
          As it is: <strong>{{ summary(current) || 'no figures' }}</strong>
        </p>
        <p v-if="!goals" class="muted">Set a limit, and the advisor finds the legal variations that give up least.</p>
        <WorkingNote v-else-if="isBusy" class="callout" text="Trying variations…" />
        <p v-else-if="!advice" class="callout error">{{ failure }}</p>
        <p v-else class="callout" :class="['met', 'found'].includes(advice.verdict) ? 'good' : 'warning'">
          {{ advice.message }}
        </p>
        <div v-for="(variation, index) in advice?.variations" :key="index" class="variation panel row">
          <div class="grow">
            <h4>{{ summary(variation.measures) }}</h4>
            <ul class="small">
              <li v-for="loss in variation.givesUp" :key="loss">{{ loss }}</li>
            </ul>
            <p v-for="warning in variation.warnings" :key="warning" class="callout warning small">
              <TriangleAlert role="img" aria-label="Warning" />{{ warning }}
            </p>
          </div>
          <ActionButton
            plain
            :class="{ primary: !index }"
            :disabled="isBusy"
            :aria-label="`Apply variation ${index + 1}`"
            @click="apply(variation.design)"
          >
            Apply
          </ActionButton>
        </div>
        <p v-for="{ message } in priceSteps" :key="message" class="callout">
          <Lightbulb role="img" aria-label="Tip" />{{ message }}
        </p>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: 260px minmax(0, 1fr);
}

.columns > :last-child {
  gap: 8px;
}

legend {
  margin-bottom: 6px;
}

label {
  padding: 3px;
  overflow-wrap: anywhere;
}

.variation {
  padding: 8px 12px;
}

h4 {
  font: 700 20px var(--font-display);
}

ul {
  padding-left: 16px;
  list-style: disc;
}
</style>
