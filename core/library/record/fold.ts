import { isRecord, sameJson } from '../../json'
import { STANDINGS, type BuiltCopy, type Clash } from '../../model/copy'
import type { CopyRecord, Line } from '../../model/ledger'
import { memoInNotes } from '../../notes'
import { isCommonCount } from './counts'
import { MISHAP, STRUCK, valuesOf } from './facts'
import { withAllSpent } from './spending'

const valueIn = (line: Line, fact: string) => line.set?.[fact]
const isCarried = ({ kind }: Line) => kind === 'carried-over'

/**
 * A carried-over line gives a copy's state as of one line of its old log. Where another machine's log went on from
 * that line, its state is the later one.
 */
function withoutOutrun(history: readonly Line[]): readonly Line[] {
  if (history.filter(isCarried).length < 2) return history
  const continued = new Set(history.flatMap(({ set, after = [] }) => (set ? [] : after)))
  return history.filter((line) => !isCarried(line) || !line.after?.some((id) => continued.has(id)))
}

/**
 * For each fact, the lines whose values of it nothing has superseded. Machines that carried over the same value made
 * one statement between them, so whatever supersedes one of their lines supersedes the others.
 */
export const headsOf = memoInNotes(({ history }: CopyRecord): ReadonlyMap<string, readonly Line[]> => {
  const facts = new Map<string, { setters: Line[]; named: Set<string> }>()
  for (const line of withoutOutrun(history)) {
    for (const fact in line.set) {
      const entry = facts.get(fact) ?? { setters: [], named: new Set() }
      entry.setters.push(line)
      for (const id of line.after ?? []) entry.named.add(id)
      // The fact that was set last comes last, which is the order of a copy's mishaps.
      facts.delete(fact)
      facts.set(fact, entry)
    }
  }
  const carried = history.filter(isCarried)
  const heads = [...facts].map(([fact, { setters, named }]) => {
    const isLeftBehind = (line: Line) =>
      isCarried(line) && carried.some((old) => named.has(old.id) && sameJson(valueIn(old, fact), valueIn(line, fact)))
    return [fact, setters.filter((line) => !named.has(line.id) && !isLeftBehind(line))] as const
  })
  return new Map(heads)
})

const WORSENING: readonly unknown[] = ['working', 'unfinished', 'spent', 'broken', 'destroyed']

/** Higher for the value that promises a player less. */
function caution(fact: string, value: unknown): number {
  if (value === null) return -Infinity
  if (fact === 'condition') return WORSENING.indexOf(value)
  if (fact === 'standing') return (STANDINGS as readonly unknown[]).indexOf(value)
  if (isCommonCount(fact)) return -Number(value)
  if (fact === 'expires') return -Number((value as string).replaceAll('-', ''))
  return Number(fact.startsWith(MISHAP) ? isRecord(value) && value.secret === true : value === true)
}

function sidesAmong(lines: readonly Line[], fact: string): Clash['sides'] {
  const sides: Clash['sides'] = []
  for (const line of lines) {
    const value = valueIn(line, fact)
    if (!sides.some((side) => sameJson(side.value, value))) sides.unshift({ value, line: line.id })
  }
  return sides.sort((a, b) => caution(fact, b.value) - caution(fact, a.value) || 0)
}

/** The values that a fact has, the cautious one first. More than one is a clash. */
export function sidesOf(record: CopyRecord | undefined, fact: string): Clash['sides'] {
  const heads = (record && headsOf(record).get(fact)) ?? []
  return withAllSpent(record?.history ?? [], fact, heads, (lines) => sidesAmong(lines, fact))
}

export const isStruck = (record: CopyRecord, { id }: Line): boolean =>
  headsOf(record).has(STRUCK + id) && sidesOf(record, STRUCK + id)[0]?.value === true

/** The copy as it now is. */
export const stateOf = memoInNotes((record: CopyRecord): BuiltCopy => {
  const facts = [...headsOf(record).keys()].map((fact) => ({ fact, sides: sidesOf(record, fact) }))
  const told = record.history.filter((line) => line.kind === undefined && !isStruck(record, line))
  return {
    serial: record.serial,
    ...valuesOf(new Map(facts.map(({ fact, sides }) => [fact, sides[0]?.value ?? null]))),
    log: told.map(({ date, text, secret }) => ({ date, text, secret })),
    clashes: facts.filter(({ fact, sides }) => sides.length > 1 && !fact.startsWith(STRUCK)),
  }
})

/** The id of a copy's build. Most copies only ever have one, and then the rest of the history need not be folded. */
export function buildIdOf(record: CopyRecord): string | undefined {
  const [first, second] = record.history.filter(({ set }) => set?.build !== undefined)
  return second ? stateOf(record).build : ((first?.set?.build ?? undefined) as string | undefined)
}
