<script setup lang="ts">
import { tickable, type Tickable } from '@gearwright/core/ledger/tick-rows'
import { tickBoxes } from '@gearwright/core/ledger/ticks'
import { formatNumber } from '@gearwright/core/text/format'
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { stampNow, type CopyProps } from '../copies/copy-edits'
import IconButton from '../ui/IconButton.vue'

const { open, copy } = defineProps<CopyProps>()

/** A longer row is only counted. */
const MOST_BOXES = 30

const rows = computed(() => tickable(open.library, copy))
const nameOf = ({ label }: Tickable) => label || 'Boxes'
const tick = (row: Tickable, count: number) =>
  open.edit(`Tick ${nameOf(row)} on ${copy.serial}`, tickBoxes(open.library, copy.serial, row.key, count, stampNow()))
</script>

<template>
  <div v-for="row in rows" :key="row.key" class="row ticks" role="group" :aria-label="nameOf(row)">
    <span class="label">{{ nameOf(row) }}</span>
    <template v-if="row.boxes <= MOST_BOXES">
      <input
        v-for="box in row.boxes"
        :key="box"
        type="checkbox"
        :aria-label="`Box ${box}`"
        :checked="box <= row.ticked"
        @change="tick(row, box <= row.ticked ? box - 1 : box)"
      />
    </template>
    <template v-else>
      <IconButton label="Rub one out" :icon="Minus" data-repeats @click="tick(row, row.ticked - 1)" />
      <IconButton label="Tick one" :icon="Plus" data-repeats @click="tick(row, row.ticked + 1)" />
    </template>
    <span class="help">{{ formatNumber(row.boxes - row.ticked) }} left</span>
  </div>
</template>

<style scoped>
.ticks {
  flex-wrap: wrap;
}
</style>
