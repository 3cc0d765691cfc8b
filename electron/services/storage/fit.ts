import { InputError } from '@gearwright/core/input-error'
import { applyChanges, checkBlueprintCount, checkChanges, type Change } from '@gearwright/core/library/edits/changes'
import { diffing, diffLibraries } from '@gearwright/core/library/edits/diff'
import { checkDepth } from '@gearwright/core/library/file/parse-json'
import type { Library } from '@gearwright/core/library/library'
import { LIMITS } from '@gearwright/core/limits'
import { findBlueprint } from '@gearwright/core/model/lookup'
import { sizeOf } from '../files/file-version'
import { checkPicture, encodeLibrary, prepareEncoding } from '../files/library-bytes'
import { eachInSlices, finishInSlices } from '../files/slices'

const MOST_TRIES = 64
/** A picture never takes the last of the room, which is for typing. */
const SPARE_BYTES = 1_000_000

export async function hasRoomForPicture(library: Library, characters: number): Promise<boolean> {
  await prepareEncoding(library)
  return sizeOf(encodeLibrary(library)) + characters + SPARE_BYTES <= LIMITS.fileBytes
}

function checkChange(sound: Library, change: Change): void {
  checkChanges([change], (id) => findBlueprint(sound, id))
  checkDepth(change, ['put', 'build', 'copy'].includes(change.op) ? 1 : 0)
  if (change.op === 'picture' && change.picture) checkPicture(change.id, change.picture)
}

/** Throws unless the reader would take the library that these changes make of one that it does take. */
export function applyWithinLimits(sound: Library, changes: Change[]): Library {
  for (const change of changes) checkChange(sound, change)
  const { library } = applyChanges(sound, changes)
  encodeLibrary(library)
  return library
}

/** Whether a file can hold `wanted`, found a little at a time. It readies the file's bytes on the way. */
export async function fits(sound: Library, wanted: Library): Promise<boolean> {
  await prepareEncoding(wanted)
  if (wanted === sound) return true
  try {
    await eachInSlices(await finishInSlices(diffing(sound, wanted)), (change) => checkChange(sound, change))
    checkBlueprintCount(wanted)
    encodeLibrary(wanted)
    return true
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

/** `wanted` if a file can hold it, or else `sound` with those of the changes that fit, and why the others do not. */
export function fitted(sound: Library, wanted: Library): { library: Library; refusal?: string } {
  let [library, tries] = [sound, 0]
  let refusal: string | undefined
  function take(changes: Change[]): void {
    if (!changes.length || tries++ > MOST_TRIES) return
    try {
      library = applyWithinLimits(library, changes)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      refusal ??= error.message
      if (changes.length === 1) return
      take(changes.slice(0, changes.length >> 1))
      take(changes.slice(changes.length >> 1))
    }
  }
  if (wanted !== sound) take(diffLibraries(sound, wanted))
  return refusal ? { library, refusal } : { library: wanted }
}
