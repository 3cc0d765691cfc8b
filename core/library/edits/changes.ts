import * as z from 'zod'
import { InputError } from '../../input-error'
import { LIMITS } from '../../limits'
import { finish, mapping, visiting, type LongWork } from '../../long-work'
import {
  blueprintSchema,
  pictureSchema,
  settingsSchema,
  unreadableBlueprints,
  type Blueprint,
  type LibrarySettings,
  type Picture,
} from '../../model/library'
import { keepPositions, positionsIn } from '../../model/lookup'
import { formatNumber } from '../../text/format'
import { builtPictures } from '../builds/build-index'
import { keepSecrets } from '../builds/later-secrets'
import type { Library } from '../library'
import { entryAt, withEntries } from '../lineage'
import { keepingLinks } from '../links'
import { shapeFault } from '../shape-faults'
import { changingLedger, isLedgerChange, ledgerChangeFault, type LedgerChange } from './ledger-changes'

/** The smallest step of an edit. The window and the host apply the same ones to their copies. */
export type Change =
  /** Replaces the blueprint with that id. A new one goes before the blueprint `before`, or last. */
  | { op: 'put'; blueprint: Blueprint; before?: string }
  | { op: 'remove'; id: string }
  /** A setting without a value is removed. */
  | { [K in keyof LibrarySettings]-?: { op: 'set'; key: K; value: LibrarySettings[K] } }[keyof LibrarySettings]
  /** Without a picture, removes it, unless a build shows it. */
  | { op: 'picture'; id: string; picture?: Picture }
  /** Without an entry, forgets the place. */
  | { op: 'lineage'; at: string; entry?: string }
  | LedgerChange

const changeShape = z.union([
  z.object({ op: z.literal('put'), blueprint: blueprintSchema, before: z.string().optional() }),
  z.object({ op: z.literal('remove'), id: z.string() }),
  z.object({ op: z.literal('picture'), id: z.string(), picture: pictureSchema.optional() }),
  z.object({ op: z.literal('lineage'), at: z.string(), entry: z.string().optional() }),
  ...Object.entries(settingsSchema.shape).map(([key, value]) =>
    z.object({ op: z.literal('set'), key: z.literal(key), value }),
  ),
])

/** Checks a change but passes on the original, since parsing would strip the fields that this version does not know. */
export const changeSchema = z.custom<Change>(
  (value) => (isLedgerChange(value) ? !ledgerChangeFault(value) : changeShape.safeParse(value).success),
  'That is not a valid edit.',
)

const BLUEPRINT_KEYS = Object.keys(blueprintSchema.shape) as (keyof Blueprint)[]
type Finder = (id: string) => Blueprint | undefined

/** What it shares with the version that it replaces has been checked before. */
function blueprintFault(blueprint: Blueprint, old?: Blueprint): string | undefined {
  for (const key of BLUEPRINT_KEYS) {
    if (old && old[key] === blueprint[key]) continue
    const fault = shapeFault(blueprintSchema.shape[key], blueprint[key], [key])
    if (fault) return fault
  }
  return undefined
}

function changeFault(change: Change, find?: Finder): string | undefined {
  if (isLedgerChange(change)) return ledgerChangeFault(change)
  if (change.op === 'put') return blueprintFault(change.blueprint, find?.(change.blueprint.id))
  if (change.op === 'set') return shapeFault(settingsSchema.shape[change.key], change.value, [change.key])
  return change.op === 'picture' ? shapeFault(pictureSchema.optional(), change.picture, ['picture']) : undefined
}

/** Refuses an edit that a file could not hold, so that the window never shows work that cannot be saved. */
export function checkChanges(changes: readonly Change[], find?: Finder): void {
  for (const change of changes) {
    const fault = changeFault(change, find)
    if (fault) throw new InputError(`That edit cannot be made. ${fault}`)
  }
}

export interface Applied {
  library: Library
  /** The changes that take it back. */
  undo: Change[]
}

type BlueprintChange = Extract<Change, { op: 'put' | 'remove' }>

const idOf = (change: BlueprintChange) => (change.op === 'put' ? change.blueprint.id : change.id)

