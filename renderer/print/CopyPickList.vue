<script setup lang="ts">
import { compareText } from '@gearwright/core/json'
import { isValid } from '@gearwright/core/ledger/copies'
import { allRows, rowFinder } from '@gearwright/core/ledger/rows'
import { mapping, sorting } from '@gearwright/core/long-work'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, ref } from 'vue'
import { usePrintPicks } from '../output/print-picks'
import SearchBox from '../ui/SearchBox.vue'
import { useLatest } from '../ui/use-latest'
import type { OpenLibrary } from '../workspace/open-library'

/** Picks built copies. Only the register lists those that were voided or replaced. */
const { open, withInvalid } = defineProps<{ open: OpenLibrary; withInvalid: boolean }>()
const picks = usePrintPicks()

const BATCH = 40
const search = ref('')
const shownCount = ref(BATCH)

function* listing() {
  const all = yield* mapping(yield* allRows(open.library), ({ copy, device, text }) => {
    const { serial, owner, event, standing } = copy
    const state = standing === 'in-play' ? '' : standing
    const about = [state, owner, event].filter(Boolean).join(' · ')
    return { serial, device, about, isGood: isValid(copy), text: `${text} ${state}` }
  })
  return yield* sorting(
    all,
    (a, b) => a.device.localeCompare(b.device) || a.about.localeCompare(b.about) || compareText(a.serial, b.serial),
  )
}
const latest = useLatest(() => open.library.ledger, listing)
const rows = computed(() => latest.value ?? [])
const find = computed(() => rowFinder(rows.value))
const listed = computed(() => find.value(search.value))

function pickListed() {
  const added = listed.value.flatMap(({ serial, isGood }) => (isGood || withInvalid ? serial : []))
  picks.pickCopies(open, [...picks.copies.serials, ...added])
}

function toggle(serial: string) {
  const serials = new Set(picks.copies.serials)
  if (!serials.delete(serial)) serials.add(serial)
  picks.pickCopies(open, serials)
}
</script>

<template>
  <section class="side-pane" aria-label="Copies to print">
    <div class="side-tools">
      <div class="row">
        <button type="button" class="button" :disabled="open.isLoading || !listed.length" @click="pickListed">
          {{ search.trim() ? 'Add these' : 'Pick all' }}
        </button>
        <button type="button" class="button" :disabled="!picks.copies.serials.size" @click="picks.pickCopies(open, [])">
          Pick none
        </button>
      </div>
      <SearchBox v-model="search" label="Serial, device, owner or event" />
    </div>
    <div class="scroll grow">
      <ul>
        <li v-for="{ serial, device, about, isGood } in listed.slice(0, shownCount)" :key="serial">
          <label class="row" :class="{ picked: picks.copies.serials.has(serial) }">
            <input
              type="checkbox"
              :checked="picks.copies.serials.has(serial)"
              :disabled="!isGood && !withInvalid && !picks.copies.serials.has(serial)"
              @change="toggle(serial)"
            />
            <span class="grow">
              <span class="clip">{{ device }}</span>
              <span class="clip small"
                ><span class="mono">{{ serial }}</span> {{ about }}</span
              >
            </span>
          </label>
        </li>
      </ul>
      <button v-if="listed.length > shownCount" type="button" class="button more" @click="shownCount += BATCH">
        Show more
      </button>
      <p v-if="latest && !listed.length" class="help more">
        {{ rows.length ? 'No copy matches.' : 'No copy has been issued.' }}
      </p>
    </div>
    <p class="side-count help" role="status">
      {{ latest && `${formatNumber(picks.copies.serials.size)} of ${formatNumber(latest.length)} picked` }}
    </p>
  </section>
</template>

<style scoped>
label {
  height: 46px;
  padding: 0 8px 0 12px;
  line-height: 1.2;
  cursor: pointer;
}

label:hover {
  background: var(--hover);
}

label.picked {
  background: var(--selected);
}

.clip {
  display: block;
}

.more {
  margin: 8px 12px;
}

.side-tools .button {
  flex: 1;
}
</style>
