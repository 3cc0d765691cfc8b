import { isRecord, sameJson, type JsonRecord } from '../../json'
import type { Line } from '../../model/ledger'
import { exact, isDeed, isTakenBack, withSum, type Forks, type Reckoning } from './forks'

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
function changedRow(row: JsonRecord, from: JsonRecord = {}, to?: JsonRecord): JsonRecord {
  const members = Object.keys({ ...row, ...to }).map((name) => {
    const [has, was, is] = [row[name], from[name], to?.[name]]
    if ([has, was, is].some((value) => typeof value === 'number'))
      return [name, Math.max(0, exact(countIn(has) + countIn(is) - countIn(was)))] as const
    return [name, has === undefined || (to && !sameJson(was, is)) ? is : has] as const
  })
  return Object.fromEntries(members.filter(([, value]) => value !== undefined))
}

export function rowReckoning(fact: string, forks: Forks): Reckoning {
  function withChange(value: unknown, line: Line): JsonRecord[] | null {
    const [rows, before, after] = [byKey(value), byKey(forks.seen.get(line)?.[0]?.value), byKey(line.set?.[fact])]
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      const [has, from, to] = [rows.get(key), before.get(key), after.get(key)]
      if (sameJson(from, to)) continue
      const row = changedRow(has ?? {}, from, to)
      // A job that was finished in Play is finished, however far it had got elsewhere.
      const isEnded = line.kind === 'played' && from && !(has && to)
      if (isEnded || (!to && !Object.values(row).some(countIn))) rows.delete(key)
      else rows.set(key, row)
    }
    return rows.size ? [...rows.values()] : null
  }
  const addsUp = (line: Line) => isDeed(line) || isTakenBack(line)

  return {
    together(heads, stated, sidesAfter) {
      // A line that settles a clash cannot be added to another value, so the sum starts from the side that has it.
      const rulings = (head: Line) => [...forks.pastOf([head])].filter((line) => !addsUp(line)).length
      const first = heads.reduce((best, head) => (rulings(head) > rulings(best) ? head : best))
      const unsettled = sidesAfter(first).find(({ allSpent }) => allSpent)
      const changes = forks.unseenBy(first, heads).filter(addsUp)
      const value = changes.reduce<unknown>(withChange, unsettled ? unsettled.value : first.set?.[fact])
      const line = changes.find(isDeed)?.id ?? unsettled?.line
      if (!line) return stated
      return withSum(stated, { value, line, allSpent: { short: 0 } }, (side) => sameRows(side.value, value))
    },
    carry(line, side) {
      const value = withChange(side.value, line)
      return isDeed(line) && !sameRows(value, line.set?.[fact]) ? { ...side, value } : undefined
    },
  }
}
