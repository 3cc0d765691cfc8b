import type { Fields } from '../fields/field'
import { InputError } from '../input-error'
import type { JsonRecord } from '../json'
import { assess, requirePriced } from '../library/assessment/assess'
import { buildOf } from '../library/builds/build-of'
import { isSameGame } from '../library/builds/later-secrets'
import type { Change } from '../library/edits/changes'
import type { Library } from '../library/library'
import { keyMove } from '../library/part-heirs'
import { flatMapping, type LongWork } from '../long-work'
import { memoByIdentity } from '../memo'
import type { BuiltCopy } from '../model/copy'
import type { Blueprint } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { movedCopy } from '../rules/part-keys'
import { buildOfCopy, requireCopy } from './copies'
import { assessCopy } from './device'
import { append, factsToSet, type Stamp } from './entries'
import { storeBuild } from './issue'

/** The blueprint that a copy was built from, as it now is, unless it has been deleted. */
export function blueprintOfCopy(library: Library, copy: BuiltCopy): Blueprint | undefined {
  const build = buildOfCopy(library, copy)
  return build && findBlueprint(library, build.blueprint.id)
}

/** Whether a copy made now would be built to something else. That of a deleted blueprint has nothing to catch up with. */
export function isOutOfDate(library: Library, copy: BuiltCopy): boolean {
  const blueprint = blueprintOfCopy(library, copy)
  return blueprint !== undefined && buildOf(blueprint, library).id !== copy.build
}

/** What was lost stays lost. The change itself neither empties a copy nor revives one. */
function carried(left?: number, oldFull?: number, full?: number): number | undefined {
  if (oldFull === undefined && full === undefined) return left
  if (left === undefined || oldFull === undefined || full === undefined) return full
  return left && Math.min(full, Math.max(1, full - (oldFull - left)))
}

/** Worked out once for all the copies of a build. */
const moveUnder = memoByIdentity((fields: Fields) =>
  memoByIdentity((before: JsonRecord) => memoByIdentity((after: JsonRecord) => keyMove(fields, before, after))),
)

function update(library: Library, stored: BuiltCopy, blueprint: Blueprint, stamp: Stamp): Change[] {
  const now = requirePriced(assess(blueprint, library))
  const old = assessCopy(library, stored)
  if (!isSameGame(old.blueprint, blueprint, library))
    throw new InputError(`${stored.serial} was built under other rules. Void it, and issue a new copy.`)
  const [oldFull, full] = [old.device && old.ruleSet?.newCopy(old.device), now.ruleSet.newCopy(now.device)]
  const { mishaps, state } = movedCopy(old.copy, moveUnder(now.ruleSet.fields.design)(old.design)(now.design))
  const set = factsToSet(library, stored.serial, {
    build: buildOf(blueprint, library).id,
    uses: carried(stored.uses, (oldFull ?? full).uses, full.uses),
    hitPoints: carried(stored.hitPoints, (oldFull ?? full).hitPoints, full.hitPoints),
    mishaps,
    state,
  })
  return append(
    library,
    stored.serial,
    [{ kind: 'updated', text: 'Brought up to date with its blueprint.', set }],
    stamp,
  )
}

/**
 * Rebuilds copies to their blueprints as those now are. Damage and spent uses stay. Mishaps and records follow a part
 * that was renamed, and go with one that was removed.
 */
export function bringingUpToDate(library: Library, serials: readonly string[], stamp: Stamp): LongWork<Change[]> {
  const stored = new Set<Blueprint>()
  return flatMapping(new Set(serials), (serial) => {
    const copy = requireCopy(library, serial)
    const blueprint = blueprintOfCopy(library, copy)
    if (!blueprint || !isOutOfDate(library, copy)) return []
    const build = stored.has(blueprint) ? [] : storeBuild(library, buildOf(blueprint, library))
    stored.add(blueprint)
    return [...build, ...update(library, copy, blueprint, stamp)]
  })
}
