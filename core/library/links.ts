import { sameJson } from '../json'
import { finish, type LongWork } from '../long-work'
import type { Blueprint } from '../model/library'
import { findBlueprint } from '../model/lookup'
import type { Registry } from '../rules/registry'
import { registryOf, ruleSetOf, type Library } from './library'
import { referencesOf } from './stored-values'

/** The ids of the blueprints that a design names. */
export function linksOf({ rules, design }: Blueprint, library: Library): string[] {
  const ruleSet = ruleSetOf(library, rules)
  return ruleSet ? referencesOf(ruleSet, design).flatMap(({ to, id }) => (to === 'blueprint' ? id : [])) : []
}

/** `namedBy` outlives every edit that leaves the links alone. */
interface LinkIndex {
  registry: Registry
  namedBy: Map<string, string[]>
  lastFound: Map<string, readonly Blueprint[]>
}
const INDEXES = new WeakMap<readonly Blueprint[], LinkIndex>()

/** Otherwise the first device that asks which others name it waits for this. */
export function* indexingLinks(library: Library): LongWork<LinkIndex> {
  const known = INDEXES.get(library.blueprints)
  if (known?.registry === registryOf(library)) return known
  const index: LinkIndex = { registry: registryOf(library), namedBy: new Map(), lastFound: new Map() }
  for (const blueprint of library.blueprints) {
    for (const id of new Set(linksOf(blueprint, library))) {
      if (!index.namedBy.get(id)?.push(blueprint.id)) index.namedBy.set(id, [blueprint.id])
    }
    yield
  }
  INDEXES.set(library.blueprints, index)
  return index
}

/** The blueprints whose designs name `id`, in the library's order. The list is the same one until any of them changes. */
export function linkedTo(library: Library, id: string): readonly Blueprint[] {
  const { namedBy, lastFound } = finish(indexingLinks(library))
  const found = lastFound.get(id) ?? (namedBy.get(id) ?? []).flatMap((each) => findBlueprint(library, each) ?? [])
  if (found.length) lastFound.set(id, found)
  return found
}

/** Hands the index on to `next`, which is the library's list with `edited` in the places of their old versions. */
export function* keepingLinks(
  library: Library,
  next: readonly Blueprint[],
  edited: readonly Blueprint[],
): LongWork<void> {
  const index = INDEXES.get(library.blueprints)
  if (index?.registry !== registryOf(library)) return
  const lastFound = new Map(index.lastFound)
  for (const blueprint of edited) {
    const [old, links] = [findBlueprint(library, blueprint.id), linksOf(blueprint, library)]
    if (!old || !sameJson(linksOf(old, library), links)) return
    for (const id of links) lastFound.delete(id)
    yield
  }
  INDEXES.set(next, { ...index, lastFound })
}
