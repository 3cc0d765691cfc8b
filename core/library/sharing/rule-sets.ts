import { tidyNumber } from '../../fields/tidy'
import { isRecord, withSortedKeys, type JsonRecord } from '../../json'
import { mapping, visiting, type LongWork } from '../../long-work'
import { memoByIdentity } from '../../memo'
import type { Blueprint } from '../../model/library'
import {
  ownOptionSchema,
  ownPartSchema,
  ownRuleSetSchema,
  storedRuleSetId,
  type OwnRuleSet,
} from '../../model/own-rule-set'
import { allParts } from '../../rules/part-keys'
import { fold } from '../../text/format'
import { registryOf, ruleSetOf, type Library } from '../library'
import { numberedFields } from '../own-rule-sets'
import { readStored } from '../stored-values'
import { rulesId } from './needs'

/* A library's own rule sets, as they go along with its devices. */

const MOST_KEPT = 100

export type StoredRuleSet = JsonRecord & { id: string }

/** Of two with one id, only the first. */
export const storedRuleSets = ({ ruleSets = [] }: Pick<Library, 'ruleSets'>): StoredRuleSet[] =>
  ruleSets.filter((each, index): each is StoredRuleSet => {
    const id = storedRuleSetId(each)
    return id !== undefined && ruleSets.findIndex((other) => storedRuleSetId(other) === id) === index
  })

/** Whether no built-in rule set goes by this name. */
export function isOwnRules(rules: string, { registry }: Pick<Library, 'registry'>): boolean {
  const found = registryOf({ registry }).find(rules)
  return !found || found.data !== undefined
}

/** The library's own rule set with this id or name, as it is stored. */
export function storedRuleSet(library: Library, rules: string): StoredRuleSet | undefined {
  if (!library.ruleSets || !isOwnRules(rules, library)) return undefined
  const id = rulesId({ rules }, library)
  return library.ruleSets.find((each): each is StoredRuleSet => storedRuleSetId(each) === id)
}

export const ruleSetName = ({ id, name }: StoredRuleSet): string => (typeof name === 'string' && name.trim()) || id

/** A blueprint may name its rule set by id or by name, so no two may share either. */
export const goesBy = (stored: StoredRuleSet, word: string): boolean =>
  [stored.id, ruleSetName(stored)].some((each) => fold(each) === fold(word))

/** With its name marked, if one of `others` goes by that: "Aethercraft (imported 2)". */
export function namedApart(stored: StoredRuleSet, others: readonly StoredRuleSet[], mark: string): StoredRuleSet {
  let name = ruleSetName(stored)
  const stem = name.slice(0, MOST_KEPT)
  for (let count = 1; others.some((other) => goesBy(other, name)); count++)
    name = `${stem} (${mark}${count > 1 ? ` ${count}` : ''})`
  return name === ruleSetName(stored) ? stored : { ...stored, name }
}

const wordsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? (value.toLowerCase().match(/[\p{L}\p{N}_$]+/gu) ?? [])
    : isRecord(value) || Array.isArray(value)
      ? Object.values(value).flatMap(wordsIn)
      : []

/** Parsing drops the fields that this version does not know. */
const known = memoByIdentity((stored: StoredRuleSet) => ownRuleSetSchema.safeParse(stored, { jitless: true }).data)

const isNumber = (cell: unknown) => typeof cell === 'boolean' || typeof tidyNumber(cell) === 'number'

function abridge(
  { samples, parts: all = [], tables, abridged, ...rules }: OwnRuleSet,
  kinds: readonly string[],
): OwnRuleSet {
  const parts = all.filter(({ kind }) => kinds.includes(fold(kind)))
  const named = new Set(wordsIn([rules, parts.map(({ effect }) => effect)]))
  const namedByAnyPart = new Set(wordsIn(all.map(({ effect }) => effect)))
  const isNamed = (key: string) => named.has(key.toLowerCase())
  // A column of words that no formula reads is somebody's note.
  const withoutNotes = <Row extends object>(row: Row, shape: object) =>
    Object.fromEntries(
      Object.entries(row).filter(
        ([key, cell]) => Object.hasOwn(shape, key) || isNumber(cell) || (typeof cell === 'string' && isNamed(key)),
      ),
    ) as Row
  const columns = new Map(Object.entries(abridged?.columns ?? {}))
  for (const [key, cell] of all.flatMap((part) => Object.entries(part)))
    if (
      !Object.hasOwn(ownPartSchema.shape, key) &&
      columns.get(key) !== 'number' &&
      (isNumber(cell) || (typeof cell === 'string' && cell.trim()))
    )
      columns.set(key, isNumber(cell) ? 'number' : 'text')
  for (const [key] of numberedFields(abridged ? [] : all)) columns.set(key, 'number')
  const read = withSortedKeys(Object.fromEntries([...columns].filter(([key]) => isNamed(key))))
  return {
    ...rules,
    inputs: rules.inputs?.map((input) => ({
      ...input,
      options: input.options?.map((option) => withoutNotes(option, ownOptionSchema.shape)),
    })),
    // What a part was once called may say what it truly is.
    parts: parts.map(({ firstKey, ...part }) => withoutNotes(part, ownPartSchema.shape)),
    tables: tables?.filter(({ key }) => isNamed(key) || !namedByAnyPart.has(key.toLowerCase())),
    abridged: all.length || abridged?.columns ? { columns: read } : {},
  }
}

const MOST_REMEMBERED = 200
/** A preview asks on every keystroke, and formulas are parsed once for each object. */
const ABRIDGED = memoByIdentity((_whole: OwnRuleSet) => new Map<string, OwnRuleSet>())

function* abridgedFor(
  stored: StoredRuleSet,
  blueprints: readonly Blueprint[],
  library: Library,
): LongWork<OwnRuleSet | undefined> {
  const [whole, fields] = [known(stored), ruleSetOf(library, stored.id)?.fields.design]
  if (!whole || !fields) return undefined
  const parts = yield* mapping(blueprints, ({ design }) => allParts(fields, readStored(fields, design).tidied))
  const kinds = [...new Set(parts.flat().map(({ part }) => fold(String(part.kind))))].sort()
  const [made, key] = [ABRIDGED(whole), kinds.join()]
  if (made.size > MOST_REMEMBERED) made.clear()
  if (!made.has(key)) made.set(key, abridge(whole, kinds))
  return made.get(key)
}

const alone = memoByIdentity((ruleSet: object) => [ruleSet])

/**
 * The own rule sets that these blueprints use. An abridged one, like a catalogue, has only the parts that they have,
 * and no sample designs.
 */
export function* ruleSetsFor(
  library: Library,
  blueprints: readonly Blueprint[],
  extent: 'whole' | 'abridged',
): LongWork<Library['ruleSets']> {
  if (!library.ruleSets) return undefined
  const users = new Map<StoredRuleSet | undefined, Blueprint[]>()
  yield* visiting(blueprints, (blueprint) => {
    const stored = storedRuleSet(library, blueprint.rules)
    if (!users.get(stored)?.push(blueprint)) users.set(stored, [blueprint])
  })
  const used: object[] = []
  for (const stored of storedRuleSets(library)) {
    const theirs = users.get(stored)
    const version = theirs && (extent === 'whole' ? stored : yield* abridgedFor(stored, theirs, library))
    if (version) used.push(version)
  }
  return used.length > 1 ? used : used[0] && alone(used[0])
}

/** Whether a version lacks parts of the one that it was made from. */
export const isAbridged = (stored: JsonRecord): boolean => stored.abridged !== undefined
