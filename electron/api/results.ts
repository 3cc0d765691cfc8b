import type { Change } from '@gearwright/core/library/edits/changes'
import type { Library } from '@gearwright/core/library/library'
import type { UnreadableEntry } from '@gearwright/core/model/library'
import type { Preferences } from './preferences'

export type SaveState =
  | { status: 'saved' | 'saving' }
  /** The work is kept, even across a quit, and saving is tried again. Save As puts it somewhere else. */
  | { status: 'failed'; message: string }

/** The path is for showing. Calls name an open library by its handle. */
export interface Place {
  path: string
  fileName: string
}

export interface OpenedLibrary extends Place {
  handle: string
  /** The settings and the first page of blueprints. `linkLibrary` brings the rest. */
  library: Library
  /** How many blueprints there are in all. */
  total: number
  saveState: SaveState
  /** Sentences to show, such as an id that was mended. */
  notices: string[]
}

/** How a version came to be: the library was opened with it, it was saved here or elsewhere, or it is about to be lost. */
export type BackupMark = 'opened' | 'edited' | 'outside' | 'taken-back' | 'old-format'

export interface BackupInfo {
  id: string
  /** In milliseconds since 1970. */
  savedAt: number
  blueprints: number
  marks: BackupMark[]
  /** What differs from the backup before it, where that is known. */
  summary?: string
}

export interface OpenFailure extends Place {
  status: 'failed'
  message: string
  /** The last good backup. `recoverLibrary` opens it as a new file, and leaves the damaged one alone. */
  backup?: BackupInfo
}

export type OpenResult =
  | ({ status: 'opened' } & OpenedLibrary)
  | { status: 'already-open'; handle: string }
  | OpenFailure
  | { status: 'cancelled' }

export interface RecentLibrary extends Place {
  name: string
}

export interface Starter {
  /** The id of its rule set. */
  id: string
  name: string
  /** Its rule set's icon and description. */
  icon: string
  help: string
  blueprints: number
}

export interface Startup {
  /** In the order of their tabs. At least one has opened, unless nothing can be written anywhere. */
  libraries: OpenResult[]
  /** The handle to show first: the file on the command line, or the one last edited. */
  active?: string
  firstStart: boolean
  preferences: Preferences
  /** Such as "en-US". */
  locale: string
  host: 'desktop' | 'browser'
  version: string
}

/** The next step from the window's copy of a library towards the host's. */
export interface LibraryUpdate {
  /** The window names this in its later calls, once it has applied the changes. */
  revision: number
  changes: Change[]
  unreadable: readonly UnreadableEntry[]
  notices: string[]
  /** About how many changes are still to come. */
  left: number
  /** Whether the two copies now match. */
  done: boolean
}

export type ExportOutcome =
  /** The path is a folder when there are several files. The notes are sentences to show, and `issued` has new serials. */
  ({ status: 'done'; notes: string[]; issued?: string[] } & Place) | { status: 'cancelled' }

/** The browser has no native dialog, so the page asks for a name in the Gearwright folder. */
export interface FileQuestion {
  id: string
  mode: 'open' | 'save'
  title: string
  folder: string
  /** Such as "pdf" or "blueprint.json". It is added to an answer that lacks it. */
  extension: string
  /** For saving: a name that no file there has. */
  suggestedName?: string
  /** The files in the folder with that extension. Saving under one of these names replaces it. */
  files: string[]
}

/** The changes of a large edit that were sent ahead of it. */
export interface Staged {
  id: number
  count: number
}
