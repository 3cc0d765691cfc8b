import Papa from 'papaparse'
import { InputError } from '../../input-error'
import { LIMITS } from '../../limits'
import type { LongWork } from '../../long-work'
import { fold, formatNumber, quote } from '../../text/format'
import { formulaFailed, refuseAny, type Fault } from './faults'
import { columnLetter, findGrid, LONGEST_HEADING, placeKey, type HeadedGrid, type Spreadsheet } from './grid'
import { guardFormula, guardText, unguard } from './guard'
import { onlyMarkOf, writeNumber, type Mark, type NumberStyle } from './numbers'

/** A row to write, by column heading. Text stays text in a spreadsheet, even if it looks like a number. */
export type Cells = Map<string, string | number>

/** A spreadsheet's cell holds 32,767 characters. Longer text goes on in "description (2)" and so on. */
const CELL_LENGTH = 32_000
const CONTINUED = /^(.*\S)\s*\((\d+)\)$/

/** Text as it comes back from a cell. */
export const cleanCell = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim()

function pieces(text: string | number): string[] {
  if (typeof text === 'number') return [guardFormula(writeNumber(text))]
  const result: string[] = []
  for (let start = 0; start < text.length;) {
    const splitsCharacter = (text.codePointAt(start + CELL_LENGTH - 1) ?? 0) > 0xffff
    const end = start + CELL_LENGTH - (splitsCharacter ? 1 : 0)
    result.push(guardText(text.slice(start, end)))
    start = end
  }
  return result
}

/** Writes the `always` columns, then those of `ifUsed` that some row fills. Excel needs the BOM to read UTF-8. */
export function writeTable(always: readonly string[], ifUsed: readonly string[], rows: readonly Cells[]): string {
  // Headings that would be read as one, such as "tech level" and "Tech_level" of two rule sets, share a column.
  const spellings = new Map<string, string[]>()
  for (const heading of new Set([...always, ...ifUsed])) {
    const key = fold(heading) || heading
    spellings.set(key, [...(spellings.get(key) ?? []), heading])
  }
  const columns = [...spellings.values()].flatMap((alike) => {
    const heading = alike[0] as string
    const cells = rows.map((row) => pieces(row.get(alike.find((each) => row.has(each)) ?? heading) ?? ''))
    const width = cells.reduce((most, { length }) => Math.max(most, length), always.includes(heading) ? 1 : 0)
    return Array.from({ length: width }, (_, index) => [
      index ? `${heading} (${index + 1})` : heading,
      ...cells.map((cell) => cell[index] ?? ''),
    ])
  })
  const grid = Array.from({ length: rows.length + 1 }, (_, line) => columns.map((column) => column[line]))
  return `\uFEFF${Papa.unparse(grid)}\r\n`
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number
  /** The cells that are not blank, by folded heading. */
  cells: Map<string, string>
  /** Those of them that the spreadsheet shows in another way. */
  shown?: Map<string, string>
  /** It is one cell that is merged across the table. */
  isTitle?: boolean
  isHidden?: boolean
  /** What is wrong whatever the columns mean. One with a `key` counts only if that column is read. */
  faults: (Fault & { key?: string })[]
}

export interface Table {
  /** The headings as typed, by their folded form. A column without one is "Column C". */
  headings: Map<string, string>
  /** The keys of the columns that have no heading, and of those that the spreadsheet hides. */
  unheaded: Set<string>
  hidden: Set<string>
  rows: Row[]
  numberStyle: NumberStyle
}

/** A second "Notes" is "Notes (2)". */
function unlike(heading: string, others: Table['headings']): string {
  let free = heading
  for (let count = 2; others.has(fold(free) || free); count++) free = `${heading} (${count})`
  return free
}

