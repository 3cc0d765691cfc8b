import { device } from '@gearwright/core/library/edits/edits.testkit'
import { mkdirSync, readdirSync, renameSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { eventually, GUILD, launch, launchWith } from '../backend.testkit'
import { changeLibraryFile } from './change-file'

const TWO = { blueprints: [device('a'), device('b')] }
const namesIn = ({ blueprints }) => blueprints.map(({ name }) => name)
const backedUp = async ({ call, readBackup, open: { handle } }, mark = undefined) => {
  const backups = (await call('listBackups', { handle })).filter(({ marks }) => !mark || marks.includes(mark))
  return Promise.all(backups.map(async ({ id }) => namesIn(await readBackup(handle, id))))
}

it('lets two apps edit different devices of one file, with no duplicate and no edit lost', async () => {
  const first = await launchWith(TWO)
  const second = await launch(first.home, [first.home.path()])
  for (let turn = 1; turn <= 15; turn++) {
    first.open.edit('a', { name: `a${turn}` })
    second.open.edit('b', { name: `b${turn}` })
    await Promise.all([first.backend.flush(), second.backend.flush()])
    expect(namesIn(first.home.read())).toEqual([`a${turn}`, `b${turn}`])
  }
  expect([first.open.notices, second.open.notices]).toEqual([[], []])
})

it('lets commands change a file beside each other and an open app', async () => {
  const { home, open, backend } = await launchWith(TWO)
  const add = (id) =>
    changeLibraryFile(
      home.path(),
      ({ library }) => ({ library: { ...library, blueprints: [...library.blueprints, device(id)] } }),
      home.folders.data,
    )
  open.edit('a', { name: 'Mine' })
  await Promise.all([...['c', 'd', 'e', 'f'].map(add), backend.flush()])
  expect(namesIn(home.read()).sort()).toEqual(['Mine', 'b', 'c', 'd', 'e', 'f'])
  expect(readdirSync(home.path('shelf'))).toEqual(['guild.blueprint.json'])
})

describe('a program that writes back what it read before an edit', () => {
  async function edited() {
    const app = await launchWith(TWO)
    app.open.edit('a', { name: 'Mine' })
    await app.backend.flush()
    app.home.write({ blueprints: [device('a'), device('b', { name: 'Theirs' })] })
    return app
  }

  it('makes no duplicate of a device that is still being edited', async () => {
    const { home, open, backend } = await edited()
    open.edit('a', { name: 'Mine again' })
    await backend.flush()
    expect(namesIn(home.read())).toEqual(['Mine again', 'Theirs'])
  })

  it('is reported, and the edit stays in the backups through many more writes', async () => {
    const app = await edited()
    await eventually(() => expect(app.open.notices).toEqual([expect.stringContaining('took back your edit to Mine')]))
    for (let count = 0; count < 22; count++) {
      app.home.write({ ...TWO, name: `Write ${count}` })
      await app.backend.flush()
    }
    expect(await backedUp(app, 'taken-back')).toEqual([['Mine', 'b']])
    expect(await backedUp(app, 'opened')).toEqual([['a', 'b']])
  })
})

describe('a file that is moved', () => {
  const MOVED = 'attic/old guild.blueprint.json'
  function move(home, to = MOVED) {
    mkdirSync(home.path(to.replace(/[^/]+$/, '')), { recursive: true })
    renameSync(home.path(GUILD), home.path(to))
  }
  async function withHistory() {
    const app = await launchWith(TWO)
    app.open.edit('a', { name: 'Edited' })
    await app.backend.flush()
    return app
  }
  const HISTORY = [
    ['Edited', 'b'],
    ['a', 'b'],
  ]

  it('keeps the rolls of a procedure that is under way', async () => {
    const app = await withHistory()
    const place = { file: app.home.path(GUILD), procedure: 'build', blueprint: 'a' }
    await app.call('keepRun', { place, run: { ...place, moves: [['on']], basis: 'b', tag: 't' } })
    await app.backend.stop()
    const file = app.home.path('renamed.blueprint.json')
    renameSync(place.file, file)
    const again = await launch(app.home, [file])
    expect(await again.call('listKeptRuns')).toMatchObject([{ file, moves: [['on']] }])
  })

  it('is followed while it is open', async () => {
    const app = await withHistory()
    move(app.home)
    app.open.edit('b', { name: 'Later' })
    await app.backend.flush()
    expect([namesIn(app.home.read(MOVED)), readdirSync(app.home.path('shelf'))]).toEqual([['Edited', 'Later'], []])
    expect(await backedUp(app)).toEqual([['Edited', 'Later'], ...HISTORY])
    expect(await app.call('listRecent')).toMatchObject([{ path: app.home.path(MOVED) }])
  })

  it('is found nearby at the next start', async () => {
    const { home, backend } = await withHistory()
    await backend.stop()
    move(home)
    const app = await launch(home)
    expect(app.startup.libraries).toMatchObject([{ path: home.path(MOVED) }])
    expect(await backedUp(app)).toEqual(HISTORY)
  })

  it('has its backups when it is opened from far away', async () => {
    const { home, backend } = await withHistory()
    await backend.stop()
    move(home, 'far/far/away/guild.json')
    const app = await launch(home, [home.path('far/far/away/guild.json')])
    expect([app.open.notices, await backedUp(app)]).toEqual([[expect.stringContaining('have followed')], HISTORY])
  })
})
