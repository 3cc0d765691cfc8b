import { applyChanges } from '@gearwright/core/library/edits/changes'
import { fileOf } from '@gearwright/core/library/library.testkit'
import { EventEmitter } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { linkLibrary } from '../../renderer/host/library-link'
import { DIST } from '../../tests/support/built'
import { forkWorker } from '../browser/host'
import { Backend } from './backend'
import { builtParts } from './files/installed'
import { Settings } from './storage/settings'

const BUILT = builtParts(DIST)
export const GUILD = 'shelf/guild.blueprint.json'
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })

/** A folder of the test's own, which stands for the user's disk. */
export function freshHome() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gearwright-home-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))
  const path = (name = GUILD) => join(root, name)
  const text = (name = GUILD) => readFileSync(path(name), 'utf8')
  return {
    path,
    text,
    folders: { data: path('data'), documents: path('Gearwright') },
    read: (name = GUILD) => JSON.parse(text(name)),
    /** Takes text as it is, and makes a library file of anything else. */
    write(content, name = GUILD) {
      mkdirSync(dirname(path(name)), { recursive: true })
      writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(fileOf(content)))
      return path(name)
    },
    remove: (name) => rmSync(path(name), { recursive: true }),
  }
}

/** What a window holds of an opened library. */
export function windowCopy(bridge, { handle, library, saveState, notices }) {
  const copy = { handle, library, saveState, notices }
  bridge.on('save-state', (event) => event.handle === handle && (copy.saveState = event.state))
  const link = linkLibrary(bridge, handle, {
    onUpdate({ changes, notices }) {
      copy.library = applyChanges(copy.library, changes).library
      copy.notices.push(...notices)
    },
    onError: (error) => copy.notices.push(error.message),
  })
  function send(changes) {
    copy.library = applyChanges(copy.library, changes).library
    link.send(changes)
  }
  const edit = (id, fields) =>
    send([{ op: 'put', blueprint: { ...copy.library.blueprints.find((each) => each.id === id), ...fields } }])
  return Object.assign(copy, { send, edit })
}

/** The real services, called as the window calls them. `choice` is the answer to the next file dialog. */
export async function launch(home, files = []) {
  const events = new EventEmitter()
  const app = { choice: undefined, workers: [] }
  const host = {
    kind: 'desktop',
    folders: home.folders,
    built: BUILT,
    locale: 'en-GB',
    send: (text) => events.emit(JSON.parse(text).event, JSON.parse(text).payload),
    choose: async () => app.choice && home.path(app.choice),
    startWorker: () => app.workers[app.workers.push(forkWorker(BUILT.worker)) - 1],
  }
  const backend = new Backend(host, await Settings.read(home.folders.data), files)
  onTestFinished(() => backend.stop())
  const on = (name, listener) => events.on(name, listener)
  const call = (name, argument = undefined) =>
    new Promise((resolve, reject) =>
      backend.receive(JSON.stringify({ id: 1, name, argument }), (text) => {
        const { result, error } = JSON.parse(text)
        return error ? reject(new Error(error.message)) : resolve(result)
      }),
    )
  const startup = await call('start')
  const opened = startup.libraries.find(({ status }) => status === 'opened')
  async function readBackup(handle, backup) {
    const id = crypto.randomUUID()
    let [library, page] = [await call('readBackup', { handle, backup, id }), { revision: 0, done: false }]
    while (!page.done) {
      page = await call('pullImport', { id, revision: page.revision })
      library = applyChanges(library, page.changes).library
    }
    return library
  }
  return Object.assign(app, {
    backend,
    call,
    on,
    readBackup,
    startup,
    open: opened && windowCopy({ call, on }, opened),
  })
}

/** The services with one library open. */
export async function launchWith(content) {
  const home = freshHome()
  return Object.assign(await launch(home, [home.write(content)]), { home })
}
