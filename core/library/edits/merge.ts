import { compareText, own, sameJson } from '../../json'
import { finish } from '../../long-work'
import { memoByIdentity } from '../../memo'
import { BOOKKEEPING, picturesOf, SETTING_KEYS, type Clash } from '../../model/library'
import { findBlueprint } from '../../model/lookup'
import { builtPictures } from '../builds/build-index'
import { keepSecrets } from '../builds/later-secrets'
import type { Library } from '../library'
import { entryAt, placesApart, withEntries } from '../lineage'
import { joinLedgers } from '../record/union'
import { lookPictures } from '../styles'
import { joinEntries } from './descent'
import { RecordMerge, type Ancestry } from './merge-records'
import { inMergedKeys, withNewDevicesApart, withUsedRuleSets } from './merge-rule-sets'
import { lookAt, picturesIn, readPlace, rivalsIn } from './places'

export interface Merged extends Pick<RecordMerge, 'resolved' | 'deleted' | 'setApart'> {
  library: Library
}

const MERGED = [
  ...SETTING_KEYS.filter((key) => !BOOKKEEPING.includes(key)),
  ...(['blueprints', 'pictures', 'unknownFields'] as const),
]

/** The side that changed it, or else `both` of them. */
const sinceBase = <T>(base: T, mine: T, theirs: T, both: () => T): T =>
  sameJson(base, theirs) || sameJson(mine, theirs) ? mine : sameJson(base, mine) ? theirs : both()

function mergeLineages(sides: readonly Library[], apart: string[], { resolved }: RecordMerge, base?: Library) {
  const joined = apart.map((at) => {
    const entries = sides.map(({ lineage }) => entryAt(lineage, at))
    const all = () => joinEntries(entries)
    return [at, base ? sinceBase(entryAt(base.lineage, at), entries[0], entries[1], all) : all()] as const
  })
  const decided = [...resolved].map(([at, { entry }]) => [at, entry] as const)
  return finish(withEntries(sides[0]?.lineage, [...joined, ...decided]))
}

function mergeClashes(sides: readonly Library[], merged: Library, { resolved }: RecordMerge, base?: Library) {
  const rivals = new Map([...resolved].map(([at, { values }]) => [at, values.slice(1)]))
  for (const at of base ? sides.flatMap((side) => [...rivalsIn(side).keys()]) : []) {
    const [old, mine = [], theirs = []] = [base, ...sides].map((side) => (side && rivalsIn(side).get(at)) ?? [])
    const both = () => [...mine, ...theirs.filter((value) => !mine.some((each) => sameJson(each, value)))]
    if (!rivals.has(at)) rivals.set(at, sinceBase(old ?? [], mine, theirs, both))
  }
  const clashes = [...rivals]
    .filter(([at, values]) => values.length && (base || !lookAt(merged, readPlace(at)).isGone))
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([at, values]) => values.map((value): Clash => ({ at, value })))
  const kept = sides.find((side) => base && sameJson(side.clashes, clashes))?.clashes
  return kept ?? (clashes.length ? clashes : undefined)
}

/** One side may have dropped a picture that the other has just put to use. */
function withUsedPictures(library: Library, sources: readonly Library[]): Library {
  const rivals = (library.clashes ?? []).flatMap(({ value }) => picturesIn(value))
  const used = [
    ...rivals,
    ...lookPictures(library),
    ...library.blueprints.flatMap(picturesOf),
    ...builtPictures(library.ledger),
  ]
  const lost = used.flatMap((id) => {
    if (id === undefined || own(library.pictures, id)) return []
    const picture = sources.map(({ pictures }) => own(pictures, id)).find(Boolean)
    return picture ? [[id, picture] as const] : []
  })
  return lost.length ? { ...library, pictures: { ...library.pictures, ...Object.fromEntries(lost) } } : library
}

