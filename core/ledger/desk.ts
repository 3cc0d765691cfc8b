import { own } from '../json'
import { assess, requirePriced } from '../library/assessment/assess'
import { buildOf } from '../library/builds/build-of'
import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import { headsOf } from '../library/record/fold'
import type { Draft } from '../library/record/lines'
import { plainSerial } from '../library/record/shelves'
import type { BuiltCopy } from '../model/copy'
import { displayName, type Blueprint } from '../model/library'
import { buildOfCopy, findCopy, isExpired, isValid, requireCopy, requireRecord } from './copies'
import { assessIfKnown, fullCounts } from './device'
import { amend, append, checkIn, checkOut, factsToSet, putBackInPlay, type Stamp } from './entries'
import { storeBuild } from './issue'
import { lookUp } from './look-up'
import { recordTags } from './printed-tags'
import { isMistyped } from './serial'
import { shownCopy } from './settle-copy'

export type Scanned<Holder> =
  | {
      verdict: 'good' | 'expired' | 'lost' | 'replaced' | 'voided'
      serial: string
      copy: BuiltCopy
      holders: [Holder, ...Holder[]]
      /** Nobody voided it: the step that recorded it was undone. It can be recorded again. */
      isTakenBack: boolean
    }
  | { verdict: 'unrecorded'; serial: string; blueprint: Blueprint; holder: Holder }
  /** With a serial, it could be a real tag. */
  | { verdict: 'unknown' | 'mistyped'; serial?: string }
export type Verdict = Scanned<unknown>['verdict']

/** As its tag has it, if it is a serial of either version. */
export function spelledSerial(typed: string): string | undefined {
  const plain = plainSerial(typed)
  const [, first, second, number] = /^GW([\dA-Z]{4})([\dA-Z]{4})0*([1-9]\d{0,5})$/.exec(plain) ?? []
  if (number) return `GW-${first}-${second}-${number.padStart(2, '0')}`
  const [, left, right] = /^(.{5})(.{5})$/.exec(plain) ?? []
  return left && !isMistyped(plain) ? `${left}-${right}` : undefined
}

function isTakenBack(library: Library, { serial, standing }: BuiltCopy): boolean {
  const record = requireRecord(library, serial)
  const isUndone = ({ kind }: { kind?: string }) => kind === 'undone'
  return (
    standing === 'voided' &&
    !record.history.some(({ kind }) => kind === 'voided') &&
    Boolean(headsOf(record).get('standing')?.every(isUndone))
  )
}

/** Records a tag that is in somebody's hand, so its next print is a reprint. One that was taken back starts afresh. */
export function recordTag(library: Library, blueprint: Blueprint, serial: string, stamp: Stamp): Change[] {
  const copy = findCopy(library, serial)
  if (!copy || !isTakenBack(library, copy))
    return recordTags(library, { issued: [{ id: blueprint.id, orders: [{ serial }] }], recorded: [] }, stamp)
  if (buildOfCopy(library, copy)?.blueprint.id === blueprint.id) return putBackInPlay(library, serial, stamp)
  const { ruleSet, device } = requirePriced(assess(blueprint, library))
  const build = buildOf(blueprint, library)
  const { uses, hitPoints } = ruleSet.newCopy(device)
  const fresh = { condition: 'working', standing: 'in-play', uses, hitPoints, state: {} } as const
  const set = factsToSet(library, serial, { ...fresh, mishaps: [], build: build.id })
  const text = `Recorded again, as ${displayName(blueprint)}.`
  return [...storeBuild(library, build), ...append(library, serial, [{ kind: 'found', text, set }], stamp)]
}

/** What a tag is, by the first of these libraries that has its copy. */
export function scan<Holder extends { library: Library }>(
  all: readonly Holder[],
  typed: string,
  today: string,
): Scanned<Holder> {
  const results = all.map((holder) => ({ holder, ...lookUp(holder.library, typed) }))
  const [found, ...others] = results
    .filter((result) => result.status === 'found')
    .map((result) => ({ ...result, isTakenBack: isTakenBack(result.holder.library, result.copy) }))
    .sort((a, b) => Number(a.isTakenBack) - Number(b.isTakenBack))
  if (found) {
    const [{ serial }, copy] = [found, shownCopy(found.holder.library, found.copy)]
    const verdict = copy.standing !== 'in-play' ? copy.standing : isExpired(copy, today) ? 'expired' : 'good'
    const more = others.flatMap((other) => (other.isTakenBack ? [] : other.holder))
    return { verdict, serial, copy, holders: [found.holder, ...more], isTakenBack: found.isTakenBack }
  }
  const old = results.find((result) => result.status === 'unrecorded')
  if (old) return { ...old, verdict: 'unrecorded' }
  const serial = spelledSerial(typed)
  return { verdict: !serial && isMistyped(typed) ? 'mistyped' : 'unknown', serial }
}

