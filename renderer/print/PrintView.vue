<script setup lang="ts">
import { isForPrintShop, type PrintOptions } from '@gearwright/core/print/pieces/options'
import { formatNumber, quote } from '@gearwright/core/text/format'
import { FileDown } from '@lucide/vue'
import { whenever } from '@vueuse/core'
import { computed, ref } from 'vue'
import { call } from '../host/bridge'
import { usePrintPicks } from '../output/print-picks'
import { usePrintSettings } from '../output/print-settings'
import { useRunningExports } from '../output/running-exports'
import { focusSavePdf } from '../output/save-button'
import PageStrip from '../preview/PageStrip.vue'
import ActionButton from '../ui/ActionButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { summarise } from '../ui/notices'
import SegmentedControl from '../ui/SegmentedControl.vue'
import { finishInSlices } from '../ui/slices'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'
import CopyPickList from './CopyPickList.vue'
import PickList from './PickList.vue'
import PrintSettings from './PrintSettings.vue'
import StockList from './StockList.vue'
import { usePlan } from './use-plan'
import { usePrintJob } from './use-print-job'

const MOST_NAMED = 12
const { open } = defineProps<{ open: OpenLibrary }>()
const settings = usePrintSettings()
const picks = usePrintPicks()
const exports = useRunningExports()

picks.followSelection(open)

const { devices, listItems, isEmpty, options, showsCopies, listsAll, issues, showsEachOnce } = usePrintJob(() => open)
const isRegister = computed(() => options.value.piece === 'register')
const LABELS: Partial<Record<PrintOptions['piece'], [string, string]>> = {
  tags: ['New tags', 'Reprints'],
  register: ['Every copy', 'Picked copies'],
}
const sources = computed(() => {
  const [usual, copies] = LABELS[options.value.piece] ?? ['Designs', 'Built copies']
  return [
    { value: 'devices', label: usual },
    { value: 'copies', label: copies },
  ]
})
const source = computed({
  get: () => (showsCopies.value && !listsAll.value ? 'copies' : 'devices'),
  set: (value: string) => (picks.copies[isRegister.value ? 'narrowRegister' : 'areShown'] = value === 'copies'),
})
const needsDevices = computed(() => isEmpty.value && settings.options.piece !== 'calibration')
const { plan, failure, isPlanning, gauge } = usePlan(() => ({
  library: open.library,
  items: listItems(),
  options: options.value,
}))
const hasPages = computed(() => !needsDevices.value && Boolean(plan.value?.pageCount))
// What led here went with its view, and left the focus nowhere.
whenever(hasPages, () => document.activeElement === document.body && focusSavePdf(), { flush: 'post', once: true })

const callouts = computed(() => {
  const { skipped = [], warnings = [], missing = [] } = plan.value ?? {}
  return [
    summarise(skipped.map(({ name, reason }) => `${quote(name)} is left out. ${reason}`)),
    summarise(warnings),
    missing.length
      ? `No font has ${missing.slice(0, MOST_NAMED).join(' ')}${missing.length > MOST_NAMED ? ' …' : ''}, so each prints as a box.`
      : '',
  ].filter(Boolean)
})

const NOUNS: Partial<Record<PrintOptions['piece'], [string, string]>> = {
  cards: ['card', 'cards'],
  'mishap-cards': ['card', 'cards'],
  tags: ['tag', 'tags'],
}
const extent = computed(() => {
  const { pageCount = 0, pieceCount = 0 } = plan.value ?? {}
  const noun = NOUNS[settings.options.piece]
  const pages = formatNumber(pageCount, ['page', 'pages'])
  return noun ? `${formatNumber(pieceCount, noun)} on ${pages}` : pages
})
const holdsSecrets = computed(() => settings.options.edition === 'gm' && settings.options.piece !== 'calibration')

const consequence = computed(() => {
  const { issued = [], recorded = [] } = plan.value?.tags ?? {}
  const count = issued.reduce((sum, { orders }) => sum + orders.length, 0)
  if (count) return `Saving issues ${formatNumber(count, ['new prop', 'new props'])}, and draws their serials.`
  return recorded.length ? 'Saving issues nothing, and notes the print in each copy’s history.' : ''
})

