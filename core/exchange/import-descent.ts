import { own, sameJson } from '../json'
import type { Change } from '../library/edits/changes'
import { entryKeeping, latest, type Held } from '../library/edits/descent'
import { heldAt, isDeletionPlace, lookAt, picturesIn, placeText, readPlace, rivalsIn } from '../library/edits/places'
import type { Place } from '../library/edits/places'
import type { Library } from '../library/library'
import { entryAt, flatLineage, withEntries } from '../library/lineage'
import { filtering, flatMapping, type LongWork } from '../long-work'
import type { Clash } from '../model/library'
import { hasImported, isInBase, type Arrival, type Past } from './bases'
import { hasBeenLeft } from './former-values'
import type { Choice, ImportItem, ImportPlan } from './import-item'
import { byPlace, itemAround, placeOfField } from './item-places'
import { comparedFields, type LibraryItem } from './library-items'

const heldIn = (library: Library, place: Place): Held => heldAt(library, placeText(place), lookAt(library, place).value)

/** All that is known of a field's past on both sides of an import, if anything is. */
export function ancestryOf(own: LibraryItem, item: LibraryItem, past: Past, { mine, theirs }: Arrival) {
  const values = [comparedFields(own, mine), comparedFields(item, mine)]
  const versions = [
    { item: own, library: mine },
    { item, library: theirs },
  ] as const
  const isKin = past.source === 'file' && !theirs.sheet && own.id === item.id
  return (field: string): [Held, Held] | undefined => {
    const recorded = isKin ? versions.map(({ library }) => heldIn(library, placeOfField(item, field))) : []
    // What a file without a lineage gave me last time says more than my own lineage does.
    const isRecorded = Boolean(recorded[1]?.entry ?? (!past.bases.length && recorded[0]?.entry))
    const sides = versions.map((version, index): Held => {
      const value = values[index]?.get(field)
      const held = (isRecorded && recorded[index]) || { values: [value] }
      const isOld = past.bases.length
        ? past.bases.some((base) => isInBase(base, field, value))
        : isKin && !held.entry && hasBeenLeft(field, version, versions)
      return { ...held, isOld }
    })
    return past.bases.length || isRecorded || sides.some(({ isOld }) => isOld) ? (sides as [Held, Held]) : undefined
  }
}

/** The fields that both sides changed. Where their rules have renamed one, my value has followed it to its new key. */
function disputedFields(item: ImportItem, mine: Library, after: Library) {
  const { differences = [] } = item
  const disputed = differences.filter(({ by }) => by === 'both')
  const left = disputed.filter(({ theirs }) => theirs === undefined)
  const renamed = differences.filter(({ by, field, theirs }) =>
    left.some(
      (old) =>
        by === 'theirs' &&
        sameJson(old.mine, lookAt(after, placeOfField(item.here ?? item, field)).value) &&
        !hasImported(mine, item, old.field, theirs),
    ),
  )
  return [...disputed, ...renamed]
}

/** Takes in the lineage and the clashes of what was imported, and keeps their side of each clash that was not decided. */
export function* descentChanges(
  plan: ImportPlan,
  choiceOf: (item: ImportItem) => Choice,
  after: Library,
): LongWork<Change[]> {
  const { mine, theirs } = plan
  const isJoined = (item: ImportItem) =>
    choiceOf(item) === 'mine' ? item.status === 'same' || item.status === 'kept' : choiceOf(item) !== 'both'
  const joined = yield* filtering(plan.items, (item) => isJoined(item) && (item.here ?? item).id === item.id)
  yield
  const kin = byPlace(joined)
  yield
  const known = [...Object.keys(theirs.lineage ? flatLineage(theirs.lineage) : {}), ...rivalsIn(theirs).keys()]
  /** By place here, their side of it. */
  const places = new Map<string, { side: Held; isClash?: true }>()
  for (const at of known) {
    if (!isDeletionPlace(at) && itemAround(kin, readPlace(at))) places.set(at, { side: heldIn(theirs, readPlace(at)) })
    yield
  }
  for (const item of yield* filtering(plan.items, (each) => choiceOf(each) === 'joined'))
    for (const { field } of disputedFields(item, mine, after)) {
      const side = heldIn(theirs, placeOfField(item, field))
      places.set(placeText(placeOfField(item.here ?? item, field)), { side, isClash: true })
    }

  const changes: Change[] = []
  const clashes = new Map(rivalsIn(mine))
  for (const [at, { side, isClash }] of places) {
    yield
    const [was, now] = [lookAt(mine, readPlace(at)), lookAt(after, readPlace(at))]
    if (now.isGone) continue
    const sides = was.isGone ? [side] : [heldAt(mine, at, was.value), side]
    const isRival = (value: unknown) => sides.some(({ values }) => values.slice(1).some((one) => sameJson(one, value)))
    const standing = latest(sides).filter((value) => isRival(value) && !(isClash && sameJson(value, side.values[0])))
    const rivals = [...standing, ...(isClash ? side.values.slice(0, 1) : [])].filter((one) => !sameJson(one, now.value))
    clashes.set(at, rivals)
    const entry = entryKeeping(sides, [now.value, ...rivals])
    if (entry !== entryAt(mine.lineage, at)) changes.push({ op: 'lineage', at, entry })
  }
  const list = [...clashes].flatMap(([at, values]) => values.map((value): Clash => ({ at, value })))
  if (sameJson(list, mine.clashes ?? [])) return changes
  for (const id of new Set(list.flatMap(({ value }) => picturesIn(value))))
    if (own(theirs.pictures, id) && !own(after.pictures, id))
      changes.push({ op: 'picture', id, picture: own(theirs.pictures, id) })
  return [...changes, { op: 'set', key: 'clashes', value: list.length ? list : undefined }]
}

/** The GM's copy of some of a library, with what the library knows of the past of those records. */
export function* withDescentFrom(whole: Library, part: Library): LongWork<Library> {
  const isHeld = (at: string) => !isDeletionPlace(at) && !lookAt(part, readPlace(at)).isGone
  const entries = yield* flatMapping(Object.values(whole.lineage ?? {}), (shelf) =>
    Object.entries(shelf).filter(([at]) => isHeld(at)),
  )
  const clashes = whole.clashes?.filter(({ at }) => isHeld(at)) ?? []
  const shown = clashes.flatMap(({ value }) => picturesIn(value))
  const pictures = Object.entries(whole.pictures ?? {}).filter(([id]) => shown.includes(id))
  return {
    ...part,
    ...(entries.length && { lineage: yield* withEntries(undefined, entries) }),
    ...(clashes.length && { clashes }),
    ...(pictures.length && { pictures: { ...part.pictures, ...Object.fromEntries(pictures) } }),
  }
}
