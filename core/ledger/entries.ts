import type { Random } from '../dice/random'
import { InputError } from '../input-error'
import { own, sameJson } from '../json'
import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import { changedFacts, factsOf, MISHAP, STATE, STRUCK, valuesOf } from '../library/record/facts'
import { headsOf, sidesOf } from '../library/record/fold'
import { lineFault, nextLines, type Draft } from '../library/record/lines'
import { recordOf } from '../library/record/shelves'
import type { CommonFacts, CopyValues } from '../model/copy'
import type { Facts, LineKind } from '../model/ledger'
import { findCopy, isValid, requireCopy, requireRecord, wasPrinted } from './copies'
import { describeFacts } from './describe'
import { randomCharacters } from './serial'
import { withConsequences } from './settle-copy'

/*
 * Writing in the ledger. Each function gives the changes for one copy, and none where the copy is so already. Apply
 * one action on a copy before working out the next: two from the same library are as two from different machines.
 */

/** What core cannot supply itself. */
export interface Stamp {
  /** Serials and the ids of lines come from it, so outside a test it must be the system's own randomness. */
  random: Random
  /** Only ever shown. */
  date?: string
  /** Goes in the ids of the lines, for a caller that must know them again. It comes from `newTag`. */
  tag?: string
}

const TAG_LENGTH = 6
export const newTag = (random: Random): string => randomCharacters(random, TAG_LENGTH).toLowerCase()

/** The one way to add lines. The functions below are made of it. */
export function append(
  library: Library,
  serial: string,
  drafts: readonly Draft[],
  { random, date, tag }: Stamp,
): Change[] {
  if (!drafts.length) return []
  const dated = drafts.map((draft) => ({ date, ...draft }))
  const lines = nextLines(recordOf(library.ledger, serial), dated, tag ?? newTag(random))
  const fault = lines.map((line) => lineFault(line, [])).find(Boolean)
  if (fault) throw new InputError(`That cannot be recorded for ${serial}. ${fault}`)
  return [{ op: 'append', serial, lines }]
}

/** The facts to set for a copy to have these values. Naming a common fact that clashes settles it. */
export function factsToSet(library: Library, serial: string, values: Partial<CopyValues>): Facts {
  const copy = requireCopy(library, serial)
  const [before, after] = [factsOf(copy), factsOf({ ...copy, ...values })]
  const settled = copy.clashes.flatMap(({ fact }) =>
    fact in values ? [[fact, own(after, fact) ?? null] as const] : [],
  )
  const changed = changedFacts(before, after)
  const mishapsIn = (facts: Facts) => Object.keys(facts).filter((fact) => fact.startsWith(MISHAP))
  // Mishaps are numbered as they are listed, and a merge can leave a gap in their stored numbers.
  if (mishapsIn(changed).length) {
    const record = requireRecord(library, serial)
    for (const fact of mishapsIn({ ...Object.fromEntries(headsOf(record)), ...after })) {
      const value = own(after, fact) ?? null
      if (!sameJson(sidesOf(record, fact)[0]?.value ?? null, value)) changed[fact] = value
    }
  }
  return { ...changed, ...Object.fromEntries(settled) }
}

function setValues(
  library: Library,
  serial: string,
  values: Partial<CopyValues>,
  stamp: Stamp,
  { kind, text }: { kind: LineKind; text?: string },
): Change[] {
  const set = factsToSet(library, serial, values)
  if (!Object.keys(set).length) return []
  return append(library, serial, [{ kind, text: text ?? describeFacts(library, serial, set), set }], stamp)
}

export type Details = Pick<CommonFacts, 'owner' | 'event' | 'expires'>

/** An emptied box is no value. */
export const trimmed = <Values extends object>(values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, typeof value === 'string' ? value.trim() || undefined : value]),
  ) as Values

/** Sets any of its details or its state: gives it away, renews, breaks or repairs it. `undefined` clears a value. */
export const amend = (
  library: Library,
  serial: string,
  values: Partial<Details & Pick<CopyValues, 'condition' | 'uses' | 'hitPoints' | 'mishaps' | 'state'>>,
  stamp: Stamp,
): Change[] =>
  setValues(library, serial, withConsequences(library, serial, trimmed(values)), stamp, { kind: 'changed' })

