<script setup lang="ts">
import { isValid } from '@gearwright/core/ledger/copies'
import { addingWorth } from '@gearwright/core/ledger/rows'
import { filtering } from '@gearwright/core/long-work'
import { formatNumber } from '@gearwright/core/text/format'
import { ChevronDown, Ellipsis, Pencil, Plus, Printer, Split } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { useCommands } from '../commands/commands'
import { COPIES } from '../copies/copy-edits'
import { ledgerQuery, NO_FILTER, showInLedger } from '../copies/ledger-query'
import AppMenu from '../ui/AppMenu.vue'
import { useDialogs } from '../ui/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import SearchBox from '../ui/SearchBox.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import { useLatest } from '../ui/use-latest'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'
import CopyPane from './CopyPane.vue'
import { exportLedger, importLedger, stepsFor } from './ledger-actions'
import LedgerFilters from './LedgerFilters.vue'
import LedgerGrid from './LedgerGrid.vue'
import { printRegister, printTags } from './print-copies'
import { useLedgerList } from './use-ledger-list'

const { open } = defineProps<{ open: OpenLibrary }>()
const commands = useCommands()
const { filter, layout, selection } = ledgerQuery(open)
const { all, listed, chosen, isInventory, today } = useLedgerList(open)
const grid = useTemplateRef('grid')

const LAYOUTS = [
  { value: 'copies', label: 'Copies' },
  { value: 'inventory', label: 'By owner', help: 'An inventory, with prices and what is left' },
] as const

const copies = computed(() => chosen.value.map(({ copy }) => copy))
const worth = useLatest(
  () => chosen.value,
  function* () {
    return { of: chosen.value, text: yield* addingWorth(open.library, chosen.value) }
  },
)
const canReprint = computed(() => chosen.value.some(({ copy }) => isValid(copy)))
const reprint = () =>
  printTags(
    open,
    chosen.value.flatMap(({ copy }) => (isValid(copy) ? copy.serial : [])),
  )
const clashing = useLatest(
  () => all.value,
  () => filtering(all.value ?? [], ({ copy }) => copy.clashes.length),
)
const isChoosing = ref(false)
const steps = computed(() => (isChoosing.value ? stepsFor(open, copies.value) : []))

const shownSerials = () => listed.value?.rows.map(({ copy }) => copy.serial) ?? []
const more = computed(() => {
  const disabled = !listed.value?.rows.length
  const byOwner = isInventory.value || layout.order === 'owner'
  return [
    [
      {
        label: 'Print the register of what is shown…',
        disabled,
        run: () => printRegister(open, shownSerials(), byOwner),
      },
    ],
    [
      { label: 'Export what is shown as CSV…', disabled, run: () => exportLedger(open, shownSerials()) },
      { label: 'Import a CSV…', run: () => importLedger(open) },
    ],
  ]
})

const change = () =>
  copies.value.length && useDialogs().open(import('./ChangeDialog.vue'), { open, copies: copies.value })
const showClashes = () =>
  showInLedger(
    open,
    { status: 'clash' },
    clashing.value?.slice(0, 1).map(({ copy }) => copy.serial),
  )

function enterList() {
  if (!chosen.value.length) selection.set(shownSerials().slice(0, 1))
  grid.value?.focus()
}

const counts = computed(() => {
  if (!listed.value || !all.value) return ''
  const shown = `${formatNumber(listed.value.rows.length)} of ${formatNumber(all.value.length, COPIES)} shown`
  return chosen.value.length ? `${shown}, ${formatNumber(chosen.value.length)} chosen` : shown
})
const isAllSettled = computed(() => filter.status === 'clash' && clashing.value?.length === 0)
const isEmpty = computed(() => all.value?.length === 0)
</script>

