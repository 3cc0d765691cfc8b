import { sameJson } from '../../json'
import type { Line } from '../../model/ledger'
import { countIn, countReckoning, isTallied } from './counts'
import { Forks, isDeed, isTakenBack, type Sides } from './forks'
import { isRows, rowReckoning } from './row-counts'

/* A line says what a count has come to, so two machines that each change it may agree and both be wrong. */

/** The lines of one action share a step and a tag. */
const actionOf = ({ id }: Line) => id.split('-', 2).join()

const isUnforked = (lines: readonly Line[]) =>
  lines.every(({ after }, index) => !index || after?.includes(lines[index - 1]?.id ?? ''))

/**
 * The sides of a fact, with one more if machines that had not met each changed its counts: what it comes to if every
 * change counts. Play that goes on before the clash is settled moves every side. `stated` gives the values of lines.
 */
export function withAllSpent(
  history: readonly Line[],
  fact: string,
  heads: readonly Line[],
  stated: (lines: readonly Line[]) => Sides,
): Sides {
  const isCount = (line: Line) => !Number.isNaN(countIn(fact, line.set?.[fact]))
  const mayCount = isTallied(fact) || heads.some(isCount)
  if (!mayCount || (heads.length < 2 && !heads.some(isDeed))) return stated(heads)
  const setters = history.filter(({ set }) => set && fact in set)
  if (isUnforked(setters)) return stated(heads)

  const forks = new Forks(setters)
  const reckoning = (setters.some(({ set }) => isRows(set?.[fact])) ? rowReckoning : countReckoning)(fact, forks)

  /** An undo brings a clash back by a line for each side. The first stands for them all. */
  const broughtBack = new Map<Line, Sides>()
  function bringBack(first: Line): void {
    const lines = setters.filter((line) => actionOf(line) === actionOf(first))
    const values = lines.map(({ set }) => set?.[fact])
    const isTheClash = (sides: Sides) =>
      sameJson(
        sides.map(({ value }) => value),
        values,
      )
    const clash = lines.length > 1 && [...forks.seen.values()].reverse().find(isTheClash)
    if (!clash) return
    broughtBack.set(first, clash)
    for (const line of lines.slice(1)) forks.drop(line)
  }

  const sidesAfter = (line: Line) => broughtBack.get(line) ?? carriedBy(line)
  function carriedBy(line: Line): Sides {
    const [inUse, ...others] = forks.seen.get(line) ?? []
    const moved = others.flatMap((side) => reckoning.carry(line, side) ?? [])
    const own = stated([line]).map((side) => (inUse?.allSpent ? { ...side, allSpent: { short: 0 } } : side))
    const sides = [...own, ...moved].filter(
      (side, index, all) => all.findIndex(({ value }) => sameJson(value, side.value)) === index,
    )
    return sides.length > 1 ? sides : stated([line])
  }
  function sidesAt(lines: readonly Line[]): Sides {
    const [first, second] = lines
    return second ? reckoning.together(lines, stated(lines), sidesAfter) : first ? sidesAfter(first) : []
  }

  for (const line of setters) {
    if (!forks.has(line)) continue
    forks.seen.set(line, sidesAt(forks.parentsOf(line)))
    if (isTakenBack(line)) bringBack(line)
  }
  return sidesAt(heads.filter(forks.has))
}
