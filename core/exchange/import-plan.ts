import { playersCopy } from '../library/assessment/players-copy'
import { applying } from '../library/edits/changes'
import { ruleSetOf, type Library } from '../library/library'
import { linksOf } from '../library/links'
import { blueprintReferences, entryReferences, rulesId } from '../library/sharing/needs'
import { findStyle } from '../library/styles'
import { finish, mapping, type LongWork } from '../long-work'
import { picturesOf } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { fontsOfStyle, picturesOfStyle } from '../model/style'
import { isPlayersFile } from './bases'
import { importChanges } from './import-changes'
import { compareItem } from './import-compare'
import type { ImportItem, ImportPlan } from './import-item'
import { houseRulesItem, itemsOf, keyOf, type LibraryItem } from './library-items'
import { repricedHere } from './repricing'
import { sharing } from './share'

/** A library with blueprints of a rule set but no house rules for it plays by the book, and that can conflict too. */
function* itemsWithDefaults(library: Library): LongWork<Map<string, LibraryItem>> {
  const ruleSets = new Set<string>()
  for (const blueprint of library.blueprints) {
    ruleSets.add(rulesId(blueprint, library))
    yield void linksOf(blueprint, library)
  }
  const byTheBook = [...ruleSets].map((rules) => houseRulesItem(rules, {}, library))
  const items = new Map(byTheBook.map((each) => [each.key, each]))
  for (const [key, item] of itemsOf(library)) yield void items.set(key, item)
  return items
}

function* asPlayersKnow(mine: Library, theirs: Library): LongWork<Map<string, LibraryItem>> {
  const shared = theirs.blueprints.flatMap((each) => (each.playersCopy && findBlueprint(mine, each.id)) || [])
  if (!shared.length) return new Map()
  for (const blueprint of shared) yield void linksOf(playersCopy(blueprint, mine), mine)
  const ids = shared.map(({ id }) => id)
  return yield* itemsWithDefaults(yield* sharing(mine, ids, 'player'))
}

function neededBy({ type, rules, value }: LibraryItem, library: Library): string[] {
  const styleKey = (wanted?: string) => keyOf('namedStyle', '', findStyle(library, wanted)?.id ?? '')
  if (type === 'style') return [keyOf('picture', '', value.logo ?? ''), styleKey(value.default)]
  if (type === 'namedStyle')
    return [
      ...picturesOfStyle(value).map((id) => keyOf('picture', '', id)),
      ...fontsOfStyle(value).map((id) => keyOf('font', '', id)),
    ]
  const ruleSet = ruleSetOf(library, rules)
  const references =
    type === 'blueprint'
      ? blueprintReferences(value, library)
      : type === 'entry' && ruleSet
        ? entryReferences(ruleSet, value)
        : []
  const named = references.map(({ to, id }) => keyOf(to === 'catalogue' ? 'entry' : to, rules, id))
  if (type !== 'blueprint') return named
  return [
    ...named,
    keyOf('ruleSet', '', rules),
    keyOf('inventor', rules, value.inventor ?? ''),
    styleKey(value.style),
    ...picturesOf(value).map((id) => keyOf('picture', '', id)),
  ]
}

/** A blueprint that comes in brings its own version of a conflicting rule set, entry, inventor or picture, and so keeps its figures. */
function* withNeedsKept(items: ImportItem[], { mine, theirs }: Omit<ImportPlan, 'items'>): LongWork<ImportItem[]> {
  const left = new Map(items.filter(({ suggested }) => suggested === 'mine').map((item) => [item.key, item]))
  yield
  const coming = new Set(items.filter(({ suggested }) => suggested !== 'mine'))
  for (const item of coming) {
    // An update goes on using what it already uses here.
    const met = item.suggested === 'joined' && item.here ? neededBy(item.here, mine) : []
    for (const needed of neededBy(item, theirs).flatMap((key) => (!met.includes(key) && left.get(key)) || [])) {
      if (needed.status === 'new' || (needed.status === 'conflict' && needed.type !== 'blueprint')) coming.add(needed)
    }
    yield
  }
  return yield* mapping(items, (item): ImportItem =>
    item.suggested === 'mine' && coming.has(item) ? { ...item, suggested: item.here ? 'both' : 'theirs' } : item,
  )
}

/** Even something new can reprice a device here, as one more user of a shared power source would. Halving finds each such item. */
function* withoutRepricing(plan: ImportPlan): LongWork<ImportItem[]> {
  function* libraryWith(trial: ReadonlySet<ImportItem>): LongWork<Library> {
    const { changes } = yield* importChanges(plan, (item) => (trial.has(item) ? item.suggested : 'mine'))
    yield
    return (yield* applying(plan.mine, changes)).library
  }
  yield
  const coming = plan.items.filter(({ suggested }) => suggested !== 'mine' && suggested !== 'joined')
  if (!coming.length) return plan.items
  // An update is meant to change figures.
  let accepted = new Set(plan.items.filter(({ suggested }) => suggested === 'joined'))
  const updated = new Set([...accepted].map(({ here }) => here?.key))
  const start = yield* libraryWith(accepted)
  function* tryAll(items: ImportItem[]): LongWork<void> {
    const trial = new Set([...accepted, ...items])
    const repriced = yield* repricedHere(start, yield* libraryWith(trial))
    if (repriced.every(({ id }) => updated.has(keyOf('blueprint', '', id)))) accepted = trial
    else if (items.length > 1)
      for (const half of [items.slice(0, items.length >> 1), items.slice(items.length >> 1)]) yield* tryAll(half)
  }
  yield* tryAll(coming)
  const note = 'Bringing this in would change the figures of a device that you have.'
  return plan.items.map((item) =>
    item.suggested === 'mine' || accepted.has(item) ? item : { ...item, suggested: 'mine', note },
  )
}

/** Compares an incoming library with mine, and changes nothing. Without a `fileName`, the user picked its devices. */
export function* planning(mine: Library, theirs: Library, fileName?: string): LongWork<ImportPlan> {
  const comparison = {
    ...{ mine, theirs, fileName: fileName ?? '', isPicked: fileName === undefined },
    isForPlayers: isPlayersFile(theirs),
    here: yield* itemsWithDefaults(mine),
    known: yield* asPlayersKnow(mine, theirs),
    rulesHere: new Map<string, string>(),
  }
  const items: ImportItem[] = []
  for (const each of (yield* itemsWithDefaults(theirs)).values()) {
    const item = compareItem(each, comparison)
    if (item.type === 'ruleSet' && item.here) comparison.rulesHere.set(item.id, item.here.id)
    if (itemsOf(theirs).has(item.key) || (item.here && item.status !== 'same')) items.push(item)
    yield
  }
  const plan = { mine, theirs, items: yield* withNeedsKept(items, { mine, theirs }) }
  return { ...plan, items: yield* withoutRepricing(plan) }
}

export const planImport = (mine: Library, theirs: Library, fileName?: string): ImportPlan =>
  finish(planning(mine, theirs, fileName))
