<script setup lang="ts">
import { makeStock } from '@gearwright/core/advisor/stock'
import { field } from '@gearwright/core/fields/field'
import { readValues } from '@gearwright/core/fields/schema'
import { withValueAt, type JsonRecord } from '@gearwright/core/json'
import { assess } from '@gearwright/core/library/assessment/assess'
import { registryOf, ruleSetOf } from '@gearwright/core/library/library'
import { LIMITS } from '@gearwright/core/limits'
import { formatNumber } from '@gearwright/core/text/format'
import { Dices } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { addDevices } from '../device-list/device-actions'
import DeviceRow from '../device-list/DeviceRow.vue'
import FieldsForm from '../fields/FieldsForm.vue'
import { asProblems } from '../fields/form'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { freshRandom } from '../ui/fresh-random'
import { useDeferred } from '../ui/use-deferred'
import { useGrowingCount } from '../ui/use-in-turn'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()

const MOST_SHOWN = 50
const freshSeed = () => String(freshRandom().int(1000, 999_999))
const advised = registryOf(open.library).all.filter(({ advice }) => advice)
const typed = shallowRef<JsonRecord>({
  rules: (advised.find(({ id }) => id === open.current?.rules) ?? advised[0])?.id,
  count: 8,
  seed: freshSeed(),
})

const fields = computed(() => {
  const price = {
    unit: ruleSetOf(open.library, String(typed.value.rules))?.price.unit,
    min: 0,
    max: LIMITS.number,
    optional: true,
  } as const
  return {
    rules: field.choice({
      label: 'Rule set',
      options: advised.map(({ id, label }) => ({ value: id, label })),
    }),
    count: field.number({ label: 'How many', min: 1, max: LIMITS.stock }),
    minPrice: field.number({ ...price, label: 'Lowest price' }),
    maxPrice: field.number({ ...price, label: 'Highest price' }),
    seed: field.text({ label: 'Seed', help: 'The same seed gives the same stock.' }),
  }
})

const faults = computed(() => {
  const { values, faults } = readValues(fields.value, typed.value)
  const isBackwards = values && (values.minPrice ?? 0) > (values.maxPrice ?? Infinity)
  return isBackwards
    ? [{ path: ['maxPrice'], message: 'It is under the lowest price. Raise it, or lower that.' }]
    : faults
})

const order = computed(() => {
  const { values } = readValues(fields.value, typed.value)
  if (!values || faults.value.length) return undefined
  return { ...values, minPrice: values.minPrice ?? 0, maxPrice: values.maxPrice ?? LIMITS.number }
})
const {
  result: stock,
  failure,
  isBusy,
} = useDeferred(
  () => ({ library: open.library, order: order.value }),
  ({ library, order }) => order && makeStock(library, order),
)
const count = computed(() => stock.value?.blueprints.length ?? 0)
const added = computed(() => (stock.value ? [...stock.value.blueprints, ...stock.value.supplies] : []))
/** A device is priced beside the supply that it names, which the library does not have yet. */
const stocked = computed(() => ({ ...open.library, blueprints: [...added.value, ...open.library.blueprints] }))

function add() {
  if (stock.value) addDevices(open, added.value)
  emit('close')
}

const shown = computed(() => stock.value?.blueprints.slice(0, MOST_SHOWN) ?? [])
const drawnCount = useGrowingCount(() => shown.value, 10)
</script>

<template>
  <AppDialog title="Stock a shop or hoard" :width="760" :height="600" @close="emit('close')">
    <div class="columns">
      <div class="scroll stack">
        <FieldsForm
          :fields="fields"
          :values="typed"
          :problems="asProblems(faults)"
          @set="(path, value) => (typed = withValueAt(typed, path, value))"
        />
        <button type="button" class="button" data-repeats @click="typed = { ...typed, seed: freshSeed() }">
          <Dices aria-hidden="true" />Roll again
        </button>
      </div>
      <div class="scroll stack panel" tabindex="0" role="group" aria-label="Stock" :aria-busy="isBusy">
        <p v-if="failure" class="callout error">{{ failure }}</p>
        <p v-if="stock?.shortfall" class="callout warning">{{ stock.shortfall }}</p>
        <p v-if="!order" class="muted">Mend the order, and the stock appears here.</p>
        <div v-for="blueprint in shown.slice(0, drawnCount)" :key="blueprint.id">
          <DeviceRow :assessment="assess(blueprint, stocked)" />
          <p class="help about">{{ blueprint.description }}</p>
        </div>
        <p v-if="count > MOST_SHOWN" class="muted">And {{ formatNumber(count - MOST_SHOWN) }} dearer ones.</p>
        <template v-if="stock?.supplies.length">
          <h3 class="heading">Needed to run them</h3>
          <DeviceRow
            v-for="blueprint in stock.supplies.slice(0, MOST_SHOWN)"
            :key="blueprint.id"
            :assessment="assess(blueprint, stocked)"
          />
        </template>
      </div>
    </div>
    <template #footer>
      <WorkingNote v-if="isBusy" class="grow" text="Inventing…" />
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <ActionButton :disabled="!count || isBusy" @click="add">
        Add {{ formatNumber(added.length, ['device', 'devices']) }}
      </ActionButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: 240px minmax(0, 1fr);
}

.about {
  padding-left: 50px;
}

.panel {
  padding: 12px;
}
</style>
