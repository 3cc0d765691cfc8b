import * as z from 'zod'
import type { LongWork } from '../../long-work'
import { buildSchema, copyRecordSchema, type Build, type CopyRecord, type Ledger, type Line } from '../../model/ledger'
import { factsFault, lineFault } from '../record/lines'
import { placing, recordOf } from '../record/shelves'
import { takeBack, takeBackOf, type TakeBack } from '../record/take-back'
import { inOrder, joinRecords, withAdded, type Additions } from '../record/union'
import { shapeFault } from '../shape-faults'

/** No change removes anything from the ledger. */
export type LedgerChange =
  /** Lines written here and now. The first lines under a serial make a copy. Undo takes back what they set. */
  | { op: 'append'; serial: string; lines: Line[] }
  | { op: 'take-back'; step: TakeBack }
  /** A copy's history, or part of it, from elsewhere. What happened there cannot be undone here. */
  | { op: 'copy'; record: CopyRecord }
  | { op: 'build'; build: Build }

const values = z.array(z.unknown())
const { serial } = copyRecordSchema.shape
const text = z.string().max(500)
const SHAPES = {
  append: z.object({ serial, lines: values.min(1) }),
  'take-back': z.object({
    step: z.object({
      serial,
      what: text,
      facts: z.array(z.object({ fact: z.string(), from: values, to: values })),
      isRedo: z.boolean().optional(),
      date: text.optional(),
    }),
  }),
  copy: z.object({ record: z.object({ serial, history: values }) }),
  build: z.object({ build: buildSchema }),
}

export const isLedgerChange = (change: unknown): change is LedgerChange =>
  Object.hasOwn(SHAPES, (change as { op?: string } | null)?.op ?? '')

export function ledgerChangeFault(change: LedgerChange): string | undefined {
  const fault = shapeFault(SHAPES[change.op], change)
  if (fault || change.op === 'build') return fault
  const faults =
    change.op === 'take-back'
      ? change.step.facts.flatMap(({ fact, to }) => to.map((value) => factsFault({ [fact]: value }, [])))
      : (change.op === 'append' ? change.lines : change.record.history).map((line) => lineFault(line, []))
  return faults.find(Boolean)
}

/** An undo whose reverse has fewer has left some as they were. */
export const factsTakenBack = (changes: readonly unknown[]): number =>
  changes.filter(isLedgerChange).reduce((sum, each) => sum + (each.op === 'take-back' ? each.step.facts.length : 0), 0)

export const additionChanges = ({ builds, records }: Additions): LedgerChange[] => [
  ...builds.map((build): LedgerChange => ({ op: 'build', build })),
  ...records.map((record): LedgerChange => ({ op: 'copy', record })),
]

export function* changingLedger(
  ledger: Ledger | undefined,
  changes: readonly LedgerChange[],
): LongWork<{ ledger: Ledger; undo: LedgerChange[] }> {
  const records = new Map<string, CopyRecord>()
  const builds: Build[] = []
  const steps: TakeBack[] = []
  const current = (serial: string) => records.get(serial) ?? recordOf(ledger, serial)
  const add = (record: CopyRecord) => {
    const old = current(record.serial)
    const joined = joinRecords(old, record)
    if (joined !== old) records.set(record.serial, joined)
    return joined
  }
  for (const change of changes) {
    yield
    if (change.op === 'build') builds.push(change.build)
    else if (change.op === 'copy') add(change.record)
    else if (change.op === 'append') {
      const before = current(change.serial)
      const after = add({ serial: change.serial, history: inOrder(change.lines) })
      if (after !== before) steps.push(takeBackOf(before, after, change.lines))
    } else {
      const record = current(change.step.serial)
      if (!record) continue
      const { lines, reverse } = takeBack(record, change.step)
      add({ serial: record.serial, history: lines })
      steps.push(reverse)
    }
  }
  return {
    ledger: yield* placing(withAdded(ledger, { builds, records: [] }), records.values(), []),
    undo: steps.reverse().flatMap((step) => (step.facts.length ? { op: 'take-back', step } : [])),
  }
}
