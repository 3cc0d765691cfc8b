import { isRecord, sameJson, type JsonRecord } from '../../json'
import type { Line } from '../../model/ledger'
import { exact, isDeed, isPlayed, isTakenBack, sumFirst, withSum, type Forks, type Reckoning } from './forks'

/* A list of rows that go by a `key` and hold counts: ticked boxes, add-ons with their damage, jobs with their progress. */

export const isRows = (value: unknown): value is JsonRecord[] =>
  Array.isArray(value) && value.length > 0 && value.every((row) => isRecord(row) && typeof row.key === 'string')

const byKey = (value: unknown) => new Map((isRows(value) ? value : []).map((row) => [row.key, row]))
const countIn = (value: unknown) => (typeof value === 'number' ? value : 0)

function sameRows(a: unknown, b: unknown): boolean {
  const [these, those] = [byKey(a), byKey(b)]
  return these.size === those.size && [...these].every(([key, row]) => sameJson(row, those.get(key)))
}

/** `row`, changed as `from` was changed into `to`. Where `to` is gone, only its counts are taken off. */
function changedRow(row: JsonRecord, from: JsonRecord = {}, to?: JsonRecord, clears = false): JsonRecord {
  const members = Object.keys({ ...row, ...to }).map((name) => {
    const [has, was, is] = [row[name], from[name], to?.[name]]
    if (![has, was, is].some((value) => typeof value === 'number'))
      return [name, has === undefined || (to && !sameJson(was, is)) ? is : has] as const
    return [name, clears && was && !is ? 0 : Math.max(0, exact(countIn(has) + countIn(is) - countIn(was)))] as const
  })
  return Object.fromEntries(members.filter(([, value]) => value !== undefined))
}

const addsUp = (line: Line) => isDeed(line) || isTakenBack(line)

export function rowReckoning(fact: string, forks: Forks): Reckoning {
  function changesIn(line: Line) {
    const [before, after] = [byKey(forks.seen.get(line)?.[0]?.value), byKey(line.set?.[fact])]
    return [...new Set([...before.keys(), ...after.keys()])]
      .map((key) => ({ key, from: before.get(key), to: after.get(key) }))
      .filter(({ from, to }) => !sameJson(from, to))
  }

  /** If the line `clears`, a count that it brings to nothing is nothing in `value` too. */
  function withChange(value: unknown, line: Line, clears = false): JsonRecord[] | null {
    const rows = byKey(value)
    for (const { key, from, to } of changesIn(line)) {
      const row = changedRow(rows.get(key) ?? {}, from, to, clears)
      // A job that was finished in Play is finished, however far it had got elsewhere.
      const isEnded = isPlayed(line) && from && !(rows.has(key) && to)
      if (isEnded || (!to && !Object.values(row).some(countIn))) rows.delete(key)
      else rows.set(key, row)
    }
    return rows.size ? [...rows.values()] : null
  }

  /** Whether no row was changed on two sides. */
  function areApart(heads: readonly Line[]): boolean {
    const keysOf = (head: Line, other: Line) =>
      forks
        .unseenBy(other, [head])
        .flatMap(changesIn)
        .map(({ key }) => key)
    return heads.every((head, at) =>
      heads.slice(0, at).every((other) => {
        const keys = new Set(keysOf(head, other))
        return !keysOf(other, head).some((key) => keys.has(key))
      }),
    )
  }

  return {
    together(heads, stated, sidesAfter) {
      // A line that settles a clash cannot be added to another value, so the sum starts from the side that has it.
      const rulings = (head: Line) => [...forks.pastOf([head])].filter((line) => !addsUp(line)).length
      const first = heads.reduce((best, head) => (rulings(head) > rulings(best) ? head : best))
      const unsettled = sidesAfter(first).find(({ allSpent }) => allSpent)
      const unseen = forks.unseenBy(first, heads)
      const start = unsettled ? unsettled.value : first.set?.[fact]
      const value = unseen.filter(addsUp).reduce((rows, line) => withChange(rows, line), start)
      const deeds = unseen.filter(isDeed)
      const line = deeds[0]?.id ?? unsettled?.line
      if (!line) return stated
      const isUndisputed = unseen.every(addsUp) && heads.every((head) => sidesAfter(head).length < 2) && areApart(heads)
      if (isUndisputed) return [{ value, line }]
      const sides = withSum(stated, { value, line, allSpent: { short: 0 } }, (side) => sameRows(side.value, value))
      return deeds.every(isPlayed) ? sumFirst(sides) : sides
    },
    carry(line, side) {
      const value = withChange(side.value, line, isPlayed(line))
      return isDeed(line) && !sameRows(value, line.set?.[fact]) ? { ...side, value } : undefined
    },
  }
}
