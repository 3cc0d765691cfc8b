import { expect, it } from 'vitest'
import { allMade } from '../long-work'
import { preparer } from './head-start'
import { resources } from './resources/resources.testkit'
import { PrintRun } from './run'
import { everyItem, libraryOf, optionsOf, starterLibraries, strider } from './samples.testkit'

const troubled = libraryOf(
  strider({ id: 'secret', secret: true }),
  strider({ id: 'unpriced', design: { size: 'nonsense' } }),
  strider({ id: 'forbidden' }, []),
  strider({ id: 'noted', gmNotes: 'It is a mimic.' }),
)

function printed(library, options, prepared = []) {
  const take = (id) => prepared.find((each) => each.id === id)
  const run = new PrintRun(library, everyItem(library), options, resources, undefined, undefined, take)
  return JSON.stringify([allMade(run.pages()).map((page) => page()), run.report()])
}

it.each([
  ['cards', 'player'],
  ['cards', 'gm'],
  ['tags', 'unidentified'],
  ['sheets', 'gm'],
])('gives the same %s for %s, and the same report, from devices that another thread prepared', (piece, edition) => {
  const few = starterLibraries().map((each) => ({ ...each, blueprints: each.blueprints.slice(0, 2) }))
  for (const library of [troubled, ...few]) {
    const ids = library.blueprints.map(({ id }) => id)
    const prepared = structuredClone(
      ids.flatMap((id) => preparer({ library, ids, edition }, resources.drawings)(id) ?? []),
    )
    expect(prepared.map(({ id }) => id)).toContain(ids.at(-1))
    const options = optionsOf({ piece, edition })
    expect(printed(library, options, prepared)).toBe(printed(library, options))
  }
})