/** For each column, the places in a row that hold its text, in order. */
function placeColumns(header: readonly string[], mayRepeat: boolean, isFilled: (place: number) => boolean) {
  const headings = new Map<string, string>()
  const unheaded = new Set<string>()
  const found = new Map<string, { place: number; piece: number }[]>()
  // In someone's own table, "Effect (2)" is a second effect.
  const has = (...any: string[]) => header.some((cell) => any.includes(fold(cell)))
  const mayContinue = has('rules') && has('id', 'parts', 'asexported')
  header.forEach((raw, place) => {
    const typed = unguard(raw)
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/[（）]/g, (wide) => wide.normalize('NFKC'))
    if (!typed && !isFilled(place)) return
    const given = typed || `Column ${columnLetter(place)}`
    const cell = mayRepeat && !mayContinue ? unlike(given, headings) : given
    const [, heading = cell, piece = 1] = (mayContinue && cell.length < LONGEST_HEADING && CONTINUED.exec(cell)) || []
    const key = fold(heading) || heading
    const others = found.get(key) ?? []
    if (others.some((other) => other.piece === Number(piece))) {
      throw new InputError(`Two columns are headed ${quote(cell)}. Remove or rename one.`)
    }
    headings.set(key, heading)
    if (!typed) unheaded.add(key)
    found.set(key, [...others, { place, piece: Number(piece) }])
  })
  const inOrder = [...found].map(
    ([key, each]) => [key, each.sort((a, b) => a.piece - b.piece).map(({ place }) => place)] as const,
  )
  return { headings, unheaded, places: new Map(inOrder) }
}

/** With `mayRepeat`, two columns of someone's own table may have one heading. */
export function* tabling(grid: HeadedGrid, mayRepeat = false): LongWork<Table> {
  const { rows: data, line, delimiter, shown, broken, hiddenColumns = [] } = grid
  const header =
    data[line] ?? Array.from({ length: data.reduce((most, row) => Math.max(most, row.length), 0) }, () => '')
  if (header.length > LIMITS.columns)
    throw new InputError(`It has more than ${formatNumber(LIMITS.columns)} columns, which is past the limit.`)
  const { headings, unheaded, places } = placeColumns(header, mayRepeat, (place) =>
    data.some((raw, index) => index > line && raw[place]?.trim()),
  )
  const rows: Row[] = []
  const marks = new Set<Mark>()
  const [titles, unseen] = [new Set(grid.mergedLines), new Set(grid.hiddenLines)]
  for (const [index, raw] of data.entries()) {
    if (index <= line || header.every((cell, place) => cell === (raw[place] ?? ''))) continue
    const row: Row = {
      number: index + 1,
      cells: new Map(),
      faults: [],
      isTitle: titles.has(index),
      isHidden: unseen.has(index),
    }
    const stray = raw.slice(header.length).find((cell) => cell.trim())
    if (stray !== undefined) {
      const message = `${quote(stray)} is past the last heading. Put quotation marks round any cell that holds a ${quote(delimiter)}.`
      row.faults.push({ row: row.number, message })
    }
    for (const [key, at] of places) {
      const [place = 0] = at
      const cell = cleanCell(at.map((each) => unguard(raw[each] ?? '')).join(''))
      const [looks, message] = [shown?.[placeKey(index, place)], broken?.[placeKey(index, place)] ?? errorIn(cell)]
      if (message) row.faults.push({ row: row.number, column: headings.get(key), message, key })
      if (!cell || message) continue
      row.cells.set(key, cell)
      if (looks) (row.shown ??= new Map()).set(key, looks)
      // As typed, so that guarded text has no say in how the numbers are read.
      const mark = key !== 'id' && key !== 'name' && onlyMarkOf(cleanCell(raw[place] ?? '').replace(/^'(?=[+-])/, ''))
      if (mark) marks.add(mark)
    }
    if ((row.cells.size || row.faults.length) && rows.push(row) > LIMITS.blueprints) {
      throw new InputError(`It has more than ${formatNumber(LIMITS.blueprints)} rows, which is past the limit.`)
    }
    yield
  }
  const hidden = new Set([...places].flatMap(([key, [place = 0]]) => (hiddenColumns.includes(place) ? key : [])))
  const [decimalMark] = marks.size === 1 ? marks : []
  return { headings, unheaded, hidden, rows, numberStyle: { decimalMark, pointIsUsual: (delimiter ?? ',') === ',' } }
}

/** A spreadsheet writes a formula's error as if it were the value. */
const errorIn = (cell: string): string | undefined =>
  /^#(DIV\/0!|REF!|VALUE!|NAME\?|NUM!|N\/A|NULL!|SPILL!|CALC!|ERROR!)$/.test(cell) ? formulaFailed(cell) : undefined

/** For a table with fixed headings, of which `isHeader` is given the folded forms. `needs` says which it looks for. */
export function* readingTable(
  source: Spreadsheet,
  isHeader: (cells: string[]) => boolean,
  needs: string,
): LongWork<Table> {
  const grid = findGrid(source, (cells) => Number(isHeader(cells.map(fold))))
  if (!grid) throw new InputError(`No row names the columns. ${needs}`)
  const table = yield* tabling(grid)
  refuseAny(table.rows.flatMap(({ faults }) => faults))
  return table
}
