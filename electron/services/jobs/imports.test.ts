import { device } from '@gearwright/core/library/edits/edits.testkit'
import { expect, it } from 'vitest'
import { launchWith } from '../backend.testkit'

it('says how much of a file is still to come, and forgets one that is dropped', async () => {
  const { call, home } = await launchWith({ blueprints: [] })
  home.write({ blueprints: Array.from({ length: 2500 }, (_, at) => device(`d${at}`)) }, 'theirs.blueprint.json')
  await call('uploadPart', { id: 'a', base64: Buffer.from(home.text('theirs.blueprint.json')).toString('base64') })
  const { library } = await call('readImport', { id: 'a', name: 'theirs.blueprint.json' })
  const { changes, left, revision } = await call('pullImport', { id: 'a', revision: 0 })
  expect(left).toBeGreaterThan(0)
  expect(library.blueprints.length + changes.length + left).toBe(2500)

  await call('dropImport', { id: 'a' })
  await expect(call('pullImport', { id: 'a', revision })).rejects.toThrow('not being imported')
})