<template>
  <section class="ledger" aria-label="Ledger">
    <div class="bar row top">
      <div v-if="!isEmpty" class="search">
        <SearchBox
          v-model="filter.search"
          label="Search copies"
          data-finds-devices
          @keydown.down.prevent="enterList"
          @keydown.enter.prevent="enterList"
        />
      </div>
      <LedgerFilters v-if="all?.length" :open="open" :rows="all" />
      <SegmentedControl v-if="!isEmpty" v-model="layout.as" label="Layout" :options="LAYOUTS" />
      <span class="grow" />
      <button v-if="clashing?.length" type="button" class="button clashes" @click="showClashes">
        <Split aria-hidden="true" />{{ formatNumber(clashing.length) }} to settle
      </button>
      <button type="button" class="button primary" @click="commands.run('issue')">
        <Plus aria-hidden="true" />Issue copies…
      </button>
      <AppMenu v-slot="{ button }" align="end" :groups="more">
        <IconButton v-bind="button" label="Register and spreadsheets" :icon="Ellipsis" />
      </AppMenu>
    </div>
    <div class="list" :class="{ whole: isEmpty }">
      <WorkingNote v-if="!listed" class="waiting" text="Reading the ledger…" />
      <LedgerGrid
        v-else-if="listed.ids.length"
        ref="grid"
        :open="open"
        :ids="listed.ids"
        :lines="listed.lines"
        :chosen="chosen"
        :is-inventory="isInventory"
        :today="today"
        @change="change"
      />
      <EmptyState
        v-else-if="all?.length"
        icon="magnifying-glass"
        :title="isAllSettled ? 'Nothing to settle' : 'No copy matches'"
        :text="isAllSettled ? 'No copy has a clash.' : 'The search looks at serials, devices, owners and events.'"
      >
        <button type="button" class="button" @click="Object.assign(filter, NO_FILTER)">Clear the filters</button>
      </EmptyState>
      <EmptyState
        v-else
        icon="bookshelf"
        title="No copies yet"
        text="Every prop that you issue, and every device that is built in play, gets a row here."
      />
    </div>
    <aside v-if="!isEmpty" class="scroll pane" aria-label="The chosen copies" data-edits-library>
      <CopyPane v-if="chosen.length === 1 && chosen[0]" :open="open" :row="chosen[0]" />
      <div v-else-if="chosen.length" class="waiting">
        <h2>{{ formatNumber(chosen.length, COPIES) }}</h2>
        <p class="muted">{{ worth?.of === chosen ? worth.text : '' }}</p>
      </div>
      <p v-else class="muted waiting">
        Choose a copy to see its history and its secrets. Shift or Ctrl chooses several.
      </p>
    </aside>
    <div v-if="!isEmpty" class="bar row foot">
      <p class="small grow" role="status" data-ledger-count>
        {{ counts }}
      </p>
      <button
        type="button"
        class="button quiet"
        :disabled="!listed?.ids.length"
        @click="selection.set(listed?.ids ?? [])"
      >
        Choose all shown
      </button>
      <button type="button" class="button" :disabled="!chosen.length" @click="change">
        <Pencil aria-hidden="true" />Change…
      </button>
      <button type="button" class="button" :disabled="!canReprint" @click="reprint">
        <Printer aria-hidden="true" />Reprint tags…
      </button>
      <AppMenu v-slot="{ button }" v-model:shown="isChoosing" align="end" :groups="steps">
        <button v-bind="button" type="button" class="button" :disabled="!chosen.length">
          More<ChevronDown aria-hidden="true" />
        </button>
      </AppMenu>
    </div>
  </section>
</template>

<style scoped>
.ledger {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(290px, 26vw, 440px);
  min-height: 0;
  background: var(--paper);
}

.bar {
  grid-column: 1 / -1;
  padding: 10px 16px;
  background: var(--desk);
}

.top {
  border-bottom: 1px solid var(--line);
}

.foot {
  padding-block: 8px;
  border-top: 1px solid var(--line);
}

.search {
  flex: 0 1 220px;
}

.clashes {
  background: var(--warning-wash);
  color: var(--warning);
}

.list {
  display: flex;
  flex-direction: column;
}

.whole {
  grid-column: 1 / -1;
}

.pane {
  border-left: 1px solid var(--line);
  background: var(--raised);
}

.waiting {
  padding: 16px;
}

h2 {
  font: 700 24px/1.1 var(--font-display);
}
</style>
