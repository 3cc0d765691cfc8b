import { builtPictures } from '../library/builds/build-index'
import { buildOf } from '../library/builds/build-of'
import { openBuild, type OpenedBuild } from '../library/builds/open-build'
import type { Library } from '../library/library'
import { carryOver } from '../library/record/carry-over'
import { findBuild, placing } from '../library/record/shelves'
import { adding, withAdded } from '../library/record/union'
import { whyWithheld } from '../library/secrets/secret-entries'
import { excerpt, excerpting } from '../library/sharing/excerpt'
import { finish, visiting, type LongWork } from '../long-work'
import { memoByIdentity } from '../memo'
import type { BuiltCopy } from '../model/copy'
import type { Build, CopyRecord, KeptFigures, Ledger } from '../model/ledger'
import type { Blueprint } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { buildOfCopy, requireCopy } from './copies'
import { assessCopy } from './device'
import { shownCopy } from './settle-copy'

/** Every build that these copies have ever had, as they hold it. */
export function* buildsNamedIn(library: Library, records: readonly CopyRecord[]): LongWork<Build[]> {
  const ids = new Set<string>()
  yield* visiting(records, ({ history }) => {
    for (const { set } of history)
      if (set) for (const id of [set.build ?? [], set.becoming ?? []].flat()) ids.add(id as string)
  })
  return [...ids].flatMap((id) => findBuild(library.ledger, id) ?? [])
}

/** A secret that was made after the build goes along, since the blueprint that tells of it may not. */
const withSecretsNoted = (build: Build, library: Library): Build => {
  const { secrets } = openBuild(build, library)
  return secrets.length ? { ...build, hidden: [...new Set([...(build.hidden ?? []), ...secrets])].sort() } : build
}

function seenBuild({ library, blueprint }: OpenedBuild, kept: KeptFigures | undefined): Build {
  const asBuilt = { id: blueprint.id, referrers: [], figures: { gm: kept, player: kept } }
  const seen = { ...excerpt(library, [{ ...blueprint, secret: undefined }], 'player'), asBuilt }
  return buildOf(findBlueprint(seen, blueprint.id) as Build['blueprint'], seen)
}

const usualBuild = memoByIdentity((opened: OpenedBuild) => seenBuild(opened, opened.library.asBuilt?.figures.player))

/** A device is as secret on old copies as its blueprint now is, or was when they were built if it has gone. */
const asSecretAsNow = (built: Blueprint, live: Library): Blueprint => ({
  ...built,
  secret: (findBlueprint(live, built.id) ?? built).secret,
})

function playersBuild(opened: OpenedBuild, live: Library): Build {
  const blueprints = opened.library.blueprints.map((each) => asSecretAsNow(each, live))
  if (!blueprints.some(({ secret }) => secret)) return usualBuild(opened)
  // The old figures would count a part that is now secret.
  return seenBuild({ ...opened, library: { ...opened.library, blueprints } }, undefined)
}

/** A sentence for the GM, if players may have nothing of this copy. */
export function whyCopyWithheld(library: Library, copy: BuiltCopy): string | undefined {
  const build = buildOfCopy(library, copy)
  const opened = build && openBuild(build, library)
  return opened && whyWithheld(asSecretAsNow(opened.blueprint, library), opened.library)
}

/** Made afresh from what players may know of each copy, so that not even an id or a gap tells of the rest. */
function* playersLedger(library: Library, serials: readonly string[], withLogs: boolean): LongWork<Ledger | undefined> {
  if (!serials.length) return undefined
  const [builds, records] = [new Set<Build>(), [] as CopyRecord[]]
  for (const serial of serials) {
    yield
    const stored = shownCopy(library, requireCopy(library, serial))
    const built = buildOfCopy(library, stored)
    if (!built || whyCopyWithheld(library, stored)) continue
    const { copy } = assessCopy(library, withLogs ? stored : { ...stored, log: [] }, 'player')
    const build = playersBuild(openBuild(built, library), library)
    builds.add(build)
    records.push(
      carryOver({ serial: copy.serial, values: { ...copy, build: build.id }, log: copy.log, playersCopy: true }),
    )
  }
  return yield* placing(withAdded(undefined, { builds: [...builds], records: [] }), records, [])
}

/** The GM's ledger of just these copies, which stands alone. */
export function* ledgerOf(library: Library, records: readonly CopyRecord[]): LongWork<Ledger | undefined> {
  if (!records.length) return undefined
  const builds = (yield* buildsNamedIn(library, records)).map((build) => withSecretsNoted(build, library))
  return yield* adding(undefined, { builds, records })
}

/** All that any output for players is made from: what they may know of these blueprints and copies, and nothing else. */
export const playersLibrary = (
  library: Library,
  picked: readonly Blueprint[],
  serials: readonly string[] = [],
): Library => finish(makingPlayersLibrary(library, picked, serials))

/** The copies' logs are most of the work, so what shows none may do without. */
export function* makingPlayersLibrary(
  library: Library,
  picked: readonly Blueprint[],
  serials: readonly string[],
  withLogs = true,
): LongWork<Library> {
  const ledger = yield* playersLedger(library, serials, withLogs)
  return { ...(yield* excerpting(library, picked, 'player', builtPictures(ledger))), ...(ledger && { ledger }) }
}
