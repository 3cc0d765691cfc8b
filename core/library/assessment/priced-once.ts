import { sameJson } from '../../json'
import type { Blueprint } from '../../model/library'
import { Notes } from '../../notes'
import type { Problem } from '../../rules/evaluation'
import { ruleSetOf, type Library } from '../library'
import { playersBlueprint } from '../secrets/secrets'
import { readCatalogue, readHouseRules } from '../stored-values'
import { inventorOf, standsAlone } from './basis'

/* A print prices what its readers may see, and then asks what the GM would be told. That is mostly the same pricing. */

export interface Pricing {
  library: Library
  isForPlayers: boolean
  /** The ids of the catalogue entries that it read. */
  entries: string[]
  /** It read the whole catalogue, or kept quiet about an error, so it says nothing of the GM's. */
  isPartial: boolean
  problems: Problem[]
}

export const PRICINGS = new Notes<Blueprint, Pricing>()

/** The GM's problems, if this blueprint or its players' version has been priced from the very inputs that hers has. */
export function knownProblems(blueprint: Blueprint, library: Library): Problem[] | undefined {
  const own = PRICINGS.get(blueprint)
  if (own?.library === library && !own.isForPlayers) return own.problems
  const [shown, ruleSet] = [playersBlueprint(blueprint, library), ruleSetOf(library, blueprint.rules)]
  const pricing = PRICINGS.get(shown)
  if (!pricing || !ruleSet || pricing.isPartial || blueprint.overrides || blueprint.standIns) return undefined
  const inputsIn = (each: Library) => [
    each.asBuilt,
    readHouseRules(ruleSet, each).values,
    inventorOf(blueprint, each)?.stats,
    pricing.entries.map((id) => readCatalogue(ruleSet, each).get(id)?.entry),
  ]
  const hidesNothing =
    sameJson(blueprint.design, shown.design) &&
    standsAlone(blueprint, library) &&
    sameJson(inputsIn(library), inputsIn(pricing.library))
  return hidesNothing ? pricing.problems : undefined
}
