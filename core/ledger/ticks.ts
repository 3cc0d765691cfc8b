import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import { movedCopy } from '../rules/part-keys'
import { requireCopy } from './copies'
import { openBuildOf } from './device'
import { append, factsToSet, type Stamp } from './entries'
import { tickable, ticksText } from './tick-rows'

/** Has `count` boxes of one row ticked. The line is the GM's, since the row may be secret. */
export function tickBoxes(library: Library, serial: string, key: string, count: number, stamp: Stamp): Change[] {
  const copy = requireCopy(library, serial)
  const rows = tickable(library, copy)
  const row = rows.find((each) => each.key === key)
  const ticked = Math.max(0, Math.min(row?.boxes ?? 0, count))
  if (!row || ticked === row.ticked) return []
  const shown = rows.map((each) => ({ key: each.key, count: each === row ? ticked : each.ticked }))
  const ticks = shown.filter(({ count }) => count)
  const { state } = movedCopy({ ...copy, state: { ticks } }, openBuildOf(library, copy).toStored)
  const set = factsToSet(library, serial, { state: { ...copy.state, ticks: ticks.length ? state.ticks : undefined } })
  const text = `${ticksText({ ...row, ticked })}.`
  return append(library, serial, [{ kind: 'changed', text, set }], stamp)
}
