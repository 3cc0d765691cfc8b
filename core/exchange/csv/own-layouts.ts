import { InputError } from '../../input-error'
import { own, type JsonRecord } from '../../json'
import { registryOf, type Library } from '../../library/library'
import { rulesId } from '../../library/sharing/needs'
import { readStored } from '../../library/stored-values'
import { LIMITS } from '../../limits'
import { filtering, type LongWork } from '../../long-work'
import type { Blueprint } from '../../model/library'
import { freeId, slug } from '../../model/lookup'
import type { RuleSet } from '../../rules/rule-set'
import type { SheetForm, SheetTarget } from '../../rules/sheet-form'
import { fold, formatNumber, listWords, quote } from '../../text/format'
import { exportedBase } from '../bases'
import { houseRulesItem } from '../library-items'
import { asideNote, asidesOf, isUnfilled } from './asides'
import type { ReadRows } from './columns'
import type { Fault } from './faults'
import type { Layout, LayoutsOf } from './layout'
import { OwnRow } from './own-row'
import { GM_NOTES, LEFT_OUT, NAME, privateRole, roleNamed, withCommonRoles, type UnderstoodColumn } from './roles'
import type { Table } from './table'

function targetOf({ id }: RuleSet, into?: Library): SheetTarget {
  const isOfIt = (each: { rules: string }) => into && rulesId(each, into) === id
  const isInUse = own(into?.catalogues, id)?.length || into?.inventors?.some(isOfIt) || into?.blueprints.some(isOfIt)
  return { houseRules: own(into?.houseRules, id) ?? {}, isInUse: Boolean(isInUse) }
}

/** Ids that stay the same from one reading to the next, so that a second import updates the first. */
function idMaker(): (name: string, typed?: string) => string {
  const counts = new Map<string, number>()
  return (name, typed) => {
    const wanted = typed?.slice(0, 100) ?? slug(name)
    const count = (counts.get(wanted) ?? 0) + 1
    const id = count > 1 ? freeId(`${wanted}-${count}`, (each) => counts.has(each)) : wanted
    counts.set(id, 1).set(wanted, count)
    return id
  }
}

function* readOwnTable(
  { table, into, ruleSet, form }: { table: Table; into?: Library; ruleSet: RuleSet; form: SheetForm },
  columns: readonly UnderstoodColumn[],
  name: string,
  spokenOf: readonly string[],
): LongWork<ReadRows> {
  const byRole = new Map(columns.map(({ role }) => [role, columns.filter((column) => column.role === role)]))
  const target = targetOf(ruleSet, into)
  const reader = form.start(columns, target)
  const [rowId, deviceId] = [idMaker(), idMaker()]
  const blueprints: Blueprint[] = []
  const entries: JsonRecord[] = []
  const faults: Fault[] = []
  const leftOut = new Set(byRole.get(LEFT_OUT.id)?.map(({ key }) => key))
  const rows = yield* filtering(table.rows, (row) => !isUnfilled(row, (key) => leftOut.has(key)))
  const asides = asidesOf(rows)
  const bare: string[] = []
  if (asides.size === rows.length) throw new InputError('It has no rows under its headings.')
  for (const cells of rows) {
    yield
    if (asides.has(cells)) continue
    const row = new OwnRow(cells, byRole, table.numberStyle, rowId)
    const { entry, devices } = reader.read(row)
    // The words of the designs are not settled until the last row, where the table sets house rules.
    for (const { design } of reader.settings ? [] : devices)
      for (const { message } of readStored(ruleSet.fields.design, design).faults) row.refuse('', message)
    faults.push(...row.faults)
    if (row.isBad()) continue
    if (entry) entries.push(entry)
    if (!devices.length && row.common.gmNotes) bare.push(row.name)
    for (const { id, name, design } of devices)
      blueprints.push({
        id: deviceId('', id),
        name: name.slice(0, LIMITS.nameLength),
        rules: ruleSet.id,
        ...row.common,
        design,
      })
  }
  if (entries.length > LIMITS.catalogueEntries || blueprints.length > LIMITS.blueprints) {
    const limits = `${formatNumber(LIMITS.catalogueEntries)} catalogue entries or ${formatNumber(LIMITS.blueprints)} devices`
    throw new InputError(`It would make more than ${limits}, which is past the limit.`)
  }
  const settings = reader.settings?.()
  const hasHouseRules = settings && Object.keys(settings.houseRules).length > 0
  // The table's house rules are the library's own with changes, just as if they had been exported and edited.
  const mine = houseRulesItem(ruleSet.id, target.houseRules, into ?? { name, blueprints })
  const keyOf = (role: string) => form.roles.find(({ id }) => id === role)?.fills ?? role
  const library: Library = {
    name: name.slice(0, LIMITS.nameLength),
    ...(into && { registry: registryOf(into) }),
    ...(hasHouseRules && { houseRules: { [ruleSet.id]: settings.houseRules } }),
    ...(entries.length && { catalogues: { [ruleSet.id]: entries } }),
    blueprints,
    sheet: { headings: spokenOf.map(keyOf).map(fold), bases: into ? { [mine.key]: exportedBase(mine, into) } : {} },
  }
  const lostNotes = bare.length
    ? [`Only a device keeps GM notes, so those of ${listWords(bare.map(quote))} were left out.`]
    : []
  return { library, mended: [...asideNote([...asides]), ...lostNotes], faults, houseRules: settings?.changes }
}

/** The tables that people keep in their own way, one for each rule set that can read such a thing. */
export const ownLayouts: LayoutsOf = (table, into) =>
  registryOf(into ?? {}).all.flatMap((ruleSet): Layout | [] => {
    const form = ruleSet.sheetForm
    if (!form) return []
    const roles = withCommonRoles(form.roles)
    return {
      id: ruleSet.id,
      label: form.label,
      help: form.help,
      piece: form.piece,
      roles,
      guess(column) {
        if (table.unheaded.has(column.key)) return [LEFT_OUT.id]
        const hidden = privateRole(table, column)
        if (hidden) return [hidden.id, GM_NOTES.id]
        const named = roles.filter((role) => roleNamed([role], column.heading))
        return [...named.map(({ id }) => id), form.otherRole(column)]
      },
      fit: (columns) =>
        (columns.some(({ role }) => role === NAME.id) ? 1 : 0.5) * form.fit(columns, targetOf(ruleSet, into)),
      read: (columns, name, spokenOf) => readOwnTable({ table, into, ruleSet, form }, columns, name, spokenOf),
    }
  })
