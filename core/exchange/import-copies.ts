import { own, sameJson } from '../json'
import { describeClash } from '../ledger/describe'
import { buildsNamedIn } from '../ledger/excerpts'
import type { Change } from '../library/edits/changes'
import { additionChanges } from '../library/edits/ledger-changes'
import type { Library } from '../library/library'
import { buildIdOf, stateOf } from '../library/record/fold'
import { findBuild, recordOf } from '../library/record/shelves'
import { adding, findingAdditions } from '../library/record/union'
import { filtering, type LongWork } from '../long-work'
import { picturesOf } from '../model/library'
import { likenessOf } from '../pictures/inspect'
import type { ImportChanges } from './import-changes'
import { otherPictureKey } from './library-items'
import { withCopiesMoved } from './moved-copies'

export interface CopyChanges {
  changes: Change[]
  /** A sentence on each clash of the copies whose histories are joined. */
  clashes: string[]
}

/**
 * Joins their ledger with mine, whichever version of a blueprint is kept: a serial names one prop. Only the new copies
 * of the blueprints in `leftOut` stay behind.
 */
export function* copyChanges(
  mine: Library,
  given: Library,
  leftOut: ReadonlySet<string>,
  { ids }: ImportChanges,
): LongWork<CopyChanges> {
  if (!given.ledger) return { changes: [], clashes: [] }
  const rivals = Object.entries(given.pictures ?? {}).flatMap(([key, picture]) => {
    const here = own(mine.pictures, key)
    const isRival = here && here.data !== picture.data && !sameJson(likenessOf(here), likenessOf(picture))
    return isRival ? { key, other: otherPictureKey(key, picture), picture } : []
  })
  const ledger = withCopiesMoved(given, [mine], {
    blueprints: new Map([...ids].filter(([theirs, here]) => theirs !== here)),
    pictures: new Map(rivals.map(({ key, other }) => [key, other])),
  })
  const shown = { ...given.pictures, ...Object.fromEntries(rivals.map(({ other, picture }) => [other, picture])) }
  yield
  const added = yield* findingAdditions(mine.ledger, ledger)
  const records = yield* filtering(added.records, (record) => {
    if (recordOf(mine.ledger, record.serial)) return true
    const build = findBuild(ledger, buildIdOf(record))
    return !build || !leftOut.has(build.blueprint.id)
  })
  const named = new Set(yield* buildsNamedIn({ ...given, ledger }, records))
  const builds = added.builds.filter((build) => named.has(build) || findBuild(mine.ledger, build.id))
  const pictures = [...new Set(builds.flatMap(({ blueprint }) => picturesOf(blueprint)))].flatMap((id): Change[] => {
    const picture = own(shown, id)
    return picture && !own(mine.pictures, id) ? [{ op: 'picture', id, picture }] : []
  })
  yield
  const joined = { ...mine, ledger: yield* adding(mine.ledger, { builds, records }) }
  const clashes: string[] = []
  for (const { serial } of records) {
    const record = recordOf(joined.ledger, serial)
    for (const clash of record ? stateOf(record).clashes : [])
      clashes.push(`${serial}. ${describeClash(joined, serial, clash)}`)
    yield
  }
  return { changes: [...pictures, ...additionChanges({ builds, records })], clashes }
}