export function note(
  library: Library,
  serial: string,
  line: { text: string; secret?: boolean },
  stamp: Stamp,
): Change[] {
  requireRecord(library, serial)
  const text = line.text.trim()
  return append(library, serial, text ? [{ text, secret: line.secret || undefined }] : [], stamp)
}

/** Takes a line out of the log, and so out of every print and players' file. The history keeps it. */
export function strikeOut(library: Library, serial: string, lineId: string, stamp: Stamp): Change[] {
  if (sidesOf(requireRecord(library, serial), STRUCK + lineId)[0]?.value) return []
  return append(
    library,
    serial,
    [{ kind: 'struck', text: 'A line is struck out.', set: { [STRUCK + lineId]: true } }],
    stamp,
  )
}

export function requireValid(library: Library, serial: string): void {
  const copy = requireCopy(library, serial)
  if (!isValid(copy)) throw new InputError(`${serial} has been ${copy.standing}.`)
}

export function checkOut(library: Library, serial: string, stamp: Stamp): Change[] {
  requireValid(library, serial)
  return setValues(library, serial, { out: true }, stamp, { kind: 'checked-out', text: 'Checked out.' })
}

export const checkIn = (library: Library, serial: string, stamp: Stamp): Change[] =>
  setValues(library, serial, { out: false }, stamp, { kind: 'checked-in', text: 'Checked in.' })

export function lose(library: Library, serial: string, stamp: Stamp): Change[] {
  requireValid(library, serial)
  return setValues(library, serial, { standing: 'lost' }, stamp, { kind: 'lost', text: 'Lost.' })
}

export const voidCopy = (library: Library, serial: string, stamp: Stamp): Change[] =>
  setValues(library, serial, { standing: 'voided' }, stamp, { kind: 'voided', text: 'Voided.' })

/** For a copy that was lost and has turned up, or was voided or replaced by mistake. */
export const putBackInPlay = (library: Library, serial: string, stamp: Stamp): Change[] =>
  setValues(library, serial, { standing: 'in-play', replacedBy: undefined }, stamp, {
    kind: 'found',
    text: 'Back in play.',
  })

/** The first time is a print, and each later one a reprint. */
export function notePrinted(library: Library, serial: string, stamp: Stamp): Change[] {
  const draft: Draft = wasPrinted(library, serial)
    ? { kind: 'reprinted', text: 'Reprinted.' }
    : { kind: 'printed', text: 'Printed.' }
  return append(library, serial, [draft], stamp)
}

/** The facts from which others follow: nothing works at 0 hit points. */
const COUNTED = ['condition', 'uses', 'hitPoints']

/** Ends clashes. `choices` has, by fact, the value that is to stand: usually one of its `sides`. */
export function settle(library: Library, serial: string, choices: Facts, stamp: Stamp): Change[] {
  const copy = requireCopy(library, serial)
  const { clashes } = copy
  const clashing = clashes.filter(({ fact }) => Object.hasOwn(choices, fact))
  if (!clashing.length) return []
  const chosen: Facts = Object.fromEntries(clashing.map(({ fact }) => [fact, choices[fact] ?? null]))
  const counted = Object.entries(chosen).filter(([fact, value]) => COUNTED.includes(fact) && value !== null)
  const tracked = Object.keys(chosen).filter((fact) => fact.startsWith(STATE))
  const { state = {} } = valuesOf(new Map(Object.entries({ ...factsOf(copy), ...chosen })))
  const values = withConsequences(library, serial, { ...Object.fromEntries(counted), ...(tracked.length && { state }) })
  for (const fact of tracked) chosen[fact] = own(factsOf(values), fact) ?? null
  const follows = factsToSet(library, serial, values)
  // Its other clashes are still the referee's to settle.
  const undisputed = Object.entries(follows).filter(([key]) => !clashes.some(({ fact }) => fact === key))
  const set = { ...chosen, ...Object.fromEntries(undisputed) }
  const text = `Settled. ${describeFacts(library, serial, set)}`
  // Two desks each replaced it, and one prop cannot have two tags.
  const spare = (clashing.find(({ fact }) => fact === 'replacedBy')?.sides ?? []).flatMap(({ value }) => {
    const heir = value === chosen.replacedBy ? undefined : findCopy(library, String(value))
    return heir && isValid(heir) ? voidCopy(library, heir.serial, stamp) : []
  })
  return [...append(library, serial, [{ kind: 'settled', text, set }], stamp), ...spare]
}
