<script setup lang="ts">
import { describeFault } from '@gearwright/core/exchange/csv/faults'
import { worksheetsOf, type Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { countRows } from '@gearwright/core/exchange/csv/read-csv'
import { resolving } from '@gearwright/core/exchange/import-outcome'
import { planning } from '@gearwright/core/exchange/import-plan'
import { formatNumber, listWords } from '@gearwright/core/text/format'
import { computed, ref, useTemplateRef, watch } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import { useDialogs } from '../ui/dialogs'
import { summarise } from '../ui/notices'
import { finishInSlices } from '../ui/slices'
import { useAttempt } from '../ui/use-attempt'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'
import SheetColumns from './SheetColumns.vue'
import SheetResult from './SheetResult.vue'
import { takeIn } from './take-in'
import { useSheet } from './use-sheet'

/** Shows how a spreadsheet is understood, and lets the user correct that. Without a `fileName`, it was pasted. */
const { open, source, fileName } = defineProps<{ open: OpenLibrary; source: Spreadsheet; fileName?: string }>()
const emit = defineEmits<{ close: [] }>()
const dialogs = useDialogs()
const { failure, attempt, isBusy: isImporting } = useAttempt()

const name = fileName ?? 'pasted cells'
const title = `Import ${name}`
const worksheets = worksheetsOf(source).map((each) => each.name)
const { choices, understood, read, columns, refusal, isBusy, setRole } = useSheet(open, source, name)
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value

const [FIRST_ROWS, BATCH] = [10, 100]
const headingRows = computed(() => Math.max(FIRST_ROWS, understood.value?.headingRow ?? 0))
const shownFaults = ref(BATCH)
const faults = computed(() => read.value?.faults ?? [])
const badRows = computed(() => formatNumber(countRows(faults.value), ['row', 'rows']))

const made = computed(() => {
  const { blueprints = [], catalogues = {} } = read.value?.library ?? {}
  const entries = Object.values(catalogues).flat().length
  return listWords([
    ...(blueprints.length ? [formatNumber(blueprints.length, ['device', 'devices'])] : []),
    ...(entries ? [formatNumber(entries, ['catalogue entry', 'catalogue entries'])] : []),
  ])
})

async function compare() {
  if (!read.value || !understood.value) return
  const { library: theirs, mended: notes, memory } = read.value
  const sheet = understood.value.isExport ? {} : { memory, piece: understood.value.layout.piece }
  await dialogs.open(import('./ImportDialog.vue'), { open, title, theirs, fileName: name, notes, sheet }, name)
  emit('close')
}

const isPassedOn = ref(false)
const isShown = computed(() => understood.value && !isPassedOn.value)
// Gearwright's own table has nothing to explain, unless someone has added to it.
watch(
  read,
  (first) => {
    const isClear = first && !first.faults.length && !first.unused?.length && worksheets.length < 2
    isPassedOn.value = Boolean(understood.value?.isExport && isClear)
    if (isPassedOn.value) void attempt(compare)
  },
  { once: true },
)

// Until the sheet is read, Cancel is all that can take the focus.
const layoutBox = useTemplateRef('layoutBox')
watch(layoutBox, (box) => box?.focus())

/** What only adds to the library needs no second look. */
const proceed = () =>
  attempt(async (closing) => {
    if (!read.value || !understood.value) return
    const [{ library: theirs, memory }, { layout, isExport }, mine] = [read.value, understood.value, open.library]
    const plan = await finishInSlices(planning(mine, theirs, name), closing)
    const isAllNew = plan.items.every(
      ({ type, status, suggested }) =>
        (status === 'new' && suggested === 'theirs') || (type === 'houseRules' && status === 'same'),
    )
    const outcome = isAllNew && !isExport && (await finishInSlices(resolving(plan, new Map()), closing))
    if (!outcome || outcome.repriced.length || theirs.unreadable?.length || open.library !== mine) return compare()
    await takeIn(open, title, outcome, { canUndo: true, closing, memory, piece: layout.piece })
    emit('close')
  })
</script>

<template>
  <AppDialog :title="title" :width="isShown ? 1040 : 560" :height="isShown ? 650 : undefined" @close="emit('close')">
    <div v-if="understood && isShown" class="panes" :inert="isImporting || undefined">
      <div class="stack scroll">
        <div class="row choices">
          <label v-if="worksheets.length > 1" class="labelled grow">
            <span class="label">Worksheet</span>
            <select
              class="input"
              :value="choices.worksheet ?? understood.worksheet"
              @change="choices = { worksheet: valueOf($event) }"
            >
              <option v-for="each in worksheets" :key="each" :value="each">{{ each }}</option>
            </select>
          </label>
          <label class="labelled grow">
            <span class="label">Read it as</span>
            <select
              ref="layoutBox"
              class="input"
              :value="choices.layout ?? understood.layout.id"
              @change="choices = { ...choices, layout: valueOf($event), roles: undefined }"
            >
              <option v-for="{ id, label } in understood.layouts" :key="id" :value="id">{{ label }}</option>
            </select>
          </label>
          <label class="labelled headings">
            <span class="label">Headings</span>
            <select
              class="input"
              :value="choices.headingRow ?? understood.headingRow"
              @change="choices = { worksheet: understood.worksheet, headingRow: Number(valueOf($event)) }"
            >
              <option v-for="row in Math.min(headingRows, understood.rowCount)" :key="row" :value="row">
                In row {{ row }}
              </option>
              <option :value="0">None</option>
            </select>
          </label>
        </div>
        <p class="help">
          {{ understood.layout.help }}
          <template v-if="understood.isRemembered">The columns are as you had them last time.</template>
        </p>
        <p v-if="understood.isUnsure" class="callout warning">
          No heading is a familiar one. Check where the headings are, and what each column is taken as.
        </p>
        <p v-if="refusal" class="callout error" role="alert">{{ refusal }}</p>
        <section v-if="faults.length" class="callout error faults" aria-label="Bad cells">
          <p role="alert">
            <strong>{{ badRows }} cannot be read.</strong> Mend the spreadsheet, or import the rest.
          </p>
          <ul class="scroll" tabindex="0">
            <li v-for="(fault, index) in faults.slice(0, shownFaults)" :key="index">{{ describeFault(fault) }}</li>
          </ul>
          <button v-if="faults.length > shownFaults" type="button" class="link" @click="shownFaults += 10 * BATCH">
            Show more of the {{ formatNumber(faults.length) }} cells
          </button>
        </section>
        <p v-if="read?.mended.length" class="callout warning">{{ summarise(read.mended) }}</p>
        <SheetColumns :columns="columns" :roles="understood.layout.roles" @choose="setRole" />
        <p v-if="read?.houseRules?.length" class="callout">It sets house rules: {{ read.houseRules.join('; ') }}.</p>
      </div>
      <SheetResult v-if="read" :mine="open.library" :theirs="read.library" :piece="understood.layout.piece" />
    </div>
    <p v-else-if="refusal" class="callout error" role="alert">{{ refusal }}</p>
    <template #footer>
      <p v-if="failure" class="callout error grow" role="alert">{{ failure }}</p>
      <WorkingNote v-else-if="isImporting || isBusy" class="grow" :text="isImporting ? 'Importing…' : 'Reading…'" />
      <p v-else class="grow muted" role="status">{{ made && `${made}, into ${open.library.name}.` }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button type="button" class="button primary" :disabled="isBusy || isImporting || !made" @click="proceed">
        {{ faults.length ? 'Import the good rows' : 'Import' }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 330px;
  gap: 20px;
  min-height: 0;
}

.panes > .stack {
  gap: 8px;
  padding-right: 4px;
}

.choices > .grow {
  flex-basis: 0;
}

.headings {
  width: 120px;
}

.faults {
  flex: none;
  flex-direction: column;
  align-items: start;
  gap: 2px;
}

.faults ul {
  width: 100%;
  max-height: 96px;
}
</style>
