import { recordsOf } from '@gearwright/core/ledger/copies'
import { retagged } from '@gearwright/core/library/edits/bulk-edit'
import type { Change } from '@gearwright/core/library/edits/changes'
import { LIMITS } from '@gearwright/core/limits'
import { flatMapping, mapping, type LongWork } from '@gearwright/core/long-work'
import { displayName, picturesOf, type Blueprint } from '@gearwright/core/model/library'
import { positionsIn } from '@gearwright/core/model/lookup'
import { formatNumber } from '@gearwright/core/text/format'
import { releasePictures } from '../pictures/release-pictures'
import { useDialogs } from '../ui/dialogs'
import { useNotices } from '../ui/notices'
import { newId } from '../workspace/new-id'
import type { Cancelling, OpenLibrary } from '../workspace/open-library'
import { afterEdits } from '../workspace/running-edits'
import { dependentsOf, listSome, unlinkedFrom } from './dependents'
import { useListing } from './listing'

export const describeDevices = (blueprints: readonly Blueprint[]): string =>
  blueprints.length === 1 && blueprints[0] ? displayName(blueprints[0]) : `${formatNumber(blueprints.length)} devices`

/** Puts new blueprints at the top of the list, and selects them. */
export function addDevices(
  open: OpenLibrary,
  blueprints: readonly Blueprint[],
  label = `Add ${describeDevices(blueprints)}`,
): void {
  const before = open.library.blueprints[0]?.id
  open.edit(
    label,
    blueprints.map((blueprint) => ({ op: 'put', blueprint, before })),
  )
  open.selection.set(blueprints.map(({ id }) => id))
  useListing().clearFilters()
}

export async function duplicateSelected(open: OpenLibrary): Promise<void> {
  const [{ blueprints }, { selected }] = [open.library, open]
  const ids: string[] = []
  const work = mapping(selected, (original): Change => {
    const name = `${displayName(original)} (copy)`
    const blueprint = { ...original, id: newId(), name: name.length > LIMITS.nameLength ? original.name : name }
    ids.push(blueprint.id)
    return { op: 'put', blueprint, before: blueprints[(positionsIn(blueprints).get(original.id) ?? 0) + 1]?.id }
  })
  await open.editInSlices(`Duplicate ${describeDevices(selected)}`, { work, pauses: selected.length })
  open.selection.set(ids)
}

export async function removeDevices(
  open: OpenLibrary,
  blueprints: readonly Blueprint[],
  label: string,
  cancelling?: Cancelling,
): Promise<void> {
  const gone = new Set(blueprints.map(({ id }) => id))
  const listed = useListing().ids
  const place = listed.findIndex((id) => gone.has(id))
  const left = listed.filter((id) => !gone.has(id))
  const { library } = open
  function* planning(): LongWork<Change[]> {
    const removals = yield* mapping(gone, (id): Change => ({ op: 'remove', id }))
    const unlinked = yield* mapping(unlinkedFrom(library, gone), (blueprint): Change => ({ op: 'put', blueprint }))
    return removals.concat(unlinked, releasePictures(library, blueprints.flatMap(picturesOf)))
  }
  await open.editInSlices(label, { work: planning(), pauses: gone.size }, cancelling)
  open.selection.set(left.slice(Math.max(0, Math.min(place, left.length - 1))).slice(0, 1))
}

async function deleteDevices(open: OpenLibrary, blueprints: readonly Blueprint[]): Promise<void> {
  const what = describeDevices(blueprints)
  await removeDevices(open, blueprints, `Delete ${what}`)
  const count = blueprints.reduce((sum, { id }) => sum + recordsOf(open.library, id).length, 0)
  const kept = count ? ` ${formatNumber(count, ['built copy stays', 'built copies stay'])} in the Ledger.` : ''
  useNotices().tell({ text: `Deleted ${what}.${kept}`, actions: [open.undoOffer()] })
}

/** Asks first if other devices depend on them. */
export function deleteSelected(open: OpenLibrary): unknown {
  const { selected } = open
  const dependents = dependentsOf(open.library, selected)
  if (!dependents.length) return deleteDevices(open, selected)

  const all = [...selected, ...dependents]
  const what = describeDevices(selected)
  return useDialogs().open(import('../ui/QuestionDialog.vue'), {
    title: `Delete ${what}?`,
    text: `Needed by ${listSome(dependents.map(displayName))}. A device that you keep loses the link, and may need another in its place.`,
    answers: [
      { label: `Delete all ${formatNumber(all.length)}`, run: () => deleteDevices(open, all) },
      { label: 'Delete and unlink', run: () => deleteDevices(open, selected) },
    ],
  })
}

/** Tags are typed one after another, so each waits its turn. */
export function retag(
  open: OpenLibrary,
  blueprints: readonly Blueprint[],
  edit: Parameters<typeof retagged>[1],
): Promise<void> {
  const work = flatMapping(blueprints, ({ id }): Change[] => {
    const old = open.find(id)
    const blueprint = old && retagged(old, edit)
    return !blueprint || blueprint === old ? [] : [{ op: 'put', blueprint }]
  })
  return afterEdits(() => open.editInSlices(`Tag ${describeDevices(blueprints)}`, { work, pauses: blueprints.length }))
}
