// The services have a thread of their own, since every key and click passes through the main one.
import { InputError } from '@gearwright/core/input-error'
import { EventEmitter } from 'node:events'
import { parentPort, type MessagePort } from 'node:worker_threads'
import { Backend } from '../services/backend'
import { giveWayToWindow } from '../services/files/give-way'
import type { WorkerProcess } from '../services/jobs/run-job'
import { createQueue } from '../services/storage/queue'
import { Settings } from '../services/storage/settings'
import { linkThreads, type BackendCalls, type DesktopCalls } from './thread-link'

const workers = new Map<number, EventEmitter>()
let workerCount = 0

function startWorker(): WorkerProcess {
  const [id, events] = [++workerCount, new EventEmitter()]
  workers.set(id, events)
  void desktop.runWorker(id).finally(() => {
    workers.delete(id)
    events.emit('exit')
  })
  // The main thread would take all the parts that are waiting in one go.
  const inTurn = createQueue()
  return {
    on: events.on.bind(events),
    postMessage: (part) => void inTurn(() => desktop.tellWorker(id, part)),
    kill: () => desktop.killWorker(id),
  }
}

async function openFile(path: string): Promise<void> {
  const failure = await desktop.openFile(path)
  if (failure) throw new InputError(`No program would open ${path}: ${failure}`)
}

async function startBackend(...[place, files]: Parameters<BackendCalls['start']>): Promise<Backend> {
  const settings = await Settings.read(place.folders.data)
  function onSettingsChange() {
    const paths = settings.values.recent.map(({ path }) => path)
    void desktop.showSettings(paths, settings.values.preferences)
  }
  onSettingsChange()
  const { choose, revealFile } = desktop
  const send = (text: string) => void desktop.send.asEvent(text)
  return new Backend(
    { ...place, kind: 'desktop', send, choose, openFile, revealFile, startWorker, onSettingsChange },
    settings,
    files,
  )
}

let backend: Promise<Backend>
const desktop = linkThreads<DesktopCalls, BackendCalls>(parentPort as MessagePort, {
  start: async (place, files) => void (await (backend = startBackend(place, files))),
  receive: async (text, page): Promise<void> =>
    (await backend).receive(text, (reply) => void desktop.send.asEvent(reply, page)),
  openFiles: async (paths) => (await backend).openFiles(paths),
  flush: async () => (await backend).flush(),
  stop: async () => (await backend).stop(),
  hearWorker: (id, part) => workers.get(id)?.emit('message', part),
})

if (process.platform === 'linux') giveWayToWindow()
// Otherwise a stray error would end the thread, with any edits that it has not yet saved.
process.on('uncaughtException', console.error)
