import { InputError } from '../input-error'
import { compareText } from '../json'
import { buildsHolding } from '../library/builds/build-index'
import type { Library } from '../library/library'
import { buildIdOf, isStruck, stateOf } from '../library/record/fold'
import { allRecords, findBuild, recordOf } from '../library/record/shelves'
import { finish, flatMapping, sorting, type LongWork } from '../long-work'
import { memoByIdentity } from '../memo'
import type { BuiltCopy } from '../model/copy'
import type { Build, CopyRecord, Ledger, Line, LineKind } from '../model/ledger'
import { quote } from '../text/format'

/* Reading the ledger. A copy that has not changed is the same object each time, so results can be kept by identity. */

/** By its exact serial. `lookUp` takes one as people type it. */
export function findCopy(library: Library, serial: string | undefined): BuiltCopy | undefined {
  const record = serial === undefined ? undefined : recordOf(library.ledger, serial)
  return record && stateOf(record)
}

export function requireRecord(library: Library, serial: string): CopyRecord {
  const record = recordOf(library.ledger, serial)
  if (record) return record
  throw new InputError(`The library has no built copy with the serial ${quote(serial)}.`)
}

export const requireCopy = (library: Library, serial: string): BuiltCopy => stateOf(requireRecord(library, serial))

export const allCopies = (library: Library): BuiltCopy[] => allRecords(library.ledger).map(stateOf)

/** What it was built to. Its `blueprint` has the id and the name that the blueprint had then. */
export const buildOfCopy = (library: Library, { build }: BuiltCopy): Build | undefined =>
  findBuild(library.ledger, build)

const byBuild = memoByIdentity((shelf: readonly CopyRecord[]) => {
  const index = new Map<string | undefined, CopyRecord[]>()
  for (const record of shelf) {
    const id = buildIdOf(record)
    if (!index.get(id)?.push(record)) index.set(id, [record])
  }
  return index
})

const NONE: readonly never[] = []
const numberOf = ({ history }: CopyRecord) => history[0]?.number ?? 0
const listsIn = memoByIdentity((_ledger: Ledger) => new Map<string, readonly CopyRecord[]>())

/** A blueprint's copies as they are stored, in the order of their issue. The blueprint may have been deleted. */
export const recordsOf = (library: Library, blueprintId: string): readonly CopyRecord[] =>
  finish(listingRecords(library, blueprintId))

export function* listingRecords({ ledger }: Library, blueprintId: string): LongWork<readonly CopyRecord[]> {
  const builds = buildsHolding(ledger, blueprintId).filter(({ blueprint }) => blueprint.id === blueprintId)
  if (!ledger || !builds.length) return NONE
  const known = listsIn(ledger).get(blueprintId)
  if (known) return known
  const found = yield* flatMapping(Object.values(ledger.shelves), (shelf) =>
    builds.flatMap(({ id }) => byBuild(shelf).get(id) ?? []),
  )
  const list = yield* sorting(found, (a, b) => numberOf(a) - numberOf(b) || compareText(a.serial, b.serial))
  listsIn(ledger).set(blueprintId, list)
  return list
}

const statesOf = memoByIdentity((records: readonly CopyRecord[]): readonly BuiltCopy[] => records.map(stateOf))

/** Whatever their standing. */
export const copiesOf = (library: Library, blueprintId: string): readonly BuiltCopy[] =>
  statesOf(recordsOf(library, blueprintId))

/** Its tag is still good if it turns up: it has been neither voided nor replaced. */
export const isValid = ({ standing }: BuiltCopy): boolean => standing === 'in-play' || standing === 'lost'

const validOnes = memoByIdentity((copies: readonly BuiltCopy[]): readonly BuiltCopy[] => copies.filter(isValid))

export const validCopiesOf = (library: Library, blueprintId: string): readonly BuiltCopy[] =>
  validOnes(copiesOf(library, blueprintId))

/** `today` is as 2027-06-30. A copy is good to the end of the day on which it expires. */
export const isExpired = ({ expires }: BuiltCopy, today: string): boolean => expires !== undefined && expires < today

export const copiesWithClashes = (library: Library): BuiltCopy[] =>
  allCopies(library).filter(({ clashes }) => clashes.length)

/** These hold facts, and tell a reader nothing that the lines around them do not. */
const UNTOLD: readonly (string | undefined)[] = ['played', 'carried-over', 'struck'] satisfies LineKind[]

/** All that has happened to a copy, oldest first, for the GM to read. */
export function historyOf(library: Library, serial: string): (Line & { isStruck: boolean })[] {
  const record = requireRecord(library, serial)
  return record.history.flatMap((line) =>
    UNTOLD.includes(line.kind) ? [] : { ...line, isStruck: isStruck(record, line) },
  )
}

export const wasPrinted = (library: Library, serial: string): boolean =>
  requireRecord(library, serial).history.some(({ kind }) => kind === 'printed')
