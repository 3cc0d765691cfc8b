import { InputError } from '../input-error'
import { listingRecords, requireRecord } from '../ledger/copies'
import { ledgerOf, makingPlayersLibrary } from '../ledger/excerpts'
import type { Audience } from '../library/assessment/assess'
import { builtPictures } from '../library/builds/build-index'
import { ruleSetOf, type Library } from '../library/library'
import { stateOf } from '../library/record/fold'
import { excerpting } from '../library/sharing/excerpt'
import { settingReferences } from '../library/sharing/needs'
import { ruleSetName, storedRuleSet, storedRuleSets } from '../library/sharing/rule-sets'
import { finish, type LongWork } from '../long-work'
import type { CopyRecord } from '../model/ledger'
import type { Blueprint } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { listWords, quote } from '../text/format'
import { withDescentFrom } from './import-descent'

/** The blueprints with these ids in the library's order, or all of them. */
export function pickBlueprints(library: Library, ids: readonly string[] | undefined): readonly Blueprint[] {
  if (!ids) return library.blueprints
  const missing = ids.find((id) => !findBlueprint(library, id))
  if (missing !== undefined) throw new InputError(`The library has no blueprint with the id ${quote(missing)}.`)
  const wanted = new Set(ids)
  return library.blueprints.filter(({ id }) => wanted.has(id))
}

/** A library of just one own rule set, whole, for another GM to import. `rules` is its id or its name. */
export function shareRuleSet(library: Library, rules: string): Library {
  const stored = storedRuleSet(library, rules)
  if (stored) return { name: ruleSetName(stored), ruleSets: [stored], blueprints: [] }
  const ids = listWords(storedRuleSets(library).map(({ id }) => quote(id)))
  throw new InputError(`The library has no rule set of its own called ${quote(rules)}. It has ${ids || 'none'}.`)
}

/** The blueprints that work in hand on a blueprint's copy leads to. */
function awaitedBy(record: CopyRecord, { rules }: Blueprint, library: Library): Blueprint[] {
  return settingReferences(ruleSetOf(library, rules)?.fields.copy ?? {}, stateOf(record).state).flatMap(
    ({ to, id }) => (to === 'blueprint' && findBlueprint(library, id)) || [],
  )
}

/**
 * A library that stands alone: the blueprints with these ids (or all), those that they refer to, and just the settings
 * and pictures that they need. It holds the copies with these `serials`. Without that choice, players get none, and
 * the GM gets those of the blueprints, so her copy of a whole library is the library itself.
 */
export const shareLibrary = (...wanted: Parameters<typeof sharing>): Library => finish(sharing(...wanted))

export function* sharing(
  library: Library,
  ids: readonly string[] | undefined,
  audience: Audience,
  serials?: readonly string[],
): LongWork<Library> {
  if (audience === 'gm' && !ids && !serials) return library
  const picked = pickBlueprints(library, ids)
  if (audience === 'player') return yield* makingPlayersLibrary(library, picked, serials ?? [])
  const held = serials?.map((serial) => requireRecord(library, serial)) ?? []
  const needed = new Set(picked)
  for (const blueprint of serials ? [] : picked) {
    for (const record of yield* listingRecords(library, blueprint.id)) {
      held.push(record)
      for (const awaited of awaitedBy(record, blueprint, library)) needed.add(awaited)
      yield
    }
  }
  const ledger = yield* ledgerOf(library, held)
  const part = yield* excerpting(library, [...needed], audience, builtPictures(ledger))
  return yield* withDescentFrom(library, { ...part, ...(ledger && { ledger }) })
}
