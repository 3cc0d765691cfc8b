import { compareText } from '../json'
import { moneyOf, priceOf } from '../library/assessment/assess'
import type { Library } from '../library/library'
import { stateOf } from '../library/record/fold'
import { plainSerial } from '../library/record/shelves'
import { sorting, visiting, type LongWork } from '../long-work'
import type { BuiltCopy, Condition } from '../model/copy'
import type { CopyRecord } from '../model/ledger'
import { displayName } from '../model/library'
import { Notes } from '../notes'
import { formatNumber, type Unit } from '../text/format'
import { coinKey, writeMoney, type Money } from '../text/money'
import { finder, searchable, wordsOf } from '../text/search'
import { buildOfCopy, isExpired, isValid } from './copies'
import { assessIfKnown, fullCounts } from './device'
import { shownCopy } from './settle-copy'
import { tickable } from './tick-rows'

/** A copy as a list shows it. */
export interface LedgerRow {
  copy: BuiltCopy
  /** The name on its tag. */
  device: string
  blueprintId?: string
  /** Its place among its blueprint's copies. */
  number: number
  /** What a search looks in: its serial, a tab, and the rest. */
  text: string
}

const ROWS = new Notes<CopyRecord, LedgerRow>()

export function rowOf(library: Library, record: CopyRecord): LedgerRow {
  const known = ROWS.get(record)
  if (known) return known
  const copy = shownCopy(library, stateOf(record))
  const blueprint = buildOfCopy(library, copy)?.blueprint
  const device = blueprint ? displayName(blueprint) : 'Unknown design'
  const text = searchable(`${copy.serial} ${plainSerial(copy.serial)}\t${[device, copy.owner, copy.event].join(' ')}`)
  const row = { copy, device, blueprintId: blueprint?.id, number: record.history[0]?.number ?? 0, text }
  // A missing design may yet arrive.
  if (blueprint) ROWS.set(record, row)
  return row
}

/** In no order. Only a copy that has changed is worked out again. */
export function* allRows(library: Library): LongWork<LedgerRow[]> {
  const rows: LedgerRow[] = []
  for (const shelf of Object.values(library.ledger?.shelves ?? {}))
    for (const record of shelf) if (rows.push(rowOf(library, record)) % 16 === 0) yield
  return rows
}

const inPlay = ({ standing }: BuiltCopy) => standing === 'in-play'

export const STATUSES = {
  'in-play': { label: 'In play', has: inPlay },
  out: { label: 'Out', has: (copy) => isValid(copy) && copy.out === true },
  in: { label: 'In', has: (copy) => inPlay(copy) && !copy.out },
  expired: { label: 'Expired', has: (copy, today) => isValid(copy) && isExpired(copy, today) },
  lost: { label: 'Lost', has: ({ standing }) => standing === 'lost' },
  void: { label: 'Voided or replaced', has: (copy) => !isValid(copy) },
  clash: { label: 'With a clash', has: ({ clashes }) => clashes.length > 0 },
} satisfies Record<string, { label: string; has(copy: BuiltCopy, today: string): boolean }>

/** An empty value lets every copy through. */
export interface RowFilter {
  search: string
  status: keyof typeof STATUSES | ''
  condition: Condition | ''
  blueprintId: string
  event: string
}

const SHORTEST_PART_OF_SERIAL = 3

/** Beside other words, a short one is not sought in serials: the 7 of "Company 7" is in a quarter of them. */
export function rowFinder<Row extends Pick<LedgerRow, 'text'>>(
  rows: readonly Row[],
): (query: string) => readonly Row[] {
  const find = finder(rows)
  return (query) => {
    const words = wordsOf(query)
    const short = words.length > 1 ? words.filter(({ length }) => length < SHORTEST_PART_OF_SERIAL) : []
    const hasShort = ({ text }: Row) => short.every((word) => text.includes(word, text.indexOf('\t')))
    return short.length ? find(query).filter(hasShort) : find(query)
  }
}

/** The search is left to `rowFinder`. */
export function rowTest(filter: Omit<RowFilter, 'search'>, today: string): (row: LedgerRow) => boolean {
  const { status, condition, blueprintId, event } = filter
  return (row) =>
    (!status || STATUSES[status].has(row.copy, today)) &&
    (!condition || row.copy.condition === condition) &&
    (!blueprintId || row.blueprintId === blueprintId) &&
    (!event || row.copy.event === event)
}