const isSavingTags = ref(false)

async function savePdf() {
  if (isSavingTags.value) return
  isSavingTags.value = issues.value
  const library = open
  const request = { handle: open.handle, options: options.value }
  const items = listItems()
  const printedIds = new Set(plan.value?.tags.issued.map(({ id }) => id))
  await exports.run({ what: 'the PDF', holdsSecrets: holdsSecrets.value }, async (job) => {
    const outcome = await call('exportPdf', { ...request, items: await finishInSlices(items), job })
    if (outcome.status === 'done' && outcome.issued?.length) picks.noteIssued(library, outcome.issued, printedIds)
    return outcome
  })
  isSavingTags.value = false
}
</script>

<template>
  <div class="print">
    <div class="picking">
      <SegmentedControl
        v-if="!showsEachOnce"
        v-model="source"
        class="source"
        label="What to print"
        :options="sources"
      />
      <p v-if="listsAll" class="help source">The register lists all that this library has issued or built.</p>
      <CopyPickList v-else-if="showsCopies" :open="open" :with-invalid="isRegister" />
      <StockList v-else-if="options.piece === 'price-list'" :open="open" />
      <PickList v-else :open="open" :once-each="showsEachOnce" />
    </div>
    <section class="board cyanotype gridded" aria-label="Print preview" :aria-busy="isPlanning">
      <EmptyState
        v-if="needsDevices"
        icon="card-pick"
        :title="listsAll ? 'Nothing issued' : 'Nothing picked'"
        :text="
          listsAll
            ? 'Save new tags or build a copy, and it is listed here.'
            : `Tick the ${source} to print in the list.`
        "
      />
      <PageStrip
        v-else-if="plan?.pageSize"
        noun="Page"
        :count="plan.pageCount"
        :size="plan.pageSize"
        :page="plan.page"
      />
      <EmptyState
        v-else-if="!isPlanning"
        icon="paper-tray"
        title="No pages"
        :text="failure ?? 'These devices have nothing to print as this piece. Pick others, or another piece.'"
      />
      <WorkingNote v-else class="planning" text="Laying out the pages…" :gauge="gauge" />
    </section>
    <section class="options" aria-label="Print settings">
      <PrintSettings class="scroll grow" :open="open" :items="devices" />
      <div class="finish">
        <p v-if="holdsSecrets" class="callout secret">These pages hold your secrets. Keep them from players.</p>
        <p v-for="text in callouts" :key="text" class="callout warning scroll" tabindex="0">{{ text }}</p>
        <p v-if="hasPages && consequence" class="help">{{ consequence }}</p>
        <ActionButton :disabled="!hasPages || isSavingTags" data-save-pdf @click="savePdf">
          <FileDown aria-hidden="true" />Save PDF…
        </ActionButton>
        <WorkingNote v-if="isPlanning && plan" class="help" text="Laying out…" :gauge="gauge" />
        <p v-else class="help" role="status">
          {{
            hasPages
              ? `${extent}. ${isForPrintShop(options) ? 'RGB, not PDF/X.' : 'Print at 100%.'}`
              : isPlanning
                ? 'Laying out…'
                : 'Nothing to print'
          }}
        </p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.print {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / max(var(--list-width), 264px) minmax(0, 1fr) clamp(320px, 25vw, 380px);
  min-height: 0;
}

.board,
.options {
  display: flex;
  flex-direction: column;
}

.picking {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-right: 1px solid var(--line);
  background: var(--desk);
}

.picking > section {
  flex: 1;
  border: 0;
}

.source {
  margin: 10px 12px 0;
}

.planning {
  margin: auto;
}

.options {
  background: var(--paper);
}

.options > .scroll {
  padding: 14px 16px;
}

.finish {
  --control: 38px;
  display: grid;
  gap: 6px;
  padding: 12px 16px 8px;
  border-top: 1px solid var(--line);
  background: var(--desk);
}

.finish .scroll {
  max-height: 90px;
}

.finish .help {
  text-align: center;
}
</style>
