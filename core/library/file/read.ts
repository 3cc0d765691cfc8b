import * as z from 'zod'
import { tidyKeys, tidyNumber } from '../../fields/tidy'
import { InputError } from '../../input-error'
import { isRecord, type JsonRecord } from '../../json'
import { LIMITS } from '../../limits'
import { finish } from '../../long-work'
import { memoByIdentity } from '../../memo'
import {
  lineageSchema,
  pictureSchema,
  settingsSchema,
  type Blueprint,
  type LibrarySettings,
  type Picture,
  type UnreadableEntry,
} from '../../model/library'
import { freeId, slug } from '../../model/lookup'
import { ownRuleSetSchema } from '../../model/own-rule-set'
import type { Registry } from '../../rules/registry'
import type { RuleSet } from '../../rules/rule-set'
import { capitalise, fold, formatNumber, quote } from '../../text/format'
import { splitTags } from '../../text/tags'
import { registryOf, type Library } from '../library'
import { withEntries } from '../lineage'
import { ruleSetNotices } from '../own-rule-sets'
import { shapeFault } from '../shape-faults'
import { FORMAT, FORMAT_VERSION } from './format'
import { ignoredFields } from './ignored-fields'
import { migrate } from './migrations'
import { parseJson } from './parse-json'
import { readLedger } from './read-ledger'
import { tidyShape } from './tidy-shape'
import { typedBlueprintSchema, withCopiesTakenIn } from './typed-copies'

export interface ReadLibrary {
  library: Library
  /** What was mended or ignored on the way in, such as a duplicate id or a misspelt field. */
  mended: string[]
}

/** The file is sound, but this version of Gearwright is too old for it. */
export class NewerFormatError extends InputError {}

const TOP_KEYS = {
  $schema: true,
  format: true,
  version: true,
  ...settingsSchema.shape,
  blueprints: true,
  builds: true,
  copies: true,
  lineage: true,
  pictures: true,
}

function currentVersionOf(json: unknown): JsonRecord {
  const file = isRecord(json) ? tidyKeys(TOP_KEYS, json) : {}
  if (typeof file.format !== 'string' || fold(file.format) !== fold(FORMAT)) {
    throw new InputError(`This is not a Gearwright library: the field format must be "${FORMAT}".`)
  }
  const version = tidyNumber(file.version)
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new InputError(
      `The field version is ${version === undefined ? 'missing' : quote(version)}. It must be ${FORMAT_VERSION}.`,
    )
  }
  if (version > FORMAT_VERSION) {
    throw new NewerFormatError(
      `This library has format version ${version}, and this Gearwright reads up to version ${FORMAT_VERSION}. Open it with a newer Gearwright.`,
    )
  }
  return migrate(file, version)
}

/** "Market Value", "market_value" and "marketVALUE" give "marketValue". */
const figureKey = (typed: string): string =>
  typed
    .trim()
    .split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/)
    .map((word, index) => (index ? capitalise(word.toLowerCase()) : word.toLowerCase()))
    .join('')

/** The key of a part's figure has dots and the part's name in it, and stays as it is. */
function tidyOverrides(overrides: JsonRecord, ruleSet: RuleSet | undefined): JsonRecord {
  if (!ruleSet) return overrides
  const typed = Object.keys(overrides).filter((key) => /^[a-z\s_-]+$/i.test(key))
  const keys = ruleSet.figureKeys ?? typed.map(figureKey)
  return tidyKeys(Object.fromEntries(keys.map((key) => [key, true])), overrides)
}

function tidyBlueprint(raw: JsonRecord, registry: Registry): JsonRecord {
  let blueprint = tidyShape(typedBlueprintSchema, raw) as JsonRecord
  const ruleSet = typeof blueprint.rules === 'string' ? registry.find(blueprint.rules) : undefined
  if (ruleSet && ruleSet.id !== blueprint.rules) blueprint = { ...blueprint, rules: ruleSet.id }
  if (isRecord(blueprint.overrides))
    blueprint = { ...blueprint, overrides: tidyOverrides(blueprint.overrides, ruleSet) }
  return typeof blueprint.tags === 'string' ? { ...blueprint, tags: splitTags(blueprint.tags) } : blueprint
}

/** A compiled schema checks blueprints several times as fast, but takes as long to make as so many do to check. */
const WORTH_COMPILING = 300
const compiled = memoByIdentity((schema: z.ZodType) => z.compile(schema))

