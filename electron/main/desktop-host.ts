import { app, dialog, nativeTheme, shell, utilityProcess, type BrowserWindow, type UtilityProcess } from 'electron'
import { readFileSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { eventText } from '../api/wire'
import { INSTALLED } from '../services/files/installed'
import type { Chooser } from '../services/host/host'
import type { Part } from '../services/jobs/parts'
import { freePath, type Folders } from '../services/storage/folders'
import { windowLink } from './ipc'
import { setMenu } from './menu'
import { linkThreads, type BackendCalls, type BackendThread, type DesktopCalls } from './thread-link'

/** Not every Electron lets a thread read the archive of a packaged app, so it gets its code as text. */
export const loadBackend = (): Worker => new Worker(readFileSync(INSTALLED.backendThread, 'utf8'), { eval: true })
/** For the same reason, electron-builder.yml keeps the starters outside the archive. */
const BUILT = { ...INSTALLED, starters: INSTALLED.starters.replace('app.asar', 'app.asar.unpacked') }

const nativeChooser =
  (window: BrowserWindow): Chooser =>
  async ({ mode, title, folder, extension, stem = 'Untitled' }) => {
    // Not every system takes a dot inside an extension.
    const filters = [{ name: `.${extension}`, extensions: extension.split('.').slice(-1) }]
    if (mode === 'open') {
      return (await dialog.showOpenDialog(window, { title, filters, defaultPath: folder, properties: ['openFile'] }))
        .filePaths[0]
    }
    const defaultPath = freePath(folder, stem, extension)
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? undefined : filePath
  }

function workerCalls(hear: BackendCalls['hearWorker']): Pick<DesktopCalls, `${string}Worker` & keyof DesktopCalls> {
  const workers = new Map<number, UtilityProcess>()
  return {
    async runWorker(id) {
      const worker = utilityProcess.fork(INSTALLED.worker, [], { serviceName: 'Gearwright export' })
      workers.set(id, worker)
      worker.on('message', (part: Part) => hear(id, part))
      // Out of memory, for one. Unheard, it would be thrown in this process; the exit that follows is what counts.
      worker.on('error', () => {})
      await new Promise((resolve) => worker.on('exit', resolve))
      workers.delete(id)
    },
    tellWorker: (id, part) => workers.get(id)?.postMessage(part),
    killWorker: (id) => workers.get(id)?.kill(),
  }
}

/** Joins the backend's thread to the window, and to Electron's dialogs, menu and processes. */
export function startBackend(thread: Worker, window: BrowserWindow, folders: Folders, files: string[]) {
  const link = windowLink(window)
  const openFiles = (paths: string[]) => void backend.openFiles(paths).catch(console.error)
  let listed: string | undefined

  const backend: BackendThread = linkThreads<BackendCalls, DesktopCalls>(thread, {
    send: link.send,
    choose: nativeChooser(window),
    openFile: (path) => shell.openPath(path),
    revealFile: (path) => shell.showItemInFolder(path),
    showSettings(recent, { colourScheme = 'system' }) {
      nativeTheme.themeSource = colourScheme
      if (recent.join('\n') !== listed) setMenu(recent, openFiles, (id) => link.send(eventText('command', { id })))
      listed = recent.join('\n')
    },
    ...workerCalls((id, part) => void backend.hearWorker.asEvent(id, part)),
  })
  // The paper follows the region, which the language of the interface does not give.
  const started = backend.start({ folders, built: BUILT, locale: app.getSystemLocale() }, files)
  link.listen((text, page) => void backend.receive(text, page).catch(console.error), openFiles)
  return { backend, started }
}
