import { shareRuleSet } from '@gearwright/core/exchange/share'
import { InputError } from '@gearwright/core/input-error'
import { requireExpiry } from '@gearwright/core/ledger/printed-tags'
import type { Library } from '@gearwright/core/library/library'
import { findBlueprint } from '@gearwright/core/model/lookup'
import type * as z from 'zod'
import type { ARGUMENTS, CallName, Result } from '../api/contract'
import { EXPORT_FORMATS } from '../api/formats'
import type { Startup } from '../api/results'
import { LIBRARY_EXTENSION } from '../api/wire'
import { writeVersion } from './files/file-version'
import { pathAsker } from './host/choose-path'
import type { Host } from './host/host'
import type { Exports } from './jobs/exports'
import { Imports } from './jobs/imports'
import { hasRoomForPicture } from './storage/fit'
import { placeOf, safeStem } from './storage/folders'
import type { KeptRuns } from './storage/kept-runs'
import type { OpenLibraries } from './storage/open-libraries'
import type { Settings } from './storage/settings'
import { listStarters, readStarter } from './storage/starters'

export type Handlers = {
  [Name in CallName]: (argument: z.output<(typeof ARGUMENTS)[Name]>) => Result<Name> | Promise<Result<Name>>
}

interface Parts {
  host: Host
  settings: Settings
  keptRuns: KeptRuns
  libraries: OpenLibraries
  exports: Exports
  start(): Promise<Startup>
}

/** "Steam Strider cards" or "Guild workshop (GM)": the name warns of a file that holds secrets. */
function exportStem(library: Library, ids: string[] | undefined, edition: string, piece = ''): string {
  const only = ids?.length === 1 && edition !== 'unidentified' ? findBlueprint(library, ids[0] ?? '') : undefined
  const mark = edition === 'gm' ? '(GM)' : piece ? '' : '(players)'
  return [safeStem((only ?? library).name), piece, mark].filter(Boolean).join(' ')
}

/** What each call of the API does. */
export function createHandlers({ host, settings, keptRuns, libraries, exports, start }: Parts): Handlers {
  const { starters, resources: resourcesDir } = host.built
  const imports = new Imports(() => host.startWorker())
  const askPath = pathAsker(host.choose, host.folders.documents)

  async function askExportPath(title: string, stem: string, extension: string) {
    const path = await askPath({ mode: 'save', title, stem, extension })
    if (path) await libraries.refuseIfOpen(path)
    libraries.writeAll()
    return path
  }

  return {
    start,
    setPreferences(preferences) {
      settings.change({ preferences })
      host.onSettingsChange?.()
    },
    listKeptRuns: keptRuns.list,
    keepRun: ({ place, run }) => keptRuns.set(place, run),

    async openLibrary() {
      const path = await askPath({ mode: 'open', title: 'Open a library', extension: LIBRARY_EXTENSION })
      return path ? libraries.openEarly(path) : { status: 'cancelled' }
    },
    listRecent: () => settings.values.recent.map(({ path, name }) => ({ ...placeOf(path), name })),
    openRecent({ path }) {
      if (settings.values.recent.some((each) => each.path === path)) return libraries.openEarly(path)
      throw new InputError('That file is not a recent library.')
    },
    createLibrary: ({ name }) => libraries.create({ name: name.trim() || 'Untitled library', blueprints: [] }),
    listStarters: () => listStarters(starters),
    openStarter: async ({ id }) => libraries.create(await readStarter(starters, id)),
    recoverLibrary: ({ path }) => libraries.recover(path),
    closeLibrary: ({ handle }) => libraries.close(handle),
    async saveLibraryAs({ handle }) {
      const stem = safeStem(libraries.file(handle).library.name)
      const path = await askPath({ mode: 'save', title: 'Save the library as', stem, extension: LIBRARY_EXTENSION })
      return path ? libraries.saveAs(handle, path) : undefined
    },
    async revealLibrary({ handle }) {
      await libraries.file(handle).flush()
      await host.revealFile(libraries.file(handle).path)
    },
    listBackups: ({ handle }) => libraries.file(handle).listBackups(),
    readBackup: ({ handle, backup, id }) => imports.offer(id, libraries.file(handle).readBackup(backup)),
    async saveBackupAs({ handle, id }) {
      const { library, backups } = libraries.file(handle)
      const content = await backups.content(id)
      const path = await askExportPath('Save the backup as', `${safeStem(library.name)} (backup)`, LIBRARY_EXTENSION)
      if (path) await writeVersion(path, content)
      return path ? placeOf(path) : undefined
    },
    writeLibraries: () => libraries.writeAll(),
    pictureFits: ({ handle, characters }) => hasRoomForPicture(libraries.file(handle).library, characters),
    stageChanges: ({ handle, id, changes }) => libraries.stage(handle, id, changes),
    editLibrary: ({ handle, revision, changes, staged }) => libraries.edit(handle, revision, changes, staged),
    secureLibrary: ({ handle }) => libraries.file(handle).secure(),
    pullLibrary: ({ handle, revision }) => libraries.pull(handle, revision),

    uploadPart: ({ id, base64 }) => imports.addPart(id, base64),
    readImport: ({ id, name }) => imports.readLibrary(id, name),
    pullImport: ({ id, revision }) => imports.pull(id, revision),
    dropImport: ({ id }) => imports.drop(id),
    readSpreadsheet: ({ id, name }) => imports.readSpreadsheet(id, name),
    exportPdf: ({ job, handle, items, options }) =>
      exports.run(
        job,
        async () => {
          const { library } = libraries.file(handle)
          // A blueprint may have been renamed since its copies were built.
          const ids = items.some(({ serials }) => serials) ? undefined : items.map(({ id }) => id)
          if (options.piece === 'tags' && items.some(({ serials }) => !serials)) requireExpiry(options.expires)
          const path = await askExportPath(
            'Save the PDF',
            exportStem(library, ids, options.edition, options.piece),
            'pdf',
          )
          return path ? { kind: 'pdf', library, items, options, path, resourcesDir } : undefined
        },
        options.piece === 'tags' ? (changesOf) => libraries.record(handle, changesOf) : undefined,
      ),
    exportFile: ({ job, handle, choices }) =>
      exports.run(job, async () => {
        const { library } = libraries.file(handle)
        const stem =
          choices.ruleSet !== undefined
            ? `${safeStem(shareRuleSet(library, choices.ruleSet).name)} rules`
            : exportStem(
                library,
                choices.ids,
                choices.audience,
                choices.format === 'ledger-csv' ? 'ledger' : choices.format === 'wording-csv' ? 'wording' : '',
              )
        const path = await askExportPath('Export', stem, EXPORT_FORMATS[choices.format].extension)
        return path ? { kind: 'file', ...choices, library, path, resourcesDir } : undefined
      }),
    cancelExport: ({ job }) => exports.cancel(job),
    openExport: ({ path }) => host.openFile(exports.written(path)),
    revealExport: ({ path }) => host.revealFile(exports.written(path)),
    answerFileQuestion: ({ id, name }) => host.answerFileQuestion?.(id, name),
  }
}