function* changingBlueprints(library: Library, changes: BlueprintChange[], undo: Change[]): LongWork<Blueprint[]> {
  const { blueprints } = library
  const positionOf = (id: string) => positionsIn(blueprints).get(id) ?? -1
  const lastChanges = new Map<string, BlueprintChange>()
  yield* visiting(changes, (change) => lastChanges.set(idOf(change), change))
  const next = blueprints.slice()
  const removed = new Set<number>()
  const added = new Map<number, Blueprint[]>()
  yield* visiting(lastChanges, ([id, change]) => {
    const position = positionOf(id)
    const old = blueprints[position]
    if (change.op === 'remove') {
      if (old) removed.add(position)
    } else if (old) {
      next[position] = change.blueprint
      undo.push({ op: 'put', blueprint: old })
    } else {
      const place = change.before === undefined ? -1 : positionOf(change.before)
      if (!added.get(place)?.push(change.blueprint)) added.set(place, [change.blueprint])
      undo.push({ op: 'remove', id })
    }
  })
  if (!removed.size && !added.size) {
    keepPositions(blueprints, next)
    yield* keepingLinks(
      library,
      next,
      changes.flatMap((change) => (change.op === 'put' ? change.blueprint : [])),
    )
    return next
  }

  const result: Blueprint[] = []
  let gone: Blueprint[] = []
  const restoreBefore = (before?: string) => {
    for (const blueprint of gone) undo.push({ op: 'put', blueprint, before })
    gone = []
  }
  next.forEach((blueprint, position) => {
    for (const newcomer of added.get(position) ?? []) result.push(newcomer)
    if (removed.has(position)) return void gone.push(blueprint)
    if (gone.length) restoreBefore(blueprint.id)
    result.push(blueprint)
  })
  restoreBefore()
  return result.concat(added.get(-1) ?? [])
}

/** Applies changes as one step. Where several name one blueprint, the last counts. */
export const applyChanges = (start: Library, changes: readonly Change[]): Applied => finish(applying(start, changes))

export function* applying(start: Library, changes: readonly Change[]): LongWork<Applied> {
  const toLedger = changes.filter(isLedgerChange)
  const written = toLedger.length ? yield* changingLedger(start.ledger, toLedger) : undefined
  let library = written ? { ...start, ledger: written.ledger } : start
  const undo: Change[] = written?.undo ?? []
  const toBlueprints: BlueprintChange[] = []
  const entries = new Map<string, string | undefined>()
  let pictures: Map<string, Picture> | undefined
  for (const change of changes) {
    if (change.op === 'set') {
      undo.unshift({ op: 'set', key: change.key, value: library[change.key] } as Change)
      library = { ...library, [change.key]: change.value }
    } else if (change.op === 'picture') {
      if (!change.picture && builtPictures(library.ledger).has(change.id)) continue
      pictures ??= new Map(Object.entries(library.pictures ?? {}))
      undo.unshift({ op: 'picture', id: change.id, picture: pictures.get(change.id) })
      if (change.picture) pictures.set(change.id, change.picture)
      else pictures.delete(change.id)
    } else if (change.op === 'lineage') entries.set(change.at, change.entry)
    else if (!isLedgerChange(change)) toBlueprints.push(change)
  }
  yield* mapping(entries.keys(), (at) => undo.push({ op: 'lineage', at, entry: entryAt(start.lineage, at) }))
  if (entries.size) library = { ...library, lineage: yield* withEntries(start.lineage, entries) }
  if (pictures) library = { ...library, pictures: Object.fromEntries(pictures) }
  if (!toBlueprints.length) return { library: keepSecrets(start, library, []), undo }
  yield
  library = { ...library, blueprints: yield* changingBlueprints(library, toBlueprints, undo) }
  checkBlueprintCount(library)
  return { library: keepSecrets(start, library, toBlueprints.map(idOf)), undo }
}

export function checkBlueprintCount(library: Library): void {
  if (library.blueprints.length + unreadableBlueprints(library).length > LIMITS.blueprints)
    throw new InputError(`A library holds at most ${formatNumber(LIMITS.blueprints)} blueprints. Start another one.`)
}
