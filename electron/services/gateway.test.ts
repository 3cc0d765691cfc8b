import { device } from '@gearwright/core/library/edits/edits.testkit'
import { expect, it } from 'vitest'
import { launchWith } from './backend.testkit'

it('refuses unknown calls, bad arguments, and every path that the user did not choose', async () => {
  const { home, call, open, backend } = await launchWith({ blueprints: [device('a')] })
  const path = home.write({ name: 'Private' }, 'private.blueprint.json')
  const { handle } = open
  const before = home.text()
  const edit = (change) => ({ handle, revision: 0, changes: [change] })
  for (const [name, argument, message] of [
    ['readFile', { path }, 'no such call'],
    ['constructor', {}, 'no such call'],
    ['openLibrary', { path }, 'The field openLibrary'],
    ['closeLibrary', { handle: 7 }, 'closeLibrary.handle'],
    ['closeLibrary', { handle: path }, 'not open'],
    ['editLibrary', edit({ op: 'put', blueprint: { id: 'a' } }), 'editLibrary.changes[0]'],
    ['editLibrary', edit({ op: 'set', key: '__proto__', value: {} }), 'editLibrary.changes[0]'],
    ['openRecent', { path }, 'not a recent library'],
    ['recoverLibrary', { path }, 'no backup'],
    ['readBackup', { handle, id: 'a', backup: '../../../private.blueprint.json' }, 'no longer there'],
    ['openStarter', { id: '../private' }, 'no such starter'],
    ['openExport', { path }, 'not exported'],
    ['revealExport', { path }, 'not exported'],
  ])
    await expect(call(name, argument), name).rejects.toThrow(message)
  for (const text of ['', 'null', '{"name": "start"}']) await backend.receive(text, expect.unreachable)
  await backend.stop()
  expect(home.text()).toBe(before)
})
