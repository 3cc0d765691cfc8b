import { createBirpc, type BirpcReturn } from 'birpc'
import type { MessagePort, Worker } from 'node:worker_threads'
import type { Preferences } from '../api/preferences'
import type { Host } from '../services/host/host'
import type { Part } from '../services/jobs/parts'

/** What the main thread asks of the backend's. Calls take effect in the order in which they are made. */
export interface BackendCalls {
  start(place: Pick<Host, 'folders' | 'built' | 'locale'>, files: string[]): Promise<void>
  /** The answer is for that `page` alone, and not for one that is loaded later. */
  receive(text: string, page: number): Promise<void>
  openFiles(paths: string[]): Promise<void>
  flush(): Promise<string | undefined>
  stop(): Promise<void>
  hearWorker(id: number, part: Part): void
}

/** What the backend's thread needs of Electron, which only the main thread can use. */
export interface DesktopCalls extends Pick<Host, 'choose' | 'revealFile'> {
  send(text: string, page?: number): void
  /** Gives the reason if it fails. */
  openFile(path: string): Promise<string>
  showSettings(recentPaths: string[], preferences: Preferences): void
  /** Settles once the worker has gone. */
  runWorker(id: number): Promise<void>
  tellWorker(id: number, part: Part): void
  killWorker(id: number): void
}

export type BackendThread = BirpcReturn<BackendCalls, DesktopCalls>

export const linkThreads = <Theirs extends object, Ours extends object>(port: MessagePort | Worker, ours: Ours) =>
  createBirpc<Theirs, Ours>(ours, {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    // A dialog or an export takes as long as it takes.
    timeout: -1,
  })
