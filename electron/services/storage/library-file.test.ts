import { device } from '@gearwright/core/library/edits/edits.testkit'
import { mkdirSync, readdirSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { eventually, GUILD, launch, launchWith } from '../backend.testkit'

const TWO = { blueprints: [device('a'), device('b')] }
const namesIn = ({ blueprints }) => blueprints.map(({ name }) => name)
const reaches = (open, status) => eventually(() => expect(open.saveState.status).toBe(status))

describe('saving', () => {
  it('follows an edit by itself, and tells the window each state', async () => {
    const { home, open, on } = await launchWith(TWO)
    const states = []
    on('save-state', ({ state }) => states.push(state.status))
    open.edit('a', { name: 'Edited' })
    await eventually(() => expect(states).toEqual(['saving', 'saved']))
    expect(namesIn(home.read())).toEqual(['Edited', 'b'])
    expect(readdirSync(home.path('shelf'))).toEqual(['guild.blueprint.json'])
  })

  it('leaves a file that was only opened as it was, though an id was mended', async () => {
    const { home, open, backend } = await launchWith({ blueprints: [device('a'), device('a')] })
    const before = home.text()
    await backend.stop()
    expect(open.notices).toEqual([expect.stringContaining('Its id is now “a-2”')])
    expect(home.text()).toBe(before)
  })

  it('takes in every edit up to the moment that a library closes', async () => {
    const { home, open, call } = await launchWith(TWO)
    let [isClosed, count] = [false, 0]
    void call('closeLibrary', { handle: open.handle }).then(() => (isClosed = true))
    // Each edit waits for the file to hold the last, so that it lands in the tail of a save.
    while (!isClosed && count < 5) {
      const name = `Edit ${++count}`
      open.edit('a', { name })
      while (!isClosed && namesIn(home.read())[0] !== name) await new Promise(setImmediate)
    }
    await eventually(() => expect(isClosed).toBe(true))
    expect(namesIn(home.read())[0]).toBe(`Edit ${count}`)
  })

  it('writes a deleted file again at the next edit', async () => {
    const { home, open, backend } = await launchWith(TWO)
    home.remove(GUILD)
    open.edit('a', { name: 'Edited' })
    await backend.flush()
    expect(namesIn(home.read())).toEqual(['Edited', 'b'])
  })
})

describe('a file that cannot be written', () => {
  async function stranded() {
    const app = await launchWith(TWO)
    app.home.remove('shelf')
    app.open.edit('a', { name: 'Stranded' })
    expect(await app.backend.flush()).toBeUndefined()
    expect(app.open.saveState).toEqual({ status: 'failed', message: expect.stringContaining('no such file or folder') })
    return app
  }

  it('is saved as soon as it can be', async () => {
    const { home, open, backend } = await stranded()
    mkdirSync(home.path('shelf'))
    await backend.flush()
    expect([open.saveState.status, namesIn(home.read())]).toEqual(['saved', ['Stranded', 'b']])
    expect(readdirSync(home.path('data/unsaved'))).toEqual([])
  })

  it('goes elsewhere with Save As, and so do later edits', async () => {
    const app = await stranded()
    app.choice = 'rescued'
    await app.call('saveLibraryAs', { handle: app.open.handle })
    app.open.edit('b', { name: 'Later' })
    await app.backend.stop()
    expect(namesIn(app.home.read('rescued.blueprint.json'))).toEqual(['Stranded', 'Later'])
    expect((await launch(app.home)).startup.libraries).toMatchObject([{ fileName: 'rescued.blueprint.json' }])
  })

  it('keeps its edits over a restart, and joins them with what the file holds by then', async () => {
    const { home, backend } = await stranded()
    await backend.stop()
    home.write({ blueprints: [device('a'), device('b', { name: 'Theirs' })] })
    const { open } = await launch(home)
    expect(open.notices).toEqual([expect.stringContaining('are back')])
    await reaches(open, 'saved')
    expect([namesIn(home.read()), namesIn(open.library)]).toEqual(Array(2).fill(['Stranded', 'Theirs']))
  })

  it('will not close or quit unwarned when no disk takes its edits', async () => {
    const { home, open, backend, call } = await launchWith(TWO)
    home.write('A file in place of the folder', 'data/unsaved')
    home.remove('shelf')
    open.edit('a', { name: 'Stranded' })
    expect(await backend.flush()).toContain('guild.blueprint.json cannot be saved anywhere')
    await expect(call('closeLibrary', { handle: open.handle })).rejects.toThrow('stays open')
  })
})

describe('a change from outside', () => {
  it('reaches the window, and the file is not written back', async () => {
    const { home, open, backend } = await launchWith(TWO)
    home.write({ blueprints: [device('b'), device('c'), device('a')] })
    const theirs = home.text()
    await eventually(() => expect(namesIn(open.library)).toEqual(['b', 'c', 'a']))
    await backend.stop()
    expect(home.text()).toBe(theirs)
  })

  it('survives beside an edit that was not yet saved', async () => {
    const { home, open, backend } = await launchWith(TWO)
    open.edit('a', { name: 'Mine' })
    home.write({ future: 1, blueprints: [device('a', { name: 'Theirs' }), device('b', { name: 'Also theirs' })] })
    await backend.flush()
    const names = ['Mine', 'Also theirs']
    expect([namesIn(home.read()), home.read().future]).toEqual([names, 1])
    expect(home.read().clashes).toEqual([{ at: 'blueprints/a/name', value: 'Theirs' }])
    await eventually(() => expect(namesIn(open.library)).toEqual(names))
    expect(open.notices).toEqual([expect.stringContaining('both here and elsewhere')])
  })

  it.each([
    ['<<<<<<< HEAD', 'Line 1'],
    ['{"format": "gearwright-library", "version": 3}', 'format version 3'],
  ])('that leaves %s is not overwritten, and edits wait until it is mended', async (text, cause) => {
    const { home, open, backend } = await launchWith(TWO)
    home.write(text)
    open.edit('a', { name: 'Mine' })
    await backend.flush()
    expect([open.saveState.message, home.text()]).toEqual([expect.stringContaining(cause), text])
    home.write({ blueprints: [...TWO.blueprints, device('c')] })
    await reaches(open, 'saved')
    expect(namesIn(home.read())).toEqual(['Mine', 'b', 'c'])
  })

  it('that damages the file is replaced when Save As names that very file', async () => {
    const app = await launchWith(TWO)
    app.home.write('{')
    app.choice = GUILD
    await app.call('saveLibraryAs', { handle: app.open.handle })
    expect([app.open.saveState.status, namesIn(app.home.read())]).toEqual(['saved', ['a', 'b']])
  })
})

it('backs up the last version before a pause, when the next edit replaces it', async () => {
  const { open, call, readBackup } = await launchWith(TWO)
  const { handle } = open
  for (const name of ['First try', 'An evening’s work']) {
    open.edit('a', { name })
    await reaches(open, 'saved')
  }
  vi.setSystemTime(Date.now() + 3_600_000)
  onTestFinished(() => void vi.useRealTimers())
  open.edit('a', { name: 'A mistake' })
  await reaches(open, 'saved')
  const backups = await call('listBackups', { handle })
  const libraries = await Promise.all(backups.map(({ id }) => readBackup(handle, id)))
  expect(libraries.map((library) => namesIn(library)[0])).toEqual(['An evening’s work', 'a'])
})
