import type { Line } from '../../model/ledger'
import { registryOf } from '../library'
import { STATE } from './facts'
import { exact, isDeed, isPlayed, isTakenBack, sumFirst, withSum, type Forks, type Reckoning, type Side } from './forks'

export const isCommonCount = (fact: string): fact is 'uses' | 'hitPoints' => fact === 'uses' || fact === 'hitPoints'

// By name alone, since a history is read without its blueprint.
const READINGS = new Set(registryOf({}).all.flatMap(({ readings = [] }) => readings.map((key) => STATE + key)))

/** Whether the fact is part of a rule set's own state in which changes add up. */
export const isTallied = (fact: string): boolean => fact.startsWith(STATE) && !READINGS.has(fact)

/** A rule set's own count has no fact at 0. */
export function countIn(fact: string, value: unknown): number {
  if (typeof value === 'number') return isCommonCount(fact) || isTallied(fact) ? value : NaN
  return value === null && isTallied(fact) ? 0 : NaN
}

/** For a fact that is one number. */
export function countReckoning(fact: string, forks: Forks): Reckoning {
  // A tally's gains add up, as days of study do. Other counts rise by being restored, and twice restored is once.
  const isTally = !isCommonCount(fact)
  const countOf = (line: Line) => countIn(fact, line.set?.[fact])
  /** Below 0 where more was taken than it had. */
  const balanceOf = ({ value, allSpent }: Side) => countIn(fact, value) - (allSpent?.short ?? 0)
  const valueOf = (balance: number) => (balance > 0 ? balance : isTally ? null : 0)
  const sumOf = (balance: number, line: string): Side => ({
    value: valueOf(balance),
    line,
    allSpent: { short: Math.max(0, -balance) },
  })

  /** How much the line took from what its writer saw. */
  function fallOf(line: Line): number {
    const before = forks.seen.get(line)?.[0]
    return (before ? countIn(fact, before.value) : isTally ? 0 : NaN) - countOf(line) || 0
  }
  const isSpending = (line: Line) => isDeed(line) && fallOf(line) > 0
  const isGain = (line: Line) => isTally && isPlayed(line) && fallOf(line) < 0
  const addsUp = (line: Line) =>
    isTally
      ? isDeed(line) || isTakenBack(line)
      : isSpending(line) || line.kind === (fallOf(line) < 0 ? 'undone' : 'redone')

  return {
    together(heads, stated, sidesAfter) {
      if (heads.some((line) => Number.isNaN(countOf(line)))) return stated
      const highest = heads.reduce((top, line) => (countOf(line) > countOf(top) ? line : top))
      const unsettled = sidesAfter(highest).find(({ allSpent }) => allSpent)
      const unseen = forks.unseenBy(highest, heads)
      const deeds = unseen.filter((line) => isSpending(line) || isGain(line))
      const start = unsettled ? balanceOf(unsettled) : countOf(highest)
      const left = exact(unseen.filter(addsUp).reduce((rest, line) => rest - fallOf(line), start))
      const line = deeds[0]?.id ?? unsettled?.line
      if (!line) return stated
      const sum = sumOf(left, line)
      // Where each spent the last of it they agree, and yet the shortfall is news.
      const isSum = ({ value }: Side) => value === sum.value && (stated.length > 1 || left >= 0)
      const sides = withSum(stated, sum, isSum)
      // Two uses in play are two. A count that was typed twice may tell of one.
      const isInUse = !isTally && deeds.every(isPlayed) && heads.every((head) => countOf(head) >= left)
      return isInUse ? sumFirst(sides) : sides
    },
    carry(line, side) {
      // A tally that falls to nothing has been cleared, whatever it was.
      const isStep = isPlayed(line) && (isTally ? countOf(line) > 0 : isSpending(line))
      const left = exact(balanceOf(side) - fallOf(line))
      if (!isStep || Number.isNaN(left)) return undefined
      return side.allSpent ? sumOf(left, side.line) : { ...side, value: valueOf(left) }
    },
  }
}
