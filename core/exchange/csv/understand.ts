import { InputError } from '../../input-error'
import { own } from '../../json'
import { registryOf, type Library } from '../../library/library'
import { mapping, type LongWork } from '../../long-work'
import { PRICE_ROLE } from '../../rules/sheet-form'
import { fold, listWords, quote } from '../../text/format'
import { OWN_USE } from './catalogue-table'
import { findGrid, type Spreadsheet } from './grid'
import { withoutGroups } from './heading-groups'
import type { Layout } from './layout'
import { ownLayouts } from './own-layouts'
import { recall } from './remembered'
import {
  GM_NOTES,
  LEFT_OUT,
  NAME,
  QUANTITY,
  roleNamed,
  sampledColumns,
  SECRET,
  withCommonRoles,
  type UnderstoodColumn,
} from './roles'
import { rulesLayouts } from './rules-layouts'
import { tabling, type Row, type Table } from './table'

/** What the user has said of a spreadsheet. The rest is remembered or guessed. */
export interface SheetChoices {
  worksheet?: string
  /** The number of the row of headings. 0 says that there is none. */
  headingRow?: number
  layout?: string
  /** The id or the label of a role, by heading. */
  roles?: Readonly<Record<string, string>>
}

export interface Understood {
  worksheet: string
  headingRow: number
  rowCount: number
  /** Nothing but their place suggests that those are the headings. */
  isUnsure: boolean
  isRemembered: boolean
  /** It is kept in its owner's way, and not under Gearwright's headings. */
  isOwn: boolean
  /** Gearwright wrote it. */
  isExport: boolean
  table: Table
  /** They are left out of the table. */
  hiddenRows: Row[]
  /** The library that it is for. */
  into?: Library
  layouts: Layout[]
  layout: Layout
  columns: UnderstoodColumn[]
  /** The roles that its columns have, or might have had at an earlier import. */
  spokenOf: string[]
}

const isNumber = (cell: string) => /^[-+\d.,\s]+$/.test(cell)
const filled = (cells: readonly string[]) => new Set(cells.filter(Boolean)).size

function findHeadings(source: Spreadsheet, into: Library | undefined, { worksheet, headingRow }: SheetChoices) {
  const roles = withCommonRoles(registryOf(into ?? {}).all.flatMap(({ sheetForm }) => sheetForm?.roles ?? []))
  const known = (cells: readonly string[]) => {
    const named = cells.filter((cell) => cell && (fold(cell) === 'rules' || roleNamed(roles, cell)))
    const telling = filled(cells) > 1 ? [NAME, PRICE_ROLE, QUANTITY] : [NAME]
    return named.some((cell) => roleNamed(telling, cell)) || filled(named) > 1 ? filled(named) : 0
  }
  // A title, or a row of an item that is called "Prop", has fewer such words than the headings have.
  const several = findGrid(
    source,
    (cells) => (filled(cells) > 1 && !cells.some(isNumber) ? known(cells) : 0),
    worksheet,
  )
  const widest = several ?? findGrid(source, filled, worksheet)
  if (!widest) throw new InputError('There is nothing in it.')
  const cells = widest.rows[widest.line] ?? []
  const isSure = Boolean(several) || (filled(cells) === 1 && known(cells) > 0)
  const line = headingRow !== undefined ? headingRow - 1 : isSure || !cells.some(isNumber) ? widest.line : -1
  if (line >= widest.rows.length) throw new InputError(`It has no row ${headingRow}.`)
  return { grid: withoutGroups({ ...widest, line }), isUnsure: !isSure && headingRow === undefined }
}

/** Those that are `settled` come first. Each other column gets the first of its guesses that is still free. */
function assign(layout: Layout, sampled: Omit<UnderstoodColumn, 'role'>[], settled = new Map<string, string>()) {
  const taken = new Set<string>()
  const take = (id?: string) => {
    const role = layout.roles.find((each) => each.id === id)
    return role && (role.many || !taken.has(role.id)) && taken.add(role.id) ? role.id : undefined
  }
  const roles = new Map([...settled].map(([key, role]) => [key, take(role)]))
  // "Name" is the name, even after a column "Item".
  for (const column of sampled)
    if (!roles.get(column.key) && layout.guess(column)[0] === column.key) roles.set(column.key, take(column.key))
  return sampled.map((column) => ({
    ...column,
    role: roles.get(column.key) ?? layout.guess(column).find(take) ?? LEFT_OUT.id,
  }))
}

