import { allCopies, findCopy } from '@gearwright/core/ledger/copies'
import { note } from '@gearwright/core/ledger/entries'
import { issue } from '@gearwright/core/ledger/issue'
import { machine, stampOf } from '@gearwright/core/ledger/ledger.testkit'
import { readLibrary } from '@gearwright/core/library/file/read'
import { writeLibrary } from '@gearwright/core/library/file/write'
import { libraryOf, strider } from '@gearwright/core/library/library.testkit'
import { expect, it } from 'vitest'
import { eventually, launchWith } from '../backend.testkit'

const stamp = stampOf(1)
const OLD = { blueprints: [strider({ copies: [{ serial: 'OLD-1', log: [{ text: 'Built.' }] }] })] }

it('leaves a version 1 file alone until an edit, backs it up, and keeps its lines when it comes back', async () => {
  const { home, open, backend, call, readBackup } = await launchWith(OLD)
  const old = home.text()
  await eventually(() => expect(findCopy(open.library, 'OLD-1')).toBeDefined())
  await backend.flush()
  expect(home.text()).toBe(old)

  open.send(note(open.library, 'OLD-1', { text: 'Dented.' }, stamp))
  await backend.flush()
  const saved = home.text()
  expect(findCopy(readLibrary(saved).library, 'OLD-1').log).toHaveLength(2)
  const backups = await call('listBackups', { handle: open.handle })
  expect(backups.filter(({ marks }) => marks.includes('old-format'))).toHaveLength(1)

  const backup = await readBackup(open.handle, backups[0].id)
  expect([backup.blueprints.length, allCopies(backup)]).toEqual([1, []])

  home.write(old)
  await eventually(() => expect(home.text()).toBe(saved))
})

it('brings a ledger of many pages to the window', async () => {
  const first = await launchWith({ blueprints: [strider()] })
  first.open.send(issue(first.open.library, strider(), Array(2500).fill({}), stamp).changes)
  await first.call('closeLibrary', { handle: first.open.handle })
  const { open } = await launchWith(first.home.text())
  await eventually(() => expect(allCopies(open.library)).toHaveLength(2500))
  expect(open.library.ledger).toEqual(first.open.library.ledger)
})

it('takes kept rolls along to the file that a library is saved as', async () => {
  const app = await launchWith(OLD)
  const place = { file: app.startup.libraries[0].path, procedure: 'build', blueprint: 'steam-strider' }
  await app.call('keepRun', { place, run: { ...place, moves: [['on']], basis: 'b', tag: 't' } })
  app.choice = 'other'
  const { path } = await app.call('saveLibraryAs', { handle: app.open.handle })
  expect(await app.call('listKeptRuns')).toMatchObject([{ file: path, moves: [['on']] }])
})

it('joins saved edits with another machine’s file that replaces them, and writes the result back', async () => {
  const start = libraryOf({ blueprints: [strider({ id: 's' })] })
  const [here, there] = [machine(start, 'here'), machine(start, 'there')]
  here.change('s', { name: 'Mine', description: 'Kept.' })
  here.edit([{ op: 'put', blueprint: strider({ id: 'new' }) }])
  there.change('s', { name: 'Theirs, and longer', gmNotes: 'Taken.' })
  const { home, open } = await launchWith(writeLibrary(here.library))
  home.write(writeLibrary(there.library))
  const joined = {
    blueprints: [{ name: 'Mine', description: 'Kept.', gmNotes: 'Taken.' }, { id: 'new' }],
    clashes: [{ value: 'Theirs, and longer' }],
  }
  await eventually(() => expect([home.read(), open.library]).toMatchObject([joined, joined]))
  expect(open.notices).toEqual([expect.stringContaining('Name: Mine or Theirs, and longer')])
})
