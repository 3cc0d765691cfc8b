import type { Fields } from '../../fields/field'
import { kindOf } from '../../fields/parts'
import { own, sameJson, withValueAt, type JsonRecord } from '../../json'
import type { LongWork } from '../../long-work'
import { displayName } from '../../model/library'
import type { RuleSet } from '../../rules/rule-set'
import { ruleSetOf, type Library } from '../library'
import { catalogueField, readEntry, readStored } from '../stored-values'
import type { Change } from './changes'

export interface HouseRuleChange {
  changes: Change[]
  /** The devices that use a term which is gone. While there are any, the change should not be made. */
  devices: string[]
  /** The catalogue entries that the changes delete, since their type is gone. */
  deleted: string[]
  /** The entries and inventors that lose a level or a skill. */
  trimmed: string[]
}

/** Without the values of fields that are gone. Keys that were never known are kept. */
const withoutLost = (values: JsonRecord, before: Fields = {}, after: Fields = {}): JsonRecord =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !own(before, key) || own(after, key)))

/**
 * Puts other house rules in place, where they may rename or remove terms. Whatever gave a renamed term by its
 * name is given its id. It can pause after each device of the rule set.
 */
export function* changingHouseRules(
  library: Library,
  before: RuleSet,
  values: JsonRecord | undefined,
): LongWork<HouseRuleChange> {
  const { id } = before
  const { houseRules } = withValueAt({ houseRules: library.houseRules }, ['houseRules', id], values) as Pick<
    Library,
    'houseRules'
  >
  const result: HouseRuleChange = {
    changes: [{ op: 'set', key: 'houseRules', value: houseRules }],
    devices: [],
    deleted: [],
    trimmed: [],
  }
  const after = before.under?.(values ?? {})
  if (!after) return result
  const isMine = ({ rules }: { rules: string }) => ruleSetOf(library, rules)?.id === id

  for (const blueprint of library.blueprints.filter(isMine)) {
    yield
    const now = readStored(after.fields.design, blueprint.design)
    if (!now.faults.length && sameJson(now.tidied, blueprint.design)) continue
    const old = readStored(before.fields.design, blueprint.design)
    const faultsOf = (design: JsonRecord) => readStored(after.fields.design, design).faults.length
    if (faultsOf(old.tidied) > old.faults.length) result.devices.push(displayName(blueprint))
    else if (now.faults.length > faultsOf(old.tidied))
      result.changes.push({ op: 'put', blueprint: { ...blueprint, design: old.tidied } })
  }

  const entries = own(library.catalogues, id) ?? []
  const kept = entries.flatMap((entry) => {
    const { tidied, faults } = readEntry(before, entry)
    const name = String(tidied.name || 'Unnamed')
    const [was, is] = [before, after].map((ruleSet) => {
      const list = catalogueField(ruleSet)
      return list && kindOf(list, tidied)?.fields
    })
    if (readEntry(after, tidied).faults.length > faults.length) {
      result.deleted.push(name)
      return []
    }
    const left = withoutLost(tidied, was, is)
    if (sameJson(left, tidied)) return [readEntry(after, entry).faults.length > faults.length ? tidied : entry]
    result.trimmed.push(name)
    return [left]
  })
  if (!sameJson(kept, entries))
    result.changes.push({ op: 'set', key: 'catalogues', value: { ...library.catalogues, [id]: kept } })

  const inventors = library.inventors?.map((inventor) => {
    if (!isMine(inventor)) return inventor
    const { tidied } = readStored(before.fields.inventor, inventor.stats)
    const stats = withoutLost(tidied, before.fields.inventor, after.fields.inventor)
    if (sameJson(stats, tidied)) return inventor
    result.trimmed.push(displayName(inventor))
    return { ...inventor, stats }
  })
  if (!sameJson(inventors, library.inventors)) result.changes.push({ op: 'set', key: 'inventors', value: inventors })
  return result
}