function named<T extends { id: string; label: string }>(all: readonly T[], typed: string, what: string): T {
  const found =
    all.find(({ id }) => id === typed) ?? all.find(({ id, label }) => [id, label].map(fold).includes(fold(typed)))
  if (found) return found
  throw new InputError(
    `${quote(typed)} is not ${what}. It must be ${listWords(
      all.map(({ id }) => id),
      'or',
    )}.`,
  )
}

function chosenRoles({ headings }: Table, layout: Layout, { roles = {} }: SheetChoices): [string, string][] {
  return Object.entries(roles).map(([heading, role]) => {
    const key = headings.has(heading) ? heading : fold(heading)
    if (headings.has(key)) return [key, named(layout.roles, role, 'what a column can be here').id]
    throw new InputError(
      `No column is headed ${quote(heading)}. It has ${listWords([...headings.values()].map(quote))}.`,
    )
  })
}

const isPrivate = (role: string) => [GM_NOTES.id, SECRET.id, LEFT_OUT.id].map(fold).includes(fold(role))

/** Where no heading is a usual one for names: "Potion name", or else the first column, such as "Weapon". */
function likelyName(columns: readonly UnderstoodColumn[], { roles }: Layout): UnderstoodColumn | undefined {
  const shown = columns.filter(({ role }) => !isPrivate(role) && role !== QUANTITY.id)
  const column = shown.find(({ key }) => key.endsWith('name')) ?? shown[0]
  const hasWords = column?.samples.some((text) => /\p{L}/u.test(text))
  return column && hasWords && !roleNamed(roles, column.heading) ? column : undefined
}

/** Works out what the rows and the columns of a spreadsheet are, for the library that it would go `into`. */
export function* understanding(source: Spreadsheet, into?: Library, choices: SheetChoices = {}): LongWork<Understood> {
  const { grid, isUnsure } = findHeadings(source, into, choices)
  yield
  const whole = yield* tabling(grid, true)
  const hasOwnColumns = OWN_USE.some((heading) => whole.headings.has(fold(heading)))
  // A hidden row may be a secret. An exported one says for itself whether it is.
  const hiddenRows = hasOwnColumns ? [] : whole.rows.filter(({ isHidden }) => isHidden)
  if (hiddenRows.length && hiddenRows.length === whole.rows.length)
    throw new InputError('All of its rows are hidden or filtered out. Show those that you want, and save it again.')
  const table = hiddenRows.length ? { ...whole, rows: whole.rows.filter(({ isHidden }) => !isHidden) } : whole
  yield
  const sampled = sampledColumns(table)
  const kept = ownLayouts(table, into)
  const layouts = [...kept, ...rulesLayouts(table, into)]
  yield
  const fits = new Map(yield* mapping(layouts, (each) => [each, each.fit(assign(each, sampled))] as const))
  const fittest = layouts.reduce((top, each) => ((fits.get(each) ?? 0) > (fits.get(top) ?? 0) ? each : top))
  const memory = recall(table, into)
  const remembered = layouts.find(({ id }) => memory?.isExact && id === memory.layout)
  const layout = choices.layout ? named(layouts, choices.layout, 'a kind of table') : (remembered ?? fittest)
  const guessed = assign(layout, sampled)
  const recalled = guessed.flatMap(({ key, role: guess }): [string, string][] => {
    const role = memory?.layout === layout.id ? own(memory.roles, key) : undefined
    // What was shown to players from one table may be secret in another.
    return role && (memory?.isExact || isPrivate(role) || !isPrivate(guess)) ? [[key, role]] : []
  })
  const chosen = new Map(chosenRoles(table, layout, choices))
  const columns = assign(layout, sampled, new Map([...chosen, ...recalled.filter(([key]) => !chosen.has(key))]))
  const open = columns.filter(({ key }) => !chosen.has(key))
  const first = isUnsure
    ? open.find(({ key, role }) => table.unheaded.has(key) || !isPrivate(role))
    : kept.includes(layout) && likelyName(open, layout)
  if (first && !columns.some(({ role }) => role === NAME.id)) first.role = NAME.id
  return {
    ...{ worksheet: grid.name, headingRow: grid.line + 1, rowCount: grid.rows.length, table, layouts, layout, columns },
    isUnsure: isUnsure && !remembered && ![...chosen.values()].includes(NAME.id),
    isOwn: kept.includes(layout),
    isExport: !kept.includes(layout) && hasOwnColumns,
    hiddenRows,
    into,
    isRemembered: recalled.length > 0,
    spokenOf: [...[...guessed, ...columns].map(({ role }) => role), ...recalled.map(([, role]) => role)],
  }
}
