<script setup lang="ts">
import type { LedgerRow, RowOrder } from '@gearwright/core/ledger/rows'
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { ledgerQuery } from '../copies/ledger-query'
import type { OpenLibrary } from '../workspace/open-library'
import { useVirtualRows } from '../workspace/use-virtual-rows'
import LedgerCells from './LedgerCells.vue'
import type { OwnerLine } from './use-ledger-list'

const { open, ids, lines, chosen, isInventory } = defineProps<{
  open: OpenLibrary
  ids: readonly string[]
  lines: readonly (LedgerRow | OwnerLine)[]
  chosen: readonly LedgerRow[]
  isInventory: boolean
  today: string
}>()
const emit = defineEmits<{ change: [] }>()
const { layout, selection } = ledgerQuery(open)
const ROW_HEIGHT = 34
const scroller = useTemplateRef('scroller')
const { places, height, currentElementId, choose, onKeydown } = useVirtualRows(
  () => ids,
  () => selection,
  scroller,
  ROW_HEIGHT,
  ROW_HEIGHT,
)

const shown = computed(() =>
  places.value.flatMap((place) => {
    const line = lines[place.index]
    return line ? { ...place, line, id: ids[place.index] ?? '' } : []
  }),
)
const chosenLines = computed(() => new Set<LedgerRow | OwnerLine>(chosen))

const COLUMNS: Record<RowOrder, string> = {
  serial: 'Serial',
  device: 'Device',
  owner: 'Owner',
  condition: 'Condition',
  event: 'Event',
  expires: 'Expires',
  out: 'Desk',
}
const INVENTORY_COLUMNS = ['Serial', 'Device', 'Condition', 'Left', 'Price']
const sortBy = (order: RowOrder) =>
  Object.assign(layout, { order, descending: layout.order === order && !layout.descending })

function selectAll(event: KeyboardEvent) {
  if (!event.ctrlKey && !event.metaKey) return
  event.preventDefault()
  selection.set(ids)
}

defineExpose({ focus: () => scroller.value?.focus() })
</script>

<template>
  <div
    ref="scroller"
    class="grid scroll"
    :class="{ inventory: isInventory }"
    role="grid"
    aria-label="Built copies"
    aria-multiselectable="true"
    tabindex="0"
    :aria-rowcount="ids.length + 1"
    :aria-activedescendant="currentElementId"
    @keydown.self="onKeydown"
    @keydown.a="selectAll"
    @keydown.enter.self.prevent="emit('change')"
  >
    <div role="row" class="line head" aria-rowindex="1">
      <template v-if="isInventory">
        <div v-for="label in INVENTORY_COLUMNS" :key="label" role="columnheader">{{ label }}</div>
      </template>
      <div
        v-for="(label, order) in COLUMNS"
        v-else
        :key="order"
        role="columnheader"
        :aria-sort="order === layout.order ? (layout.descending ? 'descending' : 'ascending') : undefined"
      >
        <button type="button" class="row" data-repeats @click="sortBy(order)">
          {{ label }}
          <component :is="layout.descending ? ArrowDown : ArrowUp" v-if="order === layout.order" aria-hidden="true" />
        </button>
      </div>
    </div>
    <div class="body" role="rowgroup" :style="{ height }">
      <div
        v-for="{ id, line, index, start, elementId } in shown"
        :id="elementId"
        :key="index"
        class="line"
        :class="{ group: 'rows' in line }"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="selection.ids.has(id) || (isInventory && chosenLines.has(line))"
        :style="{ translate: `0 ${start}px` }"
        @click="choose(id, $event)"
        @dblclick="emit('change')"
      >
        <LedgerCells :open="open" :line="line" :is-inventory="isInventory" :today="today" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  --columns: 122px minmax(0, 5fr) minmax(0, 4fr) 80px minmax(0, 3fr) 88px 52px;
  flex: 1;
  overflow-y: scroll;
  contain: strict;
  outline-offset: -2px;
  user-select: none;
}

.inventory {
  --columns: 122px minmax(0, 4fr) 80px minmax(0, 3fr) minmax(0, 3fr);
}

.line {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  gap: 12px;
  height: 34px;
  padding: 0 8px 0 16px;
  border-bottom: 1px solid var(--line);
}

.head {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--paper);
  color: var(--accent);
  font: 700 16px var(--font-display);
}

.head button {
  gap: 2px;
}

.inventory .head > :last-child {
  text-align: right;
}

.body {
  position: relative;
}

.body .line {
  position: absolute;
  inset: 0 0 auto;
  cursor: pointer;
}

.group {
  background: var(--desk);
}

.body .line:hover {
  background: var(--hover);
}

.body .line[aria-selected='true'] {
  background: var(--selected);
  box-shadow: inset 3px 0 var(--primary);
}
</style>
