import type { Random } from '../dice/random'
import {
  buildOfCopy,
  findCopy,
  isValid,
  listingRecords,
  requireCopy,
  requireRecord,
  wasPrinted,
} from '../ledger/copies'
import { lacksDesign } from '../ledger/device'
import { newSerials } from '../ledger/issue'
import { compareNames, rowOf, type LedgerRow } from '../ledger/rows'
import type { Library } from '../library/library'
import { finish, mapping, sorting, visiting, type LongWork } from '../long-work'
import type { BuiltCopy } from '../model/copy'
import { quote } from '../text/format'
import { whyLeftOut } from './edition-library'
import type { PrintItem, PrintOptions } from './pieces/options'
import { ownerKey, type Tag } from './pieces/piece'

/* Turns what was picked into what is printed, in the order in which it is printed. */

/** Pieces of one design, or of one built copy, that follow each other. */
export interface Lot extends PrintItem {
  tags?: Tag[]
}

/** Stands in a preview for a serial that is drawn only when the PDF is written. */
export const SPECIMEN = 'XXXXX-XXXXX'

function* grouping<T>(list: readonly T[], keyOf: (each: T) => string | undefined): LongWork<T[][]> {
  const groups = new Map<string | undefined, T[]>()
  yield* visiting(list, (each) => groups.get(keyOf(each))?.push(each) ?? groups.set(keyOf(each), [each]))
  return [...groups.values()]
}

const idOf = ({ blueprintId, copy }: LedgerRow) => blueprintId ?? copy.serial

/** An item for each blueprint that these copies were built from, whether or not it still exists, with them in the order of issue. */
export function* itemsOfRows(rows: readonly LedgerRow[]): LongWork<PrintItem[]> {
  const items: PrintItem[] = []
  for (const group of yield* grouping(rows, idOf)) {
    yield
    const issued = yield* sorting(group, (a, b) => a.number - b.number)
    yield
    items.push({ id: idOf(group[0] as LedgerRow), copies: 1, serials: issued.map(({ copy }) => copy.serial) })
  }
  return items
}

export const itemsOfCopies = (library: Library, copies: readonly BuiltCopy[]): PrintItem[] =>
  finish(itemsOfRows([...new Set(copies)].map(({ serial }) => rowOf(library, requireRecord(library, serial)))))

function recordedTag(library: Library, serial: string, options: PrintOptions): Tag {
  const { owner, event, expires, standing = 'in-play', out = false, build } = requireCopy(library, serial)
  const [first] = requireRecord(library, serial).history
  const issued = first?.kind === 'issued' ? first.date?.slice(0, 10) : undefined
  // The register tells only what is on record.
  const given = options.piece === 'register' ? { owner: '', event: '', issued: '', expires: '' } : options
  return {
    particulars: {
      serial,
      event: event?.trim() || given.event,
      owner: owner?.trim() || given.owner,
      issued: issued ?? given.issued,
      expires: expires ?? given.expires,
    },
    isReprint: options.markReprints || wasPrinted(library, serial),
    recorded: { standing, out, build },
  }
}

export function tagsOf(library: Library, item: PrintItem, options: PrintOptions, nextSerial = () => SPECIMEN): Tag[] {
  if (item.serials) return item.serials.map((serial) => recordedTag(library, serial, options))
  const { event, owner, issued, expires } = options
  return Array.from({ length: item.copies }, (_, at) => ({
    particulars: { serial: nextSerial(), event, owner: item.owners?.[at]?.trim() || owner, issued, expires },
    isReprint: false,
  }))
}

/** The part of a lot that has these of its tags. */
const lotWith = (lot: Lot, tags: Tag[]): Lot => ({
  ...lot,
  tags,
  serials: lot.serials && tags.map(({ particulars }) => particulars.serial),
})

