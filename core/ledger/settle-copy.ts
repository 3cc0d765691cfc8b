import { sameJson } from '../json'
import type { Library } from '../library/library'
import { isCommonCount } from '../library/record/counts'
import { readStored } from '../library/stored-values'
import type { BuiltCopy, CopyValues } from '../model/copy'
import { movedCopy } from '../rules/part-keys'
import type { CopyOf, Device, RuleSet } from '../rules/rule-set'
import { buildOfCopy, requireCopy } from './copies'
import { assessCopy, openBuildOf } from './device'
import { closeCopy, openCopy } from './open-copy'

const atMost = (left?: number, full?: number) => (left === undefined ? undefined : Math.min(left, full ?? left))

/** Brings a copy's counts within range, and gives them their effect. `before` is the copy before an edit by hand. */
export function settleCopy(ruleSet: RuleSet, device: Device, copy: CopyOf, before: CopyOf = copy): CopyOf {
  const full = ruleSet.newCopy(device)
  const settled = { ...copy, hitPoints: atMost(copy.hitPoints, full.hitPoints) }
  // To call it working again is to say that it has been mended.
  if (copy.condition === 'working' && before.condition !== 'working' && before.hitPoints === 0 && !copy.hitPoints)
    settled.hitPoints = full.hitPoints
  ruleSet.settle?.(device, settled, before)
  return settled
}

const SETTLED = ['condition', 'uses', 'hitPoints', 'mishaps', 'state'] as const

/** Nothing follows from a count that is still in dispute, unless it follows from every side. */
const bestOfDisputed = ({ clashes }: BuiltCopy): Partial<CopyValues> =>
  Object.fromEntries(
    clashes
      .filter(({ fact }) => isCommonCount(fact))
      .map(({ fact, sides }) => [fact, Math.max(...sides.map(({ value }) => Number(value)))]),
  )

/** Values that are set by hand, with what follows from them by the copy's rules. */
export function withConsequences(library: Library, serial: string, values: Partial<CopyValues>): Partial<CopyValues> {
  const stored = requireCopy(library, serial)
  if (!SETTLED.some((key) => key in values) || !buildOfCopy(library, stored)) return values
  const { ruleSet, device, copy: before } = assessCopy(library, stored)
  const { toShown, toStored } = openBuildOf(library, stored)
  const edited = movedCopy({ ...stored, ...bestOfDisputed(stored), ...values }, toShown)
  // A record that is wrong must stay open to correction.
  if (!ruleSet || !device || !readStored(ruleSet.fields.copy, edited.state).values) return values
  const isReadable = readStored(ruleSet.fields.copy, before.state).values
  const old = openCopy(ruleSet, isReadable ? before : edited)
  const typed = openCopy(ruleSet, edited)
  if ('uses' in values) typed.uses = atMost(typed.uses, ruleSet.newCopy(device).uses)
  const settled = settleCopy(ruleSet, device, typed, old)
  const [plain, after] = [openCopy(ruleSet, edited), settled].map((each) =>
    movedCopy(closeCopy(ruleSet, edited, each), toStored),
  )
  const followed = SETTLED.flatMap((key) =>
    sameJson(plain?.[key], after?.[key]) ? [] : [[key, after?.[key]] as const],
  )
  return { ...values, ...Object.fromEntries(followed) }
}

/** While a count is in dispute, the condition on screen and on paper follows the value in use, as it does in play. */
export function shownCopy(library: Library, copy: BuiltCopy): BuiltCopy {
  const disputed = copy.clashes.flatMap(({ fact }) => (isCommonCount(fact) ? [[fact, copy[fact]] as const] : []))
  if (!disputed.length) return copy
  const { condition = copy.condition } = withConsequences(library, copy.serial, Object.fromEntries(disputed))
  return condition === copy.condition ? copy : { ...copy, condition }
}
