import type { Clash } from '../../model/copy'
import type { Line } from '../../model/ledger'

export type Sides = Clash['sides']
export type Side = Sides[number]

/** The lines that set one fact, and which of them each one's writer had seen. */
export class Forks {
  private readonly byId: Map<string, Line>
  /** By line, the values that the fact had for its writer. The first was in use. */
  readonly seen = new Map<Line, Sides>()

  constructor(setters: readonly Line[]) {
    this.byId = new Map(setters.map((line) => [line.id, line]))
  }

  /** Leaves out a line that changes nothing, as if it had not been written. */
  drop(line: Line): void {
    this.byId.delete(line.id)
  }

  has = ({ id }: Line): boolean => this.byId.has(id)

  private namedBy = ({ id, after = [] }: Line) => after.flatMap((each) => (each < id && this.byId.get(each)) || [])

  /** The lines and all that led to them, back to the id `since`. */
  pastOf(lines: readonly Line[], since = ''): Set<Line> {
    const past = new Set(lines)
    for (const line of past) for (const parent of this.namedBy(line)) if (parent.id >= since) past.add(parent)
    return past
  }

  /** A line that sets several facts also names lines that had been superseded in this one. */
  parentsOf(line: Line): Line[] {
    const named = this.namedBy(line)
    const older = this.pastOf(named.flatMap(this.namedBy), named.map(({ id }) => id).sort()[0])
    return named.filter((each) => !older.has(each))
  }

  /** What led to `heads` and not to `head`, in order. */
  unseenBy(head: Line, heads: readonly Line[]): Line[] {
    const past = this.pastOf([head])
    return [...this.pastOf(heads)].filter((line) => !past.has(line)).sort((a, b) => (a.id < b.id ? -1 : 1))
  }
}

/** How the changes to one kind of value add up. */
export interface Reckoning {
  /** The `stated` sides of lines that never met, with what they come to if every change counts. */
  together(heads: readonly Line[], stated: Sides, sidesAfter: (head: Line) => Sides): Sides
  /** Another side with the line's change made to it too, or nothing if the line gives the value outright. */
  carry(line: Line, side: Side): Side | undefined
}

export const isPlayed = ({ kind }: Line): boolean => kind === 'played'
export const isDeed = ({ kind }: Line): boolean => kind === 'played' || kind === 'changed'
export const isTakenBack = ({ kind }: Line): boolean => kind === 'undone' || kind === 'redone'

/** The sides with the one that has every change in it marked, or else with that one added. */
export function withSum(stated: Sides, sum: Side, isSum: (side: Side) => boolean): Sides {
  if (!stated.some(isSum)) return [...stated, sum]
  return stated.length > 1 ? stated.map((side) => (isSum(side) ? { ...side, allSpent: sum.allSpent } : side)) : stated
}

export const sumFirst = (sides: Sides): Sides => [...sides].sort((a, b) => Number(!a.allSpent) - Number(!b.allSpent))

/** Gold is spent in hundredths, which a binary sum misses by a hair. */
export const exact = (sum: number): number => Number(sum.toFixed(6))