/** Each owner's lots together, in the order of their names, and then those of nobody. */
function* byOwner(lots: readonly Lot[]): LongWork<Lot[]> {
  const split: { owner: string; lot: Lot }[] = []
  for (const lot of lots) {
    const groups = yield* grouping(lot.tags ?? [], ownerKey)
    yield* mapping(groups, (tags) => split.push({ owner: ownerKey(tags[0] as Tag), lot: lotWith(lot, tags) }))
  }
  const sorted = yield* sorting(split, (a, b) => Number(!a.owner) - Number(!b.owner) || compareNames(a.owner, b.owner))
  return sorted.map(({ lot }) => lot)
}

/** Copies of one blueprint that were built to different designs have different secrets. */
function* registering(library: Library, items: readonly PrintItem[]): LongWork<PrintItem[]> {
  const listed: PrintItem[] = []
  for (const { id, serials } of items) {
    const records = serials
      ? yield* mapping(serials, (serial) => requireRecord(library, serial))
      : yield* listingRecords(library, id)
    const rows = yield* mapping(records, (record) => rowOf(library, record))
    for (const group of yield* grouping(rows, ({ copy }) => copy.build)) listed.push(...(yield* itemsOfRows(group)))
  }
  return listed
}

function refusalOf(library: Library, serial: string, { piece, edition }: PrintOptions): string | undefined {
  const copy = findCopy(library, serial)
  if (!copy) return `The library has no built copy with the serial ${quote(serial)}.`
  if (!buildOfCopy(library, copy)) return lacksDesign(serial)
  if (isValid(copy) || piece === 'register') return whyLeftOut(edition, library, undefined, serial)
  return copy.replacedBy
    ? `${serial} has been replaced by ${copy.replacedBy}.`
    : `${serial} has been ${copy.standing}. Put it back in play to print it.`
}

/** The other pieces show a device once, however many of its copies are picked. */
const SHOW_EACH_COPY = new Set<PrintOptions['piece']>(['cards', 'sheets', 'tags', 'register'])

/** A lot is laid out in one go, and one device may have thousands of built copies, so each is a lot of its own. */
function* copyByCopy(lots: readonly Lot[]): LongWork<Lot[]> {
  const split: Lot[] = []
  for (const lot of lots) {
    const alone = (serial: string, at: number) => ({ ...lot, serials: [serial], tags: lot.tags?.slice(at, at + 1) })
    if (lot.serials) yield* visiting(lot.serials.entries(), ([at, serial]) => split.push(alone(serial, at)))
    else split.push(lot)
  }
  return split
}

export interface Lots {
  lots: Lot[]
  /** The serials that are not to be printed. */
  refused: { id: string; name: string; reason: string }[]
}

/** Without `random`, new tags show a specimen. */
export function* lotsOf(
  library: Library,
  items: readonly PrintItem[],
  options: PrintOptions,
  random?: Random,
): LongWork<Lots> {
  const refused: Lots['refused'] = []
  const printable: PrintItem[] = []
  for (const item of items) {
    const serials: string[] = []
    for (const serial of new Set(item.serials)) {
      const reason = refusalOf(library, serial, options)
      if (reason) refused.push({ id: serial, name: serial, reason })
      else serials.push(serial)
      yield
    }
    if (!item.serials) printable.push(item)
    else if (serials.length) printable.push({ ...item, copies: 1, serials })
  }
  if (!SHOW_EACH_COPY.has(options.piece)) return { lots: printable, refused }
  if (options.piece !== 'tags' && options.piece !== 'register') return { lots: yield* copyByCopy(printable), refused }

  const listed = options.piece === 'register' ? yield* registering(library, printable) : printable
  const count = listed.reduce((sum, { serials, copies }) => sum + (serials ? 0 : copies), 0)
  const drawn = random ? newSerials(library, count, { random }) : []
  const lots: Lot[] = []
  for (const item of listed) {
    const tags = item.serials
      ? yield* mapping(item.serials, (serial) => recordedTag(library, serial, options))
      : tagsOf(library, item, options, () => drawn.pop() ?? SPECIMEN)
    yield void lots.push({ ...item, tags })
  }
  return { lots: yield* copyByCopy(options.groupBy === 'owner' ? yield* byOwner(lots) : lots), refused }
}