export type DeskAction = 'out' | 'in' | 'break' | 'repair' | 'renew' | 'found'

/** What a renewal sets. Without an event, the copy keeps its own. */
export interface Renewal {
  expires: string
  event?: string
  /** Spent uses come back, where the copy's rules leave that to a referee. */
  withUses?: boolean
}

export interface DeskResult {
  text: string
  changes: Change[]
  isRefused?: true
  /** It was so already in this library. */
  isRestated?: true
}

/** Another desk may know otherwise. Only if these are written down too can a merge tell that the two disagree. */
const RESTATED = {
  out: { kind: 'checked-out', text: 'Checked out, though it was not in here.', set: { out: true } },
  in: { kind: 'checked-in', text: 'Checked in, though it was not out here.', set: { out: null } },
  break: { kind: 'changed', text: 'Broken, as it already was here.', set: { condition: 'broken' } },
  repair: { kind: 'changed', text: 'Repaired, though it was not broken here.', set: { condition: 'working' } },
} satisfies Partial<Record<DeskAction, Draft>>

/** Each action names a state and never toggles, so doing it twice leaves the copy as once does. */
export function actAtDesk(
  library: Library,
  serial: string,
  action: DeskAction,
  { today, renewal }: { today: string; renewal?: Renewal },
  stamp: Stamp,
): DeskResult {
  const copy = shownCopy(library, requireCopy(library, serial))
  const result = (changes: Change[], done: string, already: string): DeskResult => {
    if (changes.length) return { changes, text: done }
    const line = own<Draft>(RESTATED, action)
    return { changes: append(library, serial, line ? [line] : [], stamp), text: already, isRestated: true }
  }
  const refuse = (reason: string): DeskResult => ({ changes: [], text: reason, isRefused: true })
  const { standing, condition } = copy

  // A tag that is no good can still be handed in.
  if (action === 'in') return result(checkIn(library, serial, stamp), 'Checked in', 'Already in')
  if (!isValid(copy)) return refuse(`Refused: it is ${standing}`)
  if (action === 'found') return result(putBackInPlay(library, serial, stamp), 'Back in play', 'Already in play')
  if (standing === 'lost') return refuse('Refused: it is lost')
  if (action === 'out') {
    if (isExpired(copy, today)) return refuse('Refused: renew it first')
    if (condition === 'destroyed') return refuse('Refused: it is destroyed')
    return result(checkOut(library, serial, stamp), 'Checked out', 'Already out')
  }
  if (action === 'renew') {
    if (!renewal || renewal.expires < today) return refuse('Refused: set a date to renew until')
    const { expires, event = copy.event } = renewal
    const isRefilled = renewal.withUses && assessIfKnown(library, copy)?.ruleSet?.renewsUses
    const uses = (isRefilled ? fullCounts(library, copy).uses : undefined) ?? copy.uses
    const values = { expires, event, ...(uses !== copy.uses && { uses }) }
    const text = `Renewed until ${expires}${'uses' in values ? ', with all its uses' : ''}`
    return result(amend(library, serial, values, stamp), text, 'Already renewed')
  }
  if (condition !== 'working' && condition !== 'broken') return refuse(`Refused: it is ${condition}`)
  if (action === 'break')
    return result(amend(library, serial, { condition: 'broken' }, stamp), 'Broken', 'Already broken')
  if (condition === 'working') return result([], '', 'Already working')
  // Nothing works with no hit points.
  const hitPoints = copy.hitPoints === 0 ? (fullCounts(library, copy).hitPoints ?? 0) : copy.hitPoints
  // A player may be reading, so a secret mishap is not counted.
  const left = copy.mishaps?.some(({ secret }) => !secret) ? ', but for its mishaps' : ''
  return result(amend(library, serial, { condition: 'working', hitPoints }, stamp), `Repaired${left}`, '')
}
