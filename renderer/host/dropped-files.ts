import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { InputError } from '@gearwright/core/input-error'
import type { ReadLibrary } from '@gearwright/core/library/file/read'
import { LIMITS } from '@gearwright/core/limits'
import { quote } from '@gearwright/core/text/format'
import { isLibraryName } from '../../electron/api/wire'
import { call } from './bridge'
import { base64Of } from './data-url'
import { pullRest, reading, type Waiting } from './read-libraries'

/** Marks the drag of a preview, which is for other programs: dropped here, it would replace the device's drawing. */
export const OWN_DRAG = 'application/x-gearwright-preview'

/** Opens a dropped library where it is, with a `library-opened` event. If it cannot, it returns false: import it. */
export const openInPlace = (file: File): boolean =>
  isLibraryName(file.name) && (window.gearwrightHost?.openDropped(file) ?? false)

/** A multiple of three, so that the parts' base64 joins up. */
const PART_BYTES = 450_000

/** Where the sending of a library and its reading by the host end, as shares of the whole. The rest is its return. */
const [SENT, READ] = [0.4, 0.55]

async function upload(id: string, file: File, { signal, onProgress }: Waiting): Promise<void> {
  if (file.size > LIMITS.fileBytes) {
    throw new InputError(`${quote(file.name)} is past the limit of ${LIMITS.fileBytes / 1e6} MB.`)
  }
  for (let start = 0; start < file.size; start += PART_BYTES) {
    const base64 = await base64Of(file.slice(start, start + PART_BYTES)).catch(() => {
      throw new InputError(`${quote(file.name)} cannot be read.`)
    })
    signal.throwIfAborted()
    await call('uploadPart', { id, base64 })
    onProgress((SENT * start) / file.size)
  }
  signal.throwIfAborted()
}

/** Reads a library or a printed PDF. Nothing is added to any open library. */
export const importFile = (file: File, waiting: Waiting): Promise<ReadLibrary> =>
  reading(waiting.signal, async (id) => {
    await upload(id, file, waiting)
    const { library, mended } = await call('readImport', { id, name: file.name })
    const onProgress = (share: number) => waiting.onProgress(READ + (1 - READ) * share)
    return { library: await pullRest(id, library, { ...waiting, onProgress }), mended }
  })

export const spreadsheetIn = (file: File, waiting: Waiting): Promise<Spreadsheet> =>
  reading(waiting.signal, async (id) => {
    await upload(id, file, waiting)
    return call('readSpreadsheet', { id, name: file.name })
  })
