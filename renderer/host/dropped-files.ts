import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { InputError } from '@gearwright/core/input-error'
import { applyChanges } from '@gearwright/core/library/edits/changes'
import type { ReadLibrary } from '@gearwright/core/library/file/read'
import { LIMITS } from '@gearwright/core/limits'
import { quote } from '@gearwright/core/text/format'
import { isLibraryName } from '../../electron/api/wire'
import { call } from './bridge'
import { base64Of } from './data-url'

/** Marks the drag of a preview, which is for other programs: dropped here, it would replace the device's drawing. */
export const OWN_DRAG = 'application/x-gearwright-preview'

/** Opens a dropped library where it is, with a `library-opened` event. If it cannot, it returns false: import it. */
export const openInPlace = (file: File): boolean =>
  isLibraryName(file.name) && (window.gearwrightHost?.openDropped(file) ?? false)

/** A multiple of three, so that the parts' base64 joins up. */
const PART_BYTES = 450_000

async function uploadOf(file: File): Promise<{ id: string; name: string }> {
  if (file.size > LIMITS.fileBytes) {
    throw new InputError(`${quote(file.name)} is past the limit of ${LIMITS.fileBytes / 1e6} MB.`)
  }
  const id = crypto.randomUUID()
  for (let start = 0; start < file.size; start += PART_BYTES) {
    const base64 = await base64Of(file.slice(start, start + PART_BYTES)).catch(() => {
      throw new InputError(`${quote(file.name)} cannot be read.`)
    })
    await call('uploadPart', { id, base64 })
  }
  return { id, name: file.name }
}

/** Reads a library or a printed PDF. Nothing is added to any open library. */
export async function importFile(file: File): Promise<ReadLibrary> {
  const upload = await uploadOf(file)
  const read = await call('readImport', upload)
  for (let revision = 0; ;) {
    const page = await call('pullImport', { id: upload.id, revision })
    read.library = applyChanges(read.library, page.changes).library
    if (page.done) return read
    revision = page.revision
  }
}

export const spreadsheetIn = async (file: File): Promise<Spreadsheet> => call('readSpreadsheet', await uploadOf(file))
