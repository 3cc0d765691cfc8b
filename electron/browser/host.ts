import { fork } from 'node:child_process'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { WebSocket } from 'ws'
import type { Emit } from '../api/contract'
import { Backend } from '../services/backend'
import type { BuiltParts } from '../services/files/installed'
import { readPageFile } from '../services/files/page-files'
import type { WorkerProcess } from '../services/jobs/run-job'
import { userFolders, type Folders } from '../services/storage/folders'
import { Settings } from '../services/storage/settings'
import { createDownloads } from './downloads'
import { listenOnLoopback } from './loopback'
import { createPageChooser } from './page-chooser'

const REPLACED = {
  code: 4000,
  reason: 'Gearwright is now open in another tab. Reload this page to bring it back here.',
}

export interface BrowserHostOptions {
  built: BuiltParts
  files?: string[]
  port?: number
  folders?: Folders
  /** Serves the window in place of the built one, for hot reload. */
  servePage?(request: IncomingMessage, response: ServerResponse): void
}

export function forkWorker(script: string): WorkerProcess {
  const child = fork(script, { execArgv: [], serialization: 'advanced' })
  // A child that has died refuses messages. Its exit is what gets reported.
  child.on('error', () => {})
  return Object.assign(child, { postMessage: (message: object) => void child.send(message, () => {}) })
}

/** Serves the window and the API to one browser tab at a time. */
export async function startBrowserHost(options: BrowserHostOptions) {
  const { built, files = [], port = 0, folders = userFolders(), servePage } = options
  const settings = await Settings.read(folders.data)
  const emit: Emit = (name, payload) => backend.emit(name, payload)
  const chooser = createPageChooser(folders.documents, emit)
  const downloads = createDownloads(emit)
  let tab: WebSocket | undefined

  const server = await listenOnLoopback(port, {
    onRequest(path, request, response) {
      // Any site can open a tab. The desktop window has no opener, and this header would cost it a second process.
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin')
      if (downloads.send(path, response)) return
      if (servePage) return servePage(request, response)
      void readPageFile(built.renderer, path).then((file) =>
        response.writeHead(file ? 200 : 404, file?.headers).end(file?.body),
      )
    },
    onSocket(socket) {
      tab?.close(REPLACED.code, REPLACED.reason)
      chooser.cancelAll()
      tab = socket
      socket.on('error', () => socket.terminate())
      socket.on('message', (data) => {
        if (socket === tab) void backend.receive(String(data), (text) => socket.send(text))
      })
    },
  })

  const backend = new Backend(
    {
      kind: 'browser',
      folders,
      built,
      locale: Intl.DateTimeFormat().resolvedOptions().locale,
      send: (text) => tab?.send(text),
      choose: chooser.choose,
      answerFileQuestion: chooser.answer,
      openFile: downloads.offer,
      revealFile: downloads.offer,
      startWorker: () => forkWorker(built.worker),
    },
    settings,
    files,
  )

  return {
    url: server.url,
    flush: () => backend.flush(),
    async stop() {
      server.close()
      await backend.stop()
    },
  }
}
