import { InputError } from '../input-error'
import { assess, requirePriced } from '../library/assessment/assess'
import { buildOf } from '../library/builds/build-of'
import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import { factsOf } from '../library/record/facts'
import type { Draft } from '../library/record/lines'
import { findBuild, recordLike, serialKey } from '../library/record/shelves'
import { LIMITS } from '../limits'
import { finish, flatMapping, type LongWork } from '../long-work'
import type { CopyValues } from '../model/copy'
import type { Build } from '../model/ledger'
import type { Blueprint } from '../model/library'
import { formatNumber, quote } from '../text/format'
import { buildOfCopy, listingRecords, requireCopy } from './copies'
import { lacksDesign } from './device'
import { append, factsToSet, requireValid, trimmed, type Details, type Stamp } from './entries'
import { newSerial } from './serial'

export interface Issued {
  serials: string[]
  changes: Change[]
}

/** A new copy. It has a `serial` only if its tag is printed already. */
export type Order = Details & { serial?: string }

/** A build is stored once, however many copies share it. */
export const storeBuild = (library: Library, build: Build): Change[] =>
  findBuild(library.ledger, build.id) ? [] : [{ op: 'build', build }]

/** Serials that no copy has, or ever had. */
export const newSerials = (...wanted: Parameters<typeof drawingSerials>): string[] => finish(drawingSerials(...wanted))

function* drawingSerials(library: Library, count: number, { random }: Stamp): LongWork<string[]> {
  if (count > LIMITS.issued) throw new InputError(`At most ${formatNumber(LIMITS.issued)} copies are issued at once.`)
  const serials = new Set<string>()
  while (serials.size < count) {
    const serial = newSerial(random)
    if (!recordLike(library.ledger, serial)) serials.add(serial)
    yield
  }
  return [...serials]
}

/** The line that makes a copy, which comes after so many `earlier` ones of its blueprint. */
export const firstLine = (build: Build, values: Partial<CopyValues>, text: string, earlier: number): Draft => ({
  kind: 'issued',
  text,
  number: earlier + 1,
  set: factsOf({ ...values, build: build.id }),
})

/** Records a finished copy for each order: bought, found, or built away from the table. */
export const issue = (...wanted: Parameters<typeof issuing>): Issued => finish(issuing(...wanted))

export function* issuing(
  library: Library,
  blueprint: Blueprint,
  orders: readonly Order[],
  stamp: Stamp,
): LongWork<Issued> {
  if (!orders.length) return { serials: [], changes: [] }
  const { ruleSet, device } = requirePriced(assess(blueprint, library))
  const build = buildOf(blueprint, library)
  const drawn = yield* drawingSerials(library, orders.length, stamp)
  const serials = drawn.map((fresh, index) => orders[index]?.serial ?? fresh)
  const { length: earlier } = yield* listingRecords(library, blueprint.id)
  const used = new Set<string>()
  const lines = yield* flatMapping(serials.entries(), ([index, serial]) => {
    if (recordLike(library.ledger, serial) || used.size === used.add(serialKey(serial)).size)
      throw new InputError(`The serial ${quote(serial)} belongs to another copy.`)
    const values = { ...trimmed(orders[index] ?? {}), condition: 'working', ...ruleSet.newCopy(device) } as const
    return append(library, serial, [firstLine(build, values, 'Issued.', earlier + index)], stamp)
  })
  return { serials, changes: storeBuild(library, build).concat(lines) }
}

/** For tags that are lost or spoilt: the same devices in the same state, under new serials. The old ones are no good. */
export function* replacing(library: Library, olds: readonly string[], stamp: Stamp): LongWork<Issued> {
  const serials = yield* drawingSerials(library, olds.length, stamp)
  const counts = new Map<string, number>()
  const changes: Change[] = []
  for (const [index, old] of olds.entries()) {
    requireValid(library, old)
    const copy = requireCopy(library, old)
    const build = buildOfCopy(library, copy)
    if (!build) throw new InputError(lacksDesign(old))
    const [serial = '', { id }] = [serials[index], build.blueprint]
    const earlier = counts.get(id) ?? (yield* listingRecords(library, id)).length
    counts.set(id, earlier + 1)
    const values = { ...copy, standing: 'in-play', out: false, replaces: old } as const
    const set = factsToSet(library, old, { standing: 'replaced', replacedBy: serial, out: false })
    changes.push(
      ...append(library, serial, [firstLine(build, values, `Issued in place of ${old}.`, earlier)], stamp),
      ...append(library, old, [{ kind: 'replaced', text: `Replaced by ${serial}.`, set }], stamp),
    )
    yield
  }
  return { serials, changes }
}
