import { own } from '../json'
import { applying, type Change } from '../library/edits/changes'
import { filtering, finish, type LongWork } from '../long-work'
import { importChanges, type ImportChanges } from './import-changes'
import { copyChanges, type CopyChanges } from './import-copies'
import { descentChanges } from './import-descent'
import type { Choice, ImportItem, ImportPlan } from './import-item'
import { repricedHere, repricings, type Repricing } from './repricing'

export interface ImportOutcome extends Pick<ImportChanges, 'ids'>, CopyChanges {
  /** Devices that are here now, and whose figures would change. */
  repriced: Repricing[]
  /** Incoming devices whose figures here would differ from those in their own library. */
  pricedDifferently: Repricing[]
}

type ChoiceOf = (item: ImportItem) => Choice

/** Remembers each version that was taken in or is here already, as the base for the next import. */
function* remembering({ mine, items }: ImportPlan, choiceOf: ChoiceOf, { idHere }: ImportChanges): LongWork<Change[]> {
  const imported = { ...mine.imported }
  let isChanged = false
  for (const item of items) {
    const isDeclined = choiceOf(item) === 'mine' && item.status !== 'same' && item.status !== 'kept'
    // A copy that was added beside its twin is a new device of mine.
    const id = choiceOf(item) === 'both' && item.status === 'same' ? item.here?.id : undefined
    if (!item.past || isDeclined) continue
    const [key, memory] = item.past.memory(id ?? idHere(item.type, item.rules, item.id))
    isChanged ||= own(imported, key) !== memory
    imported[key] = memory
    yield
  }
  return isChanged ? [{ op: 'set', key: 'imported', value: imported }] : []
}

/** What an import comes to. `choices` is by item key; an item without one, or with one it lacks, gets its suggested one. */
export function* resolving(plan: ImportPlan, choices: ReadonlyMap<string, Choice>): LongWork<ImportOutcome> {
  const choiceOf: ChoiceOf = (item) => item.choices.find((each) => each === choices.get(item.key)) ?? item.suggested
  const made = yield* importChanges(plan, choiceOf)
  const { ids } = made
  yield
  const { library } = yield* applying(plan.mine, made.changes)
  yield
  const whole = yield* filtering(
    plan.items,
    (item) => item.type === 'blueprint' && (choiceOf(item) === 'both' || choiceOf(item) === 'theirs'),
  )
  const incoming = new Map(
    whole.flatMap(({ id, choices }) => (choices.includes('joined') ? [] : [[id, ids.get(id) ?? id]])),
  )
  yield
  const leftOut = plan.items.filter((item) => item.type === 'blueprint' && item.status === 'new' && !ids.has(item.id))
  const copies = yield* copyChanges(library, plan.theirs, new Set(leftOut.map(({ id }) => id)), made)
  const changes = [...made.changes, ...(yield* descentChanges(plan, choiceOf, library)), ...copies.changes]
  return {
    changes: changes.concat(changes.length ? yield* remembering(plan, choiceOf, made) : []),
    clashes: copies.clashes,
    ids,
    repriced: yield* repricedHere(plan.mine, library),
    pricedDifferently: yield* repricings(plan.theirs, library, incoming),
  }
}

export const resolveImport = (plan: ImportPlan, choices: ReadonlyMap<string, Choice> = new Map()): ImportOutcome =>
  finish(resolving(plan, choices))
