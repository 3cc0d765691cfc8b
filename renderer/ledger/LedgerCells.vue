<script setup lang="ts">
import { isExpired, isValid } from '@gearwright/core/ledger/copies'
import { addingWorth, worthOf, type LedgerRow } from '@gearwright/core/ledger/rows'
import { finish } from '@gearwright/core/long-work'
import { formatNumber } from '@gearwright/core/text/format'
import { CalendarX, Split } from '@lucide/vue'
import { computed } from 'vue'
import { COPIES } from '../copies/copy-edits'
import StandingChip from '../copies/StandingChip.vue'
import type { OpenLibrary } from '../workspace/open-library'
import type { OwnerLine } from './use-ledger-list'

const { open, line, isInventory } = defineProps<{
  open: OpenLibrary
  line: LedgerRow | OwnerLine
  isInventory: boolean
  today: string
}>()
const worth = computed(() => (isInventory && 'copy' in line ? worthOf(open.library, line.copy) : undefined))
const total = computed(() => 'rows' in line && finish(addingWorth(open.library, line.rows)))
</script>

<template>
  <template v-if="'rows' in line">
    <div role="rowheader" aria-colspan="4" class="owner row">
      <span class="clip">{{ line.owner ?? 'No owner' }}</span>
      <span class="small muted">{{ formatNumber(line.rows.length, COPIES) }}</span>
    </div>
    <div role="gridcell" class="clip price total" :title="total || undefined">{{ total }}</div>
  </template>
  <template v-else>
    <div role="gridcell" class="mono clip" :class="{ struck: !isValid(line.copy) }">{{ line.copy.serial }}</div>
    <div role="gridcell" class="row name">
      <span class="clip">{{ line.device }}</span>
      <span v-if="line.copy.clashes.length" class="chip warning"><Split aria-hidden="true" />Clash</span>
    </div>
    <div v-if="!worth" role="gridcell" class="clip">{{ line.copy.owner }}</div>
    <div role="gridcell"><StandingChip :copy="line.copy" /></div>
    <template v-if="worth">
      <div role="gridcell" class="clip small">{{ worth.left }}</div>
      <div role="gridcell" class="clip price">{{ worth.price?.text }}</div>
    </template>
    <template v-else>
      <div role="gridcell" class="clip small">{{ line.copy.event }}</div>
      <div role="gridcell" class="row small date" :class="{ expired: isExpired(line.copy, today) }">
        {{ line.copy.expires }}<CalendarX v-if="isExpired(line.copy, today)" role="img" aria-label="Expired" />
      </div>
      <div role="gridcell" class="small" :class="line.copy.out ? 'name' : 'muted'">
        {{ line.copy.out ? 'Out' : 'In' }}
      </div>
    </template>
  </template>
</template>

<style scoped>
.name {
  min-width: 0;
  font-weight: 600;
}

.struck {
  text-decoration: line-through;
}

.date {
  gap: 4px;
  white-space: nowrap;
}

.expired {
  color: var(--error);
  font-weight: 600;
}

.owner {
  grid-column: span 4;
  align-items: baseline;
  min-width: 0;
}

.owner > :first-child,
.total {
  font: 700 19px var(--font-display);
}

.price {
  text-align: right;
}
</style>
