import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { changeSchema } from '@gearwright/core/library/edits/changes'
import type { ReadLibrary } from '@gearwright/core/library/file/read'
import type { Library } from '@gearwright/core/library/library'
import { LIMITS } from '@gearwright/core/limits'
import { keptRunSchema, type KeptRun } from '@gearwright/core/play/kept-run'
import { printItemSchema, printOptionsSchema } from '@gearwright/core/print/pieces/options'
import * as z from 'zod'
import type { CommandId } from './commands'
import { exportChoicesSchema } from './formats'
import { preferencesSchema } from './preferences'
import type {
  BackupInfo,
  ExportOutcome,
  FileQuestion,
  Place,
  LibraryUpdate,
  OpenResult,
  RecentLibrary,
  SaveState,
  Starter,
  Startup,
} from './results'

const id = z.string().max(200)
const name = z.string().max(LIMITS.nameLength)
/** Only ever compared with the paths that the host has handed out. */
const knownPath = z.string().max(32_767)
const nothing = z.undefined()
const upload = z.object({ id, name })
const staged = z.object({ id: z.int(), count: z.int() })
const library = z.object({ handle: id })
const libraryAtRevision = library.extend({ revision: z.int().min(0) })

/** The argument of each call. The host checks every one. */
export const ARGUMENTS = {
  /** The window's first call, and again after a reload. */
  start: nothing,
  /** All of them, since JSON cannot carry one that was unset. */
  setPreferences: preferencesSchema,
  listKeptRuns: nothing,
  /** Without a run, it forgets the one at that place. */
  keepRun: z.object({
    place: keptRunSchema.pick({ file: true, procedure: true, blueprint: true, serial: true }),
    run: keptRunSchema.optional(),
  }),

  openLibrary: nothing,
  listRecent: nothing,
  openRecent: z.object({ path: knownPath }),
  /** Makes an empty library in the Gearwright folder. */
  createLibrary: z.object({ name }),
  listStarters: nothing,
  openStarter: z.object({ id }),
  /** Takes the path of an `OpenFailure` that has a backup. */
  recoverLibrary: z.object({ path: knownPath }),
  closeLibrary: library,
  /** The handle stays the same, and later edits go to the new file. */
  saveLibraryAs: library,
  /** Shows the file in its folder. The browser downloads a copy. */
  revealLibrary: library,
  listBackups: library,
  /** The window makes this through `readBackup`. `id` is as for `pullImport`. */
  readBackup: library.extend({ backup: id, id }),
  /** Asks where to put it, as an ordinary library file. */
  saveBackupAs: library.extend({ id }),
  /** Answers once the edits so far are on a disk, or cannot be put on one. */
  secureLibrary: library,
  /** Brings large files up to date, since the user has turned to another program. */
  writeLibraries: nothing,
  /** Whether the file has room for one more picture, whose `data` has this many characters. */
  pictureFits: library.extend({ characters: z.int().min(0) }),

  /** The window makes these three through `linkLibrary`. Staged changes wait for the edit that names them. */
  stageChanges: library.extend({ id: z.int(), changes: z.array(changeSchema) }),
  editLibrary: libraryAtRevision.extend({ changes: z.array(changeSchema), staged: staged.optional() }),
  pullLibrary: libraryAtRevision,

  /** The window makes these through `importFile` and `spreadsheetIn`. `id` is any that it makes up. */
  uploadPart: z.object({ id, base64: z.string() }),
  readImport: upload,
  pullImport: z.object({ id, revision: z.int().min(0) }),
  readSpreadsheet: upload,
  /** Stops the reading, if it still goes on, and forgets what was read. */
  dropImport: z.object({ id }),
  /** Both ask where to save. `job` is any id that the window makes up, for progress and cancelling. */
  exportPdf: library.extend({
    job: id,
    items: z.array(printItemSchema).max(LIMITS.blueprints),
    options: printOptionsSchema,
  }),
  exportFile: library.extend({ job: id, choices: exportChoicesSchema }),
  cancelExport: z.object({ job: id }),
  /** Both take the path of an `ExportOutcome`. The browser downloads the file. */
  openExport: z.object({ path: knownPath }),
  revealExport: z.object({ path: knownPath }),

  /** Without a name, cancels. A name that cannot be used is refused, and the question stays open. */
  answerFileQuestion: z.object({ id, name: name.optional() }),
}

export type CallName = keyof typeof ARGUMENTS
export type Argument<Name extends CallName> = z.input<(typeof ARGUMENTS)[Name]>

interface Results {
  start: Startup
  listKeptRuns: KeptRun[]
  openLibrary: OpenResult
  listRecent: RecentLibrary[]
  openRecent: OpenResult
  createLibrary: OpenResult
  listStarters: Starter[]
  openStarter: OpenResult
  recoverLibrary: OpenResult
  /** Nothing if the user cancels. */
  saveLibraryAs: Place | undefined
  /** Newest first. */
  listBackups: BackupInfo[]
  /** The start of the backup. `pullImport` gives the rest. */
  readBackup: Library
  saveBackupAs: Place | undefined
  secureLibrary: boolean
  pictureFits: boolean
  pullLibrary: LibraryUpdate
  /** The start of the library. `pullImport` gives the rest. */
  readImport: ReadLibrary
  pullImport: LibraryUpdate
  readSpreadsheet: Spreadsheet
  exportPdf: ExportOutcome
  exportFile: ExportOutcome
}

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is the return type of a handler
export type Result<Name extends CallName> = Name extends keyof Results ? Results[Name] : void

export interface Events {
  /** From the native menu. */
  command: { id: CommandId }
  /** From the command line, the system or the menu of recent files. */
  'library-opened': OpenResult
  /** The file has changed. `linkLibrary` listens for this. */
  'library-changed': { handle: string }
  /** The file was renamed or moved, and later edits go there. */
  'library-moved': { handle: string; place: Place }
  'save-state': { handle: string; state: SaveState }
  'export-progress': { job: string; done: number; total: number }
  /** Browser only. Reply with `answerFileQuestion`. */
  'file-question': FileQuestion
  /** Browser only. The bridge listens for this. */
  download: { url: string }
  /** Browser only: the host has stopped, or another tab has taken over. No edit is saved until the page is reloaded. */
  disconnected: { message: string }
}

export type EventName = keyof Events
export type Emit = <Name extends EventName>(name: Name, payload: Events[Name]) => void
