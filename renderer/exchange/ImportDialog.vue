<script setup lang="ts">
import type { Choice, ImportItem, ImportPlan } from '@gearwright/core/exchange/import-item'
import { isNewMemory } from '@gearwright/core/exchange/csv/remembered'
import { resolving } from '@gearwright/core/exchange/import-outcome'
import { planning } from '@gearwright/core/exchange/import-plan'
import type { Repricing } from '@gearwright/core/exchange/repricing'
import type { Library } from '@gearwright/core/library/library'
import { formatNumber, quote } from '@gearwright/core/text/format'
import { computed, shallowRef } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import { summarise } from '../ui/notices'
import { useAttempt } from '../ui/use-attempt'
import { useDeferred } from '../ui/use-deferred'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'
import ImportGroup from './ImportGroup.vue'
import { arrivalsIn, clashCount, takeIn, type FromSheet } from './take-in'

/** Shows what bringing `theirs` into a library would do, and does it when told to. */
const props = defineProps<{
  open: OpenLibrary
  title: string
  theirs: Library
  fileName?: string
  notes?: string[]
  action?: string
  sheet?: FromSheet
}>()
const emit = defineEmits<{
  close: []
  /** With the ids, in `theirs`, of the blueprints that the library now holds. */
  imported: [ids: ReadonlySet<string>]
}>()
const { failure, attempt, isBusy: isImporting } = useAttempt()

const GROUPS = [
  { status: 'conflict', title: 'In conflict' },
  { status: 'updated', title: 'Changed by them' },
  { status: 'new', title: 'New' },
  { status: 'kept', title: 'Changed only by you' },
  { status: 'same', title: 'The same' },
] as const

const choices = shallowRef<ReadonlyMap<string, Choice>>(new Map())
let plan: ImportPlan | undefined
const {
  result: outcome,
  failure: refusal,
  isBusy,
} = useDeferred(
  () => [props.open.library, choices.value],
  function* () {
    const { library } = props.open
    if (plan?.mine !== library) plan = yield* planning(library, props.theirs, props.fileName)
    return { plan, ...(yield* resolving(plan, choices.value)) }
  },
)
const groups = computed(() =>
  GROUPS.map((group) => ({
    ...group,
    items: outcome.value?.plan.items.filter(({ status }) => status === group.status) ?? [],
  })).filter(({ items }) => items.length),
)

const describe = (repricings: Repricing[]) =>
  summarise(
    repricings.map(
      ({ name, figures: [first] }) => `${quote(name)}: ${first?.label} goes from ${first?.from} to ${first?.to}.`,
    ),
  )

const warnings = computed(() => {
  const { repriced = [], pricedDifferently = [], clashes = [] } = outcome.value ?? {}
  const unreadable = props.theirs.unreadable ?? []
  return [
    clashes.length &&
      `${clashCount(clashes)} Both sides are kept, for you to settle in the Ledger. ${summarise(clashes)}`,
    repriced.length &&
      `These choices reprice ${formatNumber(repriced.length, ['device', 'devices'])} of yours. ${describe(repriced)}`,
    pricedDifferently.length &&
      `Under this library’s rules, some that come in get other figures. ${describe(pricedDifferently)}`,
    unreadable.length &&
      `${formatNumber(unreadable.length, ['entry', 'entries'])} cannot be read, and will be left out. ${summarise(unreadable.map(({ message }) => message))}`,
    summarise(props.notes ?? []),
  ].filter((warning) => typeof warning === 'string' && warning)
})

const arrivals = computed(() => arrivalsIn(outcome.value?.changes ?? []))
const effect = computed(() => {
  if (arrivals.value) return `${arrivals.value} will come in.`
  return outcome.value?.changes.length ? 'Only the library’s settings will change.' : 'Nothing here will change.'
})

function choose(items: readonly ImportItem[], choice: Choice) {
  choices.value = new Map([
    ...choices.value,
    ...items.filter((item) => item.choices.includes(choice)).map(({ key }) => [key, choice] as const),
  ])
}

const apply = () =>
  attempt(async (closing) => {
    if (!outcome.value) return
    const { ids } = outcome.value
    await takeIn(props.open, props.title, outcome.value, { canUndo: !props.action, closing, ...props.sheet })
    emit('imported', new Set(ids.keys()))
    emit('close')
  })
</script>

<template>
  <AppDialog :title="title" :width="760" @close="emit('close')">
    <p class="muted">
      Into {{ open.library.name }}. Nothing changes until you confirm. Undo takes back all but the records of built
      copies.
    </p>
    <p v-for="warning in warnings" :key="warning" class="callout warning">{{ warning }}</p>
    <ImportGroup
      v-for="group in groups"
      :key="group.status"
      :title="group.title"
      :items="group.items"
      :choices="choices"
      :libraries="{ mine: open.library, theirs }"
      @choose="choose"
    />
    <p v-if="outcome && !groups.length">There is nothing in it to bring in.</p>
    <template #footer>
      <p v-if="failure ?? refusal" class="callout error grow" role="alert">{{ failure ?? refusal }}</p>
      <WorkingNote v-else-if="isBusy" class="grow" text="Comparing…" />
      <p v-else class="grow muted" role="status">{{ effect }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button
        type="button"
        class="button primary"
        :disabled="
          isBusy ||
          isImporting ||
          !outcome ||
          (!action && !outcome.changes.length && !isNewMemory(open.library, sheet?.memory))
        "
        @click="apply"
      >
        {{ action ?? 'Import' }}
      </button>
    </template>
  </AppDialog>
</template>
