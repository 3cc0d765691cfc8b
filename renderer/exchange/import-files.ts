import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { InputError } from '@gearwright/core/input-error'
import { displayName, type Blueprint } from '@gearwright/core/model/library'
import { IMPORT_FORMATS } from '../../electron/api/formats'
import { isSpreadsheetName } from '../../electron/api/wire'
import { importFile, openInPlace, spreadsheetIn } from '../host/dropped-files'
import { setPicture } from '../pictures/art-edits'
import { chooseFile } from '../ui/choose-file'
import { useDialogs } from '../ui/dialogs'
import { modals } from '../ui/modals'
import { useNotices } from '../ui/notices'
import { readFile } from '../ui/read-file'
import { isTyping } from '../ui/text-box'
import type { OpenLibrary } from '../workspace/open-library'
import { useWorkspace } from '../workspace/workspace'

/** Shows how its columns are understood. */
export async function previewSheet(open: OpenLibrary, source: Spreadsheet, fileName?: string): Promise<void> {
  await open.loaded
  await useDialogs().open(import('./SheetDialog.vue'), { open, source, fileName }, fileName)
}

/** Cells that are pasted anywhere but in a box, while the devices are on show. */
export async function receivePaste(event: ClipboardEvent): Promise<void> {
  const { active, view } = useWorkspace()
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!active || modals.size || isTyping() || !['workshop', 'table'].includes(view) || !/[\t\n]/.test(text.trim()))
    return
  event.preventDefault()
  await previewSheet(active, text)
}

async function previewImport(open: OpenLibrary, file: File): Promise<void> {
  if (isSpreadsheetName(file.name)) return previewSheet(open, await readFile(file, spreadsheetIn), file.name)
  const [{ library, mended }] = await Promise.all([readFile(file, importFile), open.loaded])
  await useDialogs().open(
    import('./ImportDialog.vue'),
    { open, title: `Import ${file.name}`, theirs: library, fileName: file.name, notes: mended },
    file.name,
  )
}

export const chooseImport = (open: OpenLibrary): void =>
  chooseFile(
    IMPORT_FORMATS.map(({ extension }) => `.${extension}`),
    (file) => previewImport(open, file),
  )

async function illustrate(open: OpenLibrary, blueprint: Blueprint, file: File): Promise<void> {
  await setPicture(open, blueprint.id, file)
  useNotices().tell({
    text: `${file.name} now illustrates ${displayName(blueprint)}.`,
    actions: [open.undoOffer()],
  })
}

/** A dropped library opens, a picture illustrates the current device, and anything else is imported. */
export async function receiveFiles(files: readonly File[]): Promise<void> {
  const { active } = useWorkspace()
  for (const file of files) {
    if (openInPlace(file)) continue
    if (!active) throw new InputError('Open or make a library first, and then drop the file again.')
    if (!file.type.startsWith('image/')) await previewImport(active, file)
    else if (active.current) await illustrate(active, active.current, file)
    else throw new InputError('Select a device first, and then drop its picture again.')
  }
}