function readBlueprints(items: unknown[], registry: Registry, mended: string[]) {
  const entries = items.map((item) => (isRecord(item) ? tidyBlueprint(item, registry) : undefined))
  // Needed only to mend an id.
  let taken: Set<unknown> | undefined
  const isTaken = (id: string) => (taken ??= new Set(entries.map((entry) => entry?.id))).has(id) || used.has(id)
  const schema = items.length > WORTH_COMPILING ? compiled(typedBlueprintSchema) : typedBlueprintSchema
  const used = new Set<unknown>()
  const repeats = new Map<string, number>()
  const blueprints: Blueprint[] = []
  const unreadable: UnreadableEntry[] = []
  entries.forEach((entry, position) => {
    const oldId = entry?.id === '' ? undefined : entry?.id
    if (entry && (oldId === undefined || used.has(oldId))) {
      const wanted =
        typeof oldId === 'string' ? oldId.slice(0, 100) : slug(typeof entry.name === 'string' ? entry.name : '')
      const count = (repeats.get(wanted) ?? (isTaken(wanted) ? 1 : 0)) + 1
      repeats.set(wanted, count)
      entry = { ...entry, id: freeId(count > 1 ? `${wanted}-${count}` : wanted, isTaken) }
    }
    const value = entry ?? items[position]
    const message = z.validate(schema, value) ? undefined : shapeFault(schema, value, ['blueprints', position])
    if (!entry || message) return void unreadable.push({ position, value: items[position], message: message ?? '' })
    if (entry.id !== oldId) {
      const cause = oldId === undefined ? 'had no id' : `had the same id as another blueprint, ${quote(oldId)}`
      mended.push(`${quote(entry.name)} ${cause}. Its id is now ${quote(entry.id)}.`)
    }
    used.add(entry.id)
    blueprints.push(entry as Blueprint)
  })
  return { blueprints, unreadable }
}

export function checkPixels(id: string, { width, height }: Pick<Picture, 'width' | 'height'>): void {
  if (width * height <= LIMITS.picturePixels) return
  throw new InputError(`The picture ${quote(id)} is past the limit of ${formatNumber(LIMITS.picturePixels)} pixels.`)
}

function readPicture(id: string, raw: unknown): Picture {
  const picture = tidyShape(pictureSchema, raw) as Picture
  const fault = shapeFault(pictureSchema, picture, ['pictures', id])
  if (fault) throw new InputError(fault)
  checkPixels(id, picture)
  return picture
}

function readPictures(pictures: unknown): Record<string, Picture> | undefined {
  if (pictures === undefined) return undefined
  if (!isRecord(pictures)) throw new InputError('The field pictures must be an object in { }.')
  return Object.fromEntries(Object.entries(pictures).map(([id, picture]) => [id, readPicture(id, picture)]))
}

/** House rules under "Warcraft" must count, or every price would be silently wrong. */
function byRuleSetId(field: string, value: unknown, registry: Registry): unknown {
  if (!isRecord(value)) return value
  const byId = new Map<string, unknown>()
  for (const [key, each] of Object.entries(value)) {
    const id = registry.find(key)?.id ?? key
    if (byId.has(id)) throw new InputError(`The field ${field} names ${quote(id)} twice. Join the two.`)
    byId.set(id, each)
  }
  return Object.fromEntries(byId)
}

/** A lone rule set may be typed without its list. */
function tidyRuleSets(typed: unknown): unknown[] {
  const all = [typed].flat()
  const fault = shapeFault(settingsSchema.shape.ruleSets, all, ['ruleSets'])
  if (fault) throw new InputError(fault)
  return all.map((each) => tidyShape(ownRuleSetSchema, each))
}

/** Reads a library that is already parsed from JSON. Throws an InputError that names the field at fault. */
export function libraryFromJson(json: unknown, given?: Registry): ReadLibrary {
  const { format, version, blueprints: items, builds, copies, pictures, lineage, ...rest } = currentVersionOf(json)
  const ruleSets = rest.ruleSets === undefined ? undefined : tidyRuleSets(rest.ruleSets)
  const registry = registryOf({ registry: given, ruleSets })
  const isSetting = ([key]: [string, unknown]) => Object.hasOwn(settingsSchema.shape, key)
  const unknownFields = Object.fromEntries(Object.entries(rest).filter((entry) => !isSetting(entry)))
  const settings = tidyShape(settingsSchema, {
    name: 'Untitled library',
    ...Object.fromEntries(Object.entries(rest).filter((entry) => isSetting(entry) && entry[1] !== undefined)),
    ...(ruleSets && { ruleSets }),
    houseRules: byRuleSetId('houseRules', rest.houseRules, registry),
    catalogues: byRuleSetId('catalogues', rest.catalogues, registry),
  })
  const fault = shapeFault(settingsSchema, settings) ?? shapeFault(lineageSchema.optional(), lineage, ['lineage'])
  if (fault) throw new InputError(fault)
  if (!Array.isArray(items)) {
    throw new InputError(`The field blueprints ${items === undefined ? 'is missing' : 'must be a list in [ ]'}.`)
  }
  if (items.length > LIMITS.blueprints) {
    throw new InputError(
      `It has ${formatNumber(items.length)} blueprints. The limit is ${formatNumber(LIMITS.blueprints)}.`,
    )
  }
  const mended: string[] = []
  const { blueprints, unreadable } = readBlueprints(items, registry, mended)
  const ledger = readLedger({ builds, copies }, unreadable)
  const typed = {
    ...(settings as LibrarySettings),
    blueprints,
    unreadable,
    ...(ledger && { ledger }),
    ...(isRecord(lineage) && {
      lineage: finish(withEntries(undefined, Object.entries(lineage as Record<string, string>))),
    }),
    pictures: readPictures(pictures),
    unknownFields,
    ...(given && { registry: given }),
  }
  const library = withCopiesTakenIn(typed, mended)
  return { library, mended: [...mended, ...ruleSetNotices(ruleSets ?? [], registry), ...ignoredFields(typed)] }
}

/** Reads the text of a `.blueprint.json` file. Throws an InputError that names the line or the field at fault. */
export const readLibrary = (text: string, registry?: Registry): ReadLibrary =>
  libraryFromJson(parseJson(text), registry)
