import { fingerprint } from '../../fingerprint'
import { canonicalText, compareText, own, sameJson, type JsonRecord } from '../../json'
import { finish, type LongWork } from '../../long-work'
import type { Build, CopyRecord, Ledger, Line } from '../../model/ledger'
import { EMPTY_LEDGER, findBuild, placing, recordOf } from './shelves'

/*
 * Every way of combining two ledgers is this union. It gives the same result in any order and when repeated, and it
 * hands back the very object that it was given when there is nothing to add.
 */

const BUILD_ID_LENGTH = 16
export const buildId = ({ id, hidden, ...content }: Omit<Build, 'id'> & { id?: string }): string =>
  fingerprint(content, BUILD_ID_LENGTH)

const wording = ({ secret, ...line }: Line) => canonicalText(line)
const isOrigin = ({ kind, playersCopy }: Line) => !playersCopy && (kind === 'issued' || kind === 'carried-over')

/** A line that was reworded by hand is kept beside its original. One that was made secret anywhere is secret. */
export function inOrder(lines: readonly Line[]): Line[] {
  const kept = lines.some(isOrigin) ? lines.filter(({ playersCopy }) => !playersCopy) : [...lines]
  const openness = ({ secret }: Line) => (secret ? 0 : secret === undefined ? 1 : 2)
  const compare = (a: Line, b: Line) => compareText(a.id, b.id) || compareText(wording(a), wording(b))
  kept.sort((a, b) => compare(a, b) || openness(a) - openness(b))
  return kept.filter((line, index) => !index || compare(kept[index - 1] as Line, line))
}

/** The lines of `theirs` that `mine` does not have just so. */
function linesBeyond(mine: CopyRecord, theirs: CopyRecord): Line[] {
  const known = new Map(mine.history.map((line) => [line.id, line]))
  return theirs.history.filter((line) => !sameJson(known.get(line.id), line))
}

const greater = <T>(a: T, b: T): T => (canonicalText(a) >= canonicalText(b) ? a : b)

export function joinRecords(mine: CopyRecord | undefined, theirs: CopyRecord): CopyRecord {
  if (!mine || mine === theirs) return theirs
  const { serial, history, ...unknown } = theirs
  const fresh = linesBeyond(mine, theirs)
  const others = Object.entries<unknown>(unknown).map(([key, value]) => {
    const held = own(mine as unknown as JsonRecord, key)
    return [key, held === undefined ? value : greater(held, value)] as const
  })
  const lines = fresh.length ? inOrder([...mine.history, ...fresh]) : mine.history
  const joined = { ...mine, ...Object.fromEntries(others), history: lines }
  return sameJson(joined, mine) ? mine : joined
}

/** Two builds with one id differ only in `hidden`, unless one was edited by hand. Then the true one stays. */
function joinBuilds(mine: Build | undefined, theirs: Build): Build {
  if (!mine || sameJson(mine, theirs)) return mine ?? theirs
  const [a, b] = [mine, theirs].map((build) => ({ ...build, hidden: undefined })) as [Build, Build]
  const content = [a, b].find((build) => buildId(build) === build.id) ?? greater(a, b)
  const hidden = [...new Set([...(mine.hidden ?? []), ...(theirs.hidden ?? [])])].sort()
  const joined = { ...content, hidden: hidden.length ? hidden : undefined }
  return sameJson(joined, mine) ? mine : joined
}

export interface Additions {
  builds: readonly Build[]
  /** Each has its lines in order, though it may have only some of them. */
  records: readonly CopyRecord[]
}

export const withAdded = (...wanted: Parameters<typeof adding>): Ledger => finish(adding(...wanted))

export function* adding(ledger: Ledger = EMPTY_LEDGER, { builds, records }: Additions): LongWork<Ledger> {
  const [newBuilds, newRecords] = [new Map<string, Build>(), new Map<string, CopyRecord>()]
  for (const build of builds) {
    const old = newBuilds.get(build.id) ?? findBuild(ledger, build.id)
    const joined = joinBuilds(old, build)
    if (joined !== old) newBuilds.set(build.id, joined)
  }
  for (const record of records) {
    const old = newRecords.get(record.serial) ?? recordOf(ledger, record.serial)
    const joined = joinRecords(old, record)
    if (joined !== old) newRecords.set(record.serial, joined)
    yield
  }
  return yield* placing(ledger, newRecords.values(), [...newBuilds.values()])
}

export const additionsFrom = (mine?: Ledger, theirs?: Ledger): Additions => finish(findingAdditions(mine, theirs))

/** What `theirs` would add to `mine`. It does not look into what the two share. */
export function* findingAdditions(mine: Ledger = EMPTY_LEDGER, theirs: Ledger = EMPTY_LEDGER): LongWork<Additions> {
  const builds = Object.values(mine.builds === theirs.builds ? {} : theirs.builds).filter((build) => {
    const old = findBuild(mine, build.id)
    return joinBuilds(old, build) !== old
  })
  const records: CopyRecord[] = []
  for (const [place, shelf] of Object.entries(theirs.shelves)) {
    if (shelf === mine.shelves[place]) continue
    const held = new Map(mine.shelves[place]?.map((record) => [record.serial, record]))
    for (const record of shelf) {
      const old = held.get(record.serial)
      if (!old) records.push(record)
      else if (joinRecords(old, record) !== old) records.push({ ...record, history: linesBeyond(old, record) })
      if (old !== record) yield
    }
  }
  return { builds, records }
}

export const isEmpty = ({ builds, records }: Additions): boolean => !builds.length && !records.length

export const joinLedgers = (mine?: Ledger, theirs?: Ledger): Ledger | undefined =>
  mine && theirs ? withAdded(mine, additionsFrom(mine, theirs)) : (mine ?? theirs)
