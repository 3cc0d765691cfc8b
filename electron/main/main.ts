import { app, dialog, Menu } from 'electron'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { portableFolders } from '../services/storage/folders'
import { loadBackend, startBackend } from './desktop-host'
import { documentsFolder } from './documents-folder'
import { lockDownPages, lockDownSession } from './lockdown'
import { registerPageScheme, servePage } from './page'
import { saveBeforeQuitting } from './quit'
import { createWindow } from './window'
import { readWindowPlace, saveWindowPlace } from './window-place'

const WINDOW_FLAGS = [
  // Otherwise the window's heap grows in small steps as it starts, with a collection at each. More makes one too long.
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  // Nearly all that a layout allocates dies young, and taken for long-lived it brings on long collections.
  '--no-allocation-site-pretenuring',
  // With so few cores, V8's other threads take more from the window's than they give back.
  ...(availableParallelism() > 2 ? [] : ['--no-turbo-inlining', '--concurrent-marking-max-worker-num=1']),
]

const portable = portableFolders()
if (portable) app.setPath('userData', portable.data)

/** Switches, and the app's own folder when it runs from a checkout, are on the command line too. */
const namedFiles = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-') && /\.json$/i.test(argument))
  .map((argument) => resolve(argument))

function fail({ message }: Error): void {
  dialog.showErrorBox('Gearwright has to close', message)
  app.exit(1)
}

async function run(): Promise<void> {
  // It loads while Electron makes the window.
  const thread = loadBackend().on('error', fail)
  // Until the window is there, files that the system hands over join those of the command line.
  let openFiles = (paths: string[]): void => void namedFiles.push(...paths)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFiles([path])
  })
  app.on('second-instance', (_event, _argv, _folder, paths) =>
    openFiles([paths].flat().filter((path) => typeof path === 'string')),
  )

  app.commandLine.appendSwitch('js-flags', WINDOW_FLAGS.join(' '))
  lockDownPages()
  registerPageScheme()
  Menu.setApplicationMenu(null)
  const folders = portable ?? { data: app.getPath('userData'), documents: join(documentsFolder(), 'Gearwright') }
  await app.whenReady()
  lockDownSession()
  servePage()

  const window = createWindow(readWindowPlace(folders.data))
  const { backend, started } = startBackend(thread, window, folders, namedFiles)
  saveBeforeQuitting(window, backend, () => window.isDestroyed() || saveWindowPlace(window, folders.data))
  openFiles = (paths) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    backend.openFiles(paths).catch(console.error)
  }
  await started
}

if (app.requestSingleInstanceLock(namedFiles)) run().catch(fail)
else app.quit()
