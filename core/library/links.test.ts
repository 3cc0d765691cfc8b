import { expect, it } from 'vitest'
import { seededRandom } from '../dice/random'
import { applyChanges } from './edits/changes'
import { libraryOf } from './library.testkit'
import { linkedTo } from './links'

const SOURCES = ['coil', 'cell']
const gun = (id, powerSource, name = id) => ({ id, name, rules: 'larp', design: { powerSource } })

it('finds the present users of a device in every version of a library, through any run of edits', () => {
  const random = seededRandom('links')
  const versions = [libraryOf({ blueprints: SOURCES.map((id) => gun(id)) })]
  for (let step = 0; step < 200; step++) {
    const [before, id] = [random.pick(versions.slice(-3)), `gun-${random.int(1, 4)}`]
    const old = before.blueprints.find((each) => each.id === id)
    const source = old && random.chance(0.7) ? old.design.powerSource : random.pick(SOURCES)
    const change = random.chance(0.1) ? { op: 'remove', id } : { op: 'put', blueprint: gun(id, source, `Mark ${step}`) }
    versions.push(applyChanges(before, [change]).library)
    for (const library of [before, versions.at(-1)])
      for (const each of SOURCES)
        expect(linkedTo(library, each)).toEqual(library.blueprints.filter(({ design }) => design.powerSource === each))
  }
})
