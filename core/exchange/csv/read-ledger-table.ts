import { InputError } from '../../input-error'
import { requireCopy, requireRecord } from '../../ledger/copies'
import { describeFacts } from '../../ledger/describe'
import { spelledSerial } from '../../ledger/desk'
import { append, factsToSet, type Stamp } from '../../ledger/entries'
import { issue } from '../../ledger/issue'
import { lookUp } from '../../ledger/look-up'
import { rowOf } from '../../ledger/rows'
import { applyChanges, type Change } from '../../library/edits/changes'
import type { Library } from '../../library/library'
import type { LongWork } from '../../long-work'
import type { CopyValues } from '../../model/copy'
import { displayName, type Blueprint } from '../../model/library'
import { fold, quote } from '../../text/format'
import type { Spreadsheet } from './grid'
import { AS_EXPORTED, LEDGER_COLUMNS, markOf } from './ledger-columns'
import { readingTable, type Row, type Table } from './table'

export interface CellEdit {
  heading: string
  from: string
  to: string
  /** The library's value has changed too, since the export. */
  overwrites: boolean
}

export interface LedgerImport {
  rows: { serial: string; device: string; isNew: boolean; edits: CellEdit[] }[]
  unchanged: number
  /** A sentence for each bad cell. With any, there are no changes. */
  faults: string[]
  /** The headings that it did not read. */
  ignored: string[]
  changes: Change[]
}

const KNOWN = ['serial', 'device', 'price', AS_EXPORTED, ...LEDGER_COLUMNS.map(({ heading }) => heading)].map(fold)

/** Reads rows one by one into a draft of the library, and gathers every fault on the way. */
class LedgerReader {
  readonly plan: LedgerImport
  private readonly rowOfSerial = new Map<string, number>()
  private byName?: Map<string, Blueprint[]>

  constructor(
    private library: Library,
    private readonly table: Table,
    private readonly stamp: Stamp,
  ) {
    const ignored = [...table.headings].flatMap(([key, heading]) => (KNOWN.includes(key) ? [] : heading))
    this.plan = { rows: [], unchanged: 0, faults: [], ignored, changes: [] }
  }

  read(row: Row): void {
    const found = this.cell(row, 'serial', (text) => this.identify(row, text))
    const isKnown =
      found && (!found.isNew || this.cell(row, 'device', (name) => this.record(found.serial, name, found.blueprint)))
    const cells = LEDGER_COLUMNS.map((column) =>
      this.cell(row, column.heading, (text) => ({
        value: text ? column.read(text, this.table.numberStyle) : undefined,
      })),
    )
    if (found && isKnown) this.compare(row, found, cells)
  }

  private cell<T>(row: Row, heading: string, read: (text: string) => T): T | undefined {
    try {
      return read(row.cells.get(fold(heading)) ?? '')
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.plan.faults.push(`Row ${row.number}, column ${quote(heading)}: ${error.message}`)
      return undefined
    }
  }

  private identify(row: Row, typed: string) {
    if (!typed) throw new InputError('It is empty. Issue new copies in the Ledger, and then export them.')
    const found = lookUp(this.library, typed)
    const serial = 'serial' in found ? found.serial : spelledSerial(typed)
    if (!serial) throw new InputError(`${quote(typed)} is mistyped, or is no serial.`)
    const earlier = this.rowOfSerial.get(serial)
    if (earlier) throw new InputError(`Row ${earlier} has ${serial} too.`)
    this.rowOfSerial.set(serial, row.number)
    return { serial, isNew: found.status !== 'found', blueprint: 'blueprint' in found ? found.blueprint : undefined }
  }

  private named(name: string): Blueprint {
    if (!this.byName) {
      this.byName = new Map()
      for (const blueprint of this.library.blueprints) {
        const key = fold(displayName(blueprint))
        if (!this.byName.get(key)?.push(blueprint)) this.byName.set(key, [blueprint])
      }
    }
    const [only, second] = (name && this.byName.get(fold(name))) || []
    if (second)
      throw new InputError(`Several devices are called ${quote(name)}. Rename one, or record the tag at the desk.`)
    if (!only) throw new InputError(`The serial is new here, and no device is called ${quote(name)}.`)
    return only
  }

  private record(serial: string, name: string, blueprint = this.named(name)): true {
    const { changes } = issue(this.library, blueprint, [{ serial }], this.stamp)
    this.plan.changes.push(...changes)
    this.library = applyChanges(this.library, changes).library
    return true
  }

  private compare(
    row: Row,
    { serial, isNew }: { serial: string; isNew: boolean },
    cells: ({ value: unknown } | undefined)[],
  ): void {
    const { library, plan } = this
    const copy = requireCopy(library, serial)
    const { device } = rowOf(library, requireRecord(library, serial))
    const [, owner, ...allMarks] = row.cells.get(fold(AS_EXPORTED))?.toLowerCase().split('.') ?? []
    // A row that was copied for another tag has that one's marks.
    const marks = !isNew && owner === markOf(serial) ? allMarks : []
    if (owner && !isNew && !marks.length)
      this.cell(row, AS_EXPORTED, () => {
        throw new InputError(
          `It belongs to another serial. Were only some columns sorted? If the row is right, clear this cell.`,
        )
      })
    const values: Partial<CopyValues> = {}
    const edits = LEDGER_COLUMNS.flatMap((column, at): CellEdit[] => {
      const { key, heading } = column
      const [cell, mark] = [cells[at], marks[at]]
      // Without a mark, nothing says that an empty cell was emptied.
      if (!cell || !this.table.headings.has(fold(heading)) || (cell.value === undefined && !mark)) return []
      const [from, to] = [column.write(copy), column.write({ [key]: cell.value })].map(String) as [string, string]
      if (to === from || markOf(to) === mark) return []
      this.cell(row, heading, () => {
        const reason =
          cell.value === undefined && column.isNeeded
            ? 'It cannot be emptied.'
            : column.refuses?.(cell.value, library, copy)
        if (reason) throw new InputError(reason)
        Object.assign(values, { [key]: cell.value }, key === 'standing' && { replacedBy: undefined })
      })
      return [{ heading, from, to, overwrites: mark !== undefined && markOf(from) !== mark }]
    })
    if (!edits.length && !isNew) return void plan.unchanged++
    plan.rows.push({ serial, device, isNew, edits })
    const set = factsToSet(library, serial, values)
    if (Object.keys(set).length)
      plan.changes.push(
        ...append(library, serial, [{ kind: 'changed', text: describeFacts(library, serial, set), set }], this.stamp),
      )
  }
}

/** What a spreadsheet of built copies would change. It never removes a copy, and leaves the columns that it lacks. */
export function* planLedgerImport(library: Library, source: Spreadsheet, stamp: Stamp): LongWork<LedgerImport> {
  const table = yield* readingTable(
    source,
    (cells) => cells.includes('serial') && cells.some((cell) => cell !== 'serial' && KNOWN.includes(cell)),
    'A spreadsheet of built copies needs the heading serial, and another such as owner.',
  )
  const reader = new LedgerReader(library, table, stamp)
  for (const row of table.rows) {
    reader.read(row)
    yield
  }
  return reader.plan.faults.length ? { ...reader.plan, changes: [] } : reader.plan
}
