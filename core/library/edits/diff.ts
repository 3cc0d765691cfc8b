import { own, sameJson } from '../../json'
import { finish, flatMapping, visiting, type LongWork } from '../../long-work'
import { SETTING_KEYS, type Blueprint } from '../../model/library'
import { findBlueprint } from '../../model/lookup'
import { builtPictures } from '../builds/build-index'
import type { Library } from '../library'
import { entryAt, placesApart } from '../lineage'
import { findingAdditions } from '../record/union'
import type { Change } from './changes'
import { additionChanges } from './ledger-changes'

const settingChanges = (from: Library, to: Library) =>
  SETTING_KEYS.filter((key) => !sameJson(from[key], to[key])).map(
    (key) => ({ op: 'set', key, value: to[key] }) as Change,
  )

function* blueprintChanges(from: Library, to: Library): LongWork<Change[]> {
  const changes: Change[] = from.blueprints.flatMap(({ id }) => (findBlueprint(to, id) ? [] : { op: 'remove', id }))
  let added: Blueprint[] = []
  const addBefore = (before?: string) => {
    for (const blueprint of added) changes.push({ op: 'put', blueprint, before })
    added = []
  }
  yield* visiting(to.blueprints, (blueprint) => {
    const old = findBlueprint(from, blueprint.id)
    if (!old) added.push(blueprint)
    else {
      addBefore(blueprint.id)
      if (!sameJson(old, blueprint)) changes.push({ op: 'put', blueprint })
    }
  })
  addBefore()
  return changes
}

const pictureChanges = (from: Library, to: Library): LongWork<Change[]> =>
  flatMapping(Object.keys({ ...from.pictures, ...to.pictures }), (id): Change[] => {
    const picture = own(to.pictures, id)
    const stays = picture ? sameJson(own(from.pictures, id), picture) : builtPictures(from.ledger).has(id)
    return stays ? [] : [{ op: 'picture', id, picture }]
  })

/**
 * The changes that give `from` the settings, blueprints, pictures and lineage of `to`, and add its ledger, in that order. Any
 * leading part of the list can be applied alone. Blueprints that both have stay where they are in `from`.
 */
export const diffLibraries = (from: Library, to: Library): Change[] => finish(diffing(from, to))

export function* diffing(from: Library, to: Library): LongWork<Change[]> {
  return [
    ...settingChanges(from, to),
    ...(yield* blueprintChanges(from, to)),
    ...(yield* pictureChanges(from, to)),
    ...placesApart(from.lineage, to.lineage).map((at): Change => ({
      op: 'lineage',
      at,
      entry: entryAt(to.lineage, at),
    })),
    ...additionChanges(yield* findingAdditions(from.ledger, to.ledger)),
  ]
}
