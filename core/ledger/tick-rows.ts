import type { Audience } from '../library/assessment/assess'
import type { Library } from '../library/library'
import { readStored } from '../library/stored-values'
import type { BuiltCopy } from '../model/copy'
import type { Tracker } from '../rules/presentation'
import { assessIfKnown } from './device'
import { openCopy } from './open-copy'

export type Tickable = Tracker & { key: string }

/** A copy's rows of boxes that are ticked by hand. */
export function tickable(library: Library, stored: BuiltCopy, audience?: Audience): Tickable[] {
  // The Ledger asks this of every row, and most rule sets have none.
  if (!assessIfKnown(library, stored)?.ruleSet?.fields.copy.ticks) return []
  const { ruleSet, device, copy } = assessIfKnown(library, stored, audience) ?? {}
  if (!ruleSet || !device || !copy || !readStored(ruleSet.fields.copy, copy.state).values) return []
  const { trackers } = ruleSet.present(device, openCopy(ruleSet, copy))
  return trackers.filter((tracker): tracker is Tickable => tracker.key !== undefined)
}

export const ticksText = ({ label, ticked, boxes }: Tracker): string =>
  `${label || 'Boxes'}: ${ticked} of ${boxes} ticked`