const SORTED_BY = {
  serial: () => '',
  device: ({ device }) => device,
  owner: ({ copy }) => copy.owner,
  condition: ({ copy }) => (inPlay(copy) ? copy.condition : copy.standing),
  event: ({ copy }) => copy.event,
  expires: ({ copy }) => copy.expires,
  out: ({ copy }) => (copy.out ? 'out' : 'in'),
} satisfies Record<string, (row: LedgerRow) => string | undefined>
export type RowOrder = keyof typeof SORTED_BY

let collator: Intl.Collator | undefined
/** "Team 2" comes before "Team 10". */
export const compareNames = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b)

/** A collator is slow, so it orders only the distinct values. Rows without one come last either way. */
function* ranking(rows: readonly LedgerRow[], order: RowOrder, sign: number): LongWork<number[]> {
  const values: (string | undefined)[] = []
  yield* visiting(rows, (row) => values.push(SORTED_BY[order](row)))
  const distinct = yield* sorting(
    [...new Set(values)].filter((value) => value !== undefined),
    compareNames,
  )
  yield
  const places = new Map<string | undefined, number>(distinct.map((value, place) => [value, sign * place]))
  return values.map((value) => places.get(value) ?? distinct.length)
}

/** Rows that tie go by device, in the order of their issue. */
export function* sortingRows(rows: readonly LedgerRow[], order: RowOrder, descending = false): LongWork<LedgerRow[]> {
  const sign = descending ? -1 : 1
  const bySerial = (a: LedgerRow, b: LedgerRow) => compareText(a.copy.serial, b.copy.serial)
  if (order === 'serial') return yield* sorting(rows, (a, b) => sign * bySerial(a, b))
  const first = yield* ranking(rows, order, sign)
  const second = order === 'device' ? first : yield* ranking(rows, 'device', 1)
  const ranked = yield* sorting(
    rows.map((row, at) => ({ row, first: first[at] ?? 0, second: second[at] ?? 0 })),
    (a, b) => a.first - b.first || a.second - b.second || a.row.number - b.row.number || bySerial(a.row, b.row),
  )
  return ranked.map(({ row }) => row)
}

/** What it was built at, and what it has left: "3 of 5 uses · 12 of 40 hp". */
export function worthOf(library: Library, copy: BuiltCopy) {
  const assessment = assessIfKnown(library, copy)
  const full = fullCounts(library, copy)
  const share = (left: number | undefined, most: number | undefined, unit: Unit) =>
    left === undefined
      ? []
      : most === undefined
        ? formatNumber(left, unit)
        : `${formatNumber(left)} of ${formatNumber(most, unit)}`
  return {
    price: assessment && priceOf(assessment),
    money: assessment && moneyOf(assessment),
    left: [
      share(copy.uses, full.uses, ['use', 'uses']),
      share(copy.hitPoints, full.hitPoints, 'hp'),
      tickable(library, copy, 'player')
        .map(({ label, boxes, ticked }) => share(boxes - ticked, boxes, label))
        .flat(),
    ]
      .flat()
      .join(' · '),
  }
}

/** The prices of the copies that are in play and not destroyed, a sum to each coin: "930 gp + 12 Talons". */
export function* addingWorth(library: Library, rows: readonly Pick<LedgerRow, 'copy'>[]): LongWork<string> {
  const counts = new Map<string | undefined, { copy: BuiltCopy; count: number }>()
  yield* visiting(rows, ({ copy }) => {
    if (!inPlay(copy) || copy.condition === 'destroyed') return
    const known = counts.get(copy.build)
    if (known) known.count++
    else counts.set(copy.build, { copy, count: 1 })
  })
  const sums = new Map<string, Money>()
  for (const { copy, count } of counts.values()) {
    yield
    const { money } = worthOf(library, copy)
    if (!money) continue
    const key = coinKey(money.coin)
    const { amount = 0, coin } = sums.get(key) ?? {}
    // A sum of "1 favour" and "2 favours" takes the plural.
    const isPlural = coin && String(coin).length > String(money.coin).length
    sums.set(key, { ...money, coin: isPlural ? coin : money.coin, amount: amount + money.amount * count })
  }
  return [...sums.values()].map((sum) => writeMoney({ ...sum, amount: Math.round(sum.amount * 100) / 100 })).join(' + ')
}