/** What was secret on any side stays so on old copies, though the merged library has lost the part. */
const keepSecretsOf = (sides: readonly Library[], merged: Library): Library =>
  sides.reduce((kept, side) => {
    const changed = kept.ledger ? side.blueprints.filter((each) => findBlueprint(kept, each.id) !== each) : []
    return keepSecrets(
      side,
      kept,
      changed.map(({ id }) => id),
    )
  }, merged)

/** Joins libraries record by record and field by field. Where neither value descends from the other, both stay. */
function mergeOnce(sides: readonly Library[], ancestry: Ancestry, inKeys = (side: Library) => side): Merged {
  const [first] = sides as [Library]
  const { base } = ancestry
  const apart = [...new Set(sides.flatMap(({ lineage }) => placesApart(first.lineage, lineage)))]
  const unsettled = base ? [] : [...apart, ...sides.flatMap((side) => [...rivalsIn(side).keys()])]
  const [followed, followedBase] = [sides.map(inKeys), base && inKeys(base)]
  const merge = new RecordMerge({ ...ancestry, base: followedBase }, unsettled)
  const members = MERGED.map((key) => {
    const [holders, old] = key === 'ruleSets' ? [sides, base] : [followed, followedBase]
    const each = holders.map((library) => ({ library, value: library[key] }))
    return [key, merge.merge({ place: [key] }, each, old?.[key])]
  })
  const records = { ...first, ...Object.fromEntries(members) } as Library
  const library = {
    ...records,
    clashes: mergeClashes(sides, records, merge, base),
    lineage: mergeLineages(sides, apart, merge, base),
    ledger: sides.map(({ ledger }) => ledger).reduce(joinLedgers),
  }
  const originals = followed.filter((side) => !ancestry.isLesser?.({ library: side, value: undefined }))
  const { resolved, deleted, setApart } = merge
  return {
    library: keepSecretsOf(originals, withUsedRuleSets(withUsedPictures(library, sides), sides)),
    resolved,
    deleted,
    setApart,
  }
}

/** Which keys the devices must take, and what a clash would do to new ones, shows only once it is known which version of a rule set is in use. */
export function mergeAll(sides: readonly Library[], ancestry: Ancestry): Merged {
  const merged = mergeOnce(sides, ancestry)
  const apart = sides.map((side) => withNewDevicesApart(side, sides, merged.library))
  const inKeys = memoByIdentity((side: Library) => inMergedKeys(side, ancestry.base ? [] : sides, merged.library))
  return apart.every((side, index) => inKeys(side) === sides[index]) ? merged : mergeOnce(apart, ancestry, inKeys)
}

function hasEditsBeyond(one: Library, other: Library): boolean {
  return placesApart(one.lineage, other.lineage).some((at) => {
    const known = entryAt(other.lineage, at)
    return joinEntries([known, entryAt(one.lineage, at)]) !== joinEntries([known])
  })
}

/** Each has edits that the other never saw, as when a synced folder puts another machine's file over this one's. */
export const haveParted = (a: Library, b: Library): boolean => hasEditsBeyond(a, b) && hasEditsBeyond(b, a)

/** Joins two descendants of `base`, unless the lineage shows that theirs is none. In a clash, my value stays in use. */
export function mergeLibraries(base: Library, mine: Library, theirs: Library): Merged {
  const merged = mergeAll([mine, theirs], { base: haveParted(base, theirs) ? undefined : base, isFirstMine: true })
  const memoryOf = (key: string) => {
    const [old, my, their] = [base, mine, theirs].map(({ imported }) => own(imported, key))
    return sinceBase(old, my, their, () => my ?? their)
  }
  const imported = sinceBase(base.imported, mine.imported, theirs.imported, () => {
    const memories = Object.keys({ ...mine.imported, ...theirs.imported }).map((key) => [key, memoryOf(key)])
    return Object.fromEntries(memories.filter(([, memory]) => memory))
  })
  // No edit touches the unreadable entries. Mine can differ only in where they stand.
  return { ...merged, library: { ...merged.library, imported, unreadable: theirs.unreadable } }
}
