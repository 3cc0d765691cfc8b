import { InputError } from '../input-error'
import { own, sameJson } from '../json'
import { recordsOf, requireCopy } from '../ledger/copies'
import { append, factsToSet, type Stamp } from '../ledger/entries'
import { firstLine, newSerials, storeBuild } from '../ledger/issue'
import { buildOf } from '../library/builds/build-of'
import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import type { CopyValues } from '../model/copy'
import type { Outcome } from './outcome'
import type { ProcedureRequest } from './request'

export interface Recorded {
  serial: string
  changes: Change[]
}

const PLAYED = ['build', 'becoming', 'crew', 'owner', 'condition', 'uses', 'hitPoints', 'mishaps', 'state'] as const

/** All that a procedure reads and writes of a copy. The desk may check it out or renew it meanwhile. */
export const playedValues = (copy: CopyValues) =>
  Object.fromEntries(PLAYED.map((key) => [key, copy[key]])) as Pick<CopyValues, (typeof PLAYED)[number]>

const changedMeanwhile = (serial: string) =>
  new InputError(`${serial} was changed meanwhile. Close this, and start again.`)

function takeFromStocks(library: Library, { taken }: Outcome, label: string, stamp: Stamp): Change[] {
  return taken.flatMap(({ stock: { serial, key, amount: had }, amount, text }) => {
    const { state } = requireCopy(library, serial)
    if (own(state, key) !== had) throw changedMeanwhile(serial)
    const set = factsToSet(library, serial, { state: { ...state, [key]: had - amount || undefined } })
    const lines = [{ text, secret: true }, { kind: 'played', text: label, set } as const]
    return append(library, serial, lines, stamp)
  })
}

/**
 * The lines that record how a procedure ended, if it leaves a record. `library` is the library as it is by then, and
 * the request has it as the procedure began.
 */
export function recordOutcome(
  request: ProcedureRequest,
  outcome: Outcome,
  stamp: Stamp,
  library: Library = request.library,
): Recorded | undefined {
  const { procedure, serial } = request
  const { copy, told, target } = outcome
  if (outcome.leavesNoRecord) return undefined
  const besides = [
    ...(target ? storeBuild(library, target) : []),
    ...takeFromStocks(library, outcome, procedure.label, stamp),
  ]
  if (serial === undefined) {
    const build = buildOf(request.blueprint, request.library)
    const [fresh = ''] = newSerials(library, 1, stamp)
    const earlier = recordsOf(library, build.blueprint.id).length
    const lines = [firstLine(build, copy, `${procedure.label}: started.`, earlier), ...told]
    return {
      serial: fresh,
      changes: [...storeBuild(library, build), ...besides, ...append(library, fresh, lines, stamp)],
    }
  }
  const [then, now] = [request.library, library].map((each) => playedValues(requireCopy(each, serial)))
  if (!sameJson(then, now)) throw changedMeanwhile(serial)
  const changed = Object.entries(playedValues(copy)).filter(
    ([key, value]) => !sameJson(value, now?.[key as keyof typeof now]),
  )
  const set = factsToSet(library, serial, Object.fromEntries(changed))
  const played = Object.keys(set).length ? [{ kind: 'played', text: procedure.label, set } as const] : []
  return { serial, changes: [...besides, ...append(library, serial, [...told, ...played], stamp)] }
}
