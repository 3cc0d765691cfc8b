<script setup lang="ts">
import { isValid } from '@gearwright/core/ledger/copies'
import { assessIfKnown, mishapsOf } from '@gearwright/core/ledger/device'
import { worthOf, type LedgerRow } from '@gearwright/core/ledger/rows'
import { isOutOfDate } from '@gearwright/core/ledger/up-to-date'
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import ClashList from '../copies/ClashList.vue'
import CopyLog from '../copies/CopyLog.vue'
import CopySecrets from '../copies/CopySecrets.vue'
import { showInLedger } from '../copies/ledger-query'
import MishapNote from '../copies/MishapNote.vue'
import { usePlayState } from '../copies/play-state'
import StandingChip from '../copies/StandingChip.vue'
import { useListing } from '../device-list/listing'
import type { OpenLibrary } from '../workspace/open-library'

const { open, row } = defineProps<{ open: OpenLibrary; row: LedgerRow }>()
const copy = computed(() => row.copy)
const assessment = computed(() => assessIfKnown(open.library, copy.value))
const summary = computed(() => {
  const { price, left } = worthOf(open.library, copy.value)
  return [copy.value.owner, price?.text, left].filter(Boolean).join(' · ')
})
const links = computed(() =>
  Object.entries({ Replaces: copy.value.replaces, 'Replaced by': copy.value.replacedBy }).flatMap(([label, serial]) =>
    serial ? { label, serial } : [],
  ),
)

function play() {
  useListing().clearFilters()
  usePlayState().show(open, copy.value.serial)
}
</script>

<template>
  <div class="stack facts">
    <div class="row">
      <h2 class="grow">{{ row.device }}</h2>
      <button type="button" class="button compact" :disabled="!assessment || !isValid(copy)" @click="play">
        <Dices aria-hidden="true" />Play
      </button>
    </div>
    <p class="row wrap">
      <span class="mono">{{ copy.serial }}</span>
      <StandingChip :copy="copy" />
      <span v-if="assessment && !open.find(row.blueprintId)" class="chip">Blueprint deleted</span>
      <span v-else-if="isOutOfDate(open.library, copy)" class="chip">Older design</span>
    </p>
    <p v-if="summary">{{ summary }}</p>
    <p v-for="{ label, serial } in links" :key="label" class="small">
      {{ label }}
      <button type="button" class="link mono" @click="showInLedger(open, {}, [serial])">{{ serial }}</button>
    </p>
    <ClashList v-if="copy.clashes.length" :open="open" :copy="copy" />
    <MishapNote
      v-for="(mishap, index) in mishapsOf(open.library, copy).filter(({ secret }) => !secret)"
      :key="index"
      :mishap="mishap"
    />
    <CopySecrets v-if="assessment" :library="open.library" :assessment="assessment" />
    <p v-else class="callout warning">The library lacks its design. Import the file that it came from.</p>
  </div>
  <CopyLog :key="copy.serial" class="history" :open="open" :copy="copy" />
</template>

<style scoped>
.facts {
  gap: 6px;
  padding: 14px 16px 2px;
  overflow-wrap: anywhere;
}

h2 {
  font: 700 24px/1.1 var(--font-display);
}

.history {
  overflow: visible;
}
</style>
