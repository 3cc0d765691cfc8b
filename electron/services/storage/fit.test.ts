import { device } from '@gearwright/core/library/edits/edits.testkit'
import { fileOf } from '@gearwright/core/library/library.testkit'
import { LIMITS } from '@gearwright/core/limits'
import { expect, it, onTestFinished } from 'vitest'
import { photos } from '../../../tests/support/photos'
import { eventually, launchWith } from '../backend.testkit'
import { readLibraryFile } from '../files/library-bytes'
import { changeLibraryFile } from './change-file'

const ONE = { blueprints: [device('a')] }
const inventors = (prefix, length) =>
  Array.from({ length }, (_, index) => ({ id: `${prefix}${index}`, name: prefix, rules: 'warcraft' }))

function lowerLimit(name, value) {
  const real = LIMITS[name]
  Object.assign(LIMITS, { [name]: value })
  onTestFinished(() => void Object.assign(LIMITS, { [name]: real }))
}

it('saves the rest when a merge would pass 1,000 inventors, and backs up what did not fit', async () => {
  const { home, open, backend, call, readBackup } = await launchWith(ONE)
  const { handle } = open
  open.edit('a', { name: 'Mine' })
  open.send([{ op: 'set', key: 'inventors', value: inventors('mine', 600) }])
  home.write({ ...ONE, inventors: inventors('theirs', 600) })
  await backend.flush()
  const { library } = await readLibraryFile(home.path())
  expect([library.blueprints[0].name, library.inventors]).toEqual(['Mine', inventors('theirs', 600)])
  await eventually(() => expect(open.notices).toEqual([expect.stringContaining('limit of 1,000')]))
  const { id } = (await call('listBackups', { handle })).find(({ marks }) => marks.includes('taken-back'))
  expect((await readBackup(handle, id)).inventors).toEqual(inventors('mine', 600))
})

it('counts unreadable entries, in an edit, a merge and a command', async () => {
  lowerLimit('blueprints', 3)
  const { home, open, backend } = await launchWith({ blueprints: [device('a'), 'unreadable'] })
  const put = (id) => ({ op: 'put', blueprint: device(id) })
  expect(() => open.send([put('b'), put('c')])).toThrow('at most 3')
  open.send([put('b')])
  home.write({ blueprints: [device('a'), 'unreadable', device('theirs')] })
  await backend.flush()
  const add = ({ library }) => ({ library: { ...library, blueprints: [...library.blueprints, device('d')] } })
  await expect(changeLibraryFile(home.path(), add, home.folders.data)).rejects.toThrow('at most 3')
  expect((await readLibraryFile(home.path())).library.blueprints.map(({ id }) => id)).toEqual(['a', 'theirs'])
})

it('tells whether a picture fits, takes back one that does not, and goes on saving', async () => {
  lowerLimit('fileBytes', 1_500_000)
  const { home, open, backend, call } = await launchWith(ONE)
  const fits = (characters) => call('pictureFits', { handle: open.handle, characters })
  expect([await fits(400_000), await fits(600_000)]).toEqual([true, false])
  open.send([{ op: 'picture', id: 'large', picture: photos(1, 1_600_000).p0 }])
  open.edit('a', { name: 'Typed after' })
  await backend.flush()
  expect([open.saveState.status, home.read().blueprints[0].name, home.read().pictures]).toEqual([
    'saved',
    'Typed after',
    undefined,
  ])
  await eventually(() => expect(open.notices).toEqual([expect.stringContaining('at most 1.5 MB')]))
  expect(open.library.pictures).toEqual({})
})

it('takes back an edit that is nested deeper than a file may be', async () => {
  const { home, open, backend } = await launchWith(ONE)
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))
  for (const depth of [38, 39]) {
    open.edit('a', { lore: nested(depth) })
    await backend.flush()
    expect((await readLibraryFile(home.path())).library.blueprints[0].lore).toEqual(nested(38))
  }
})

it('keeps long integers exactly, through the window and back', async () => {
  const numbers = ['12345678901234567891', '12345678901234567892', '-9007199254740993']
  const blueprints = [device('a', { lore: ['N1', 'N2'], gmNotes: `"x": ${numbers[0]}` }), device('N0')]
  const text = JSON.stringify(fileOf({ server: 'N0', blueprints })).replace(/"N(\d)"/g, (_, index) => numbers[index])
  const { home, open, backend } = await launchWith(text)
  open.edit('a', { name: 'Edited' })
  await backend.flush()
  const saved = home.text().replace(/\n */g, '')
  expect(saved).toContain(`"server": ${numbers[0]},`)
  expect(saved).toContain(`"lore": [${numbers[1]},${numbers[2]}]`)
  expect(home.read().blueprints).toMatchObject([{ gmNotes: blueprints[0].gmNotes }, { id: numbers[0] }])
})
