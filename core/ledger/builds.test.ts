import { describe, expect, it } from 'vitest'
import { readCsv } from '../exchange/csv/read-csv'
import { writeBlueprintsCsv } from '../exchange/csv/blueprint-table'
import { resolveImport } from '../exchange/import-outcome'
import { planImport } from '../exchange/import-plan'
import { shareLibrary } from '../exchange/share'
import { withValueAt } from '../json'
import { findFigure } from '../library/assessment/assess'
import { mergeLibraries } from '../library/edits/merge'
import { libraryFromJson, readLibrary } from '../library/file/read'
import { writeLibrary } from '../library/file/write'
import { asFile, libraryOf, PICTURE, strider } from '../library/library.testkit'
import { finish } from '../long-work'
import { whyBlocked } from '../play/request'
import { faceOf } from '../print/pieces/face'
import { wholeFace } from '../print/pieces/whole-face.testkit'
import { played, starterLibrary } from '../rulesets/rule-set.testkit'
import { CANNON } from '../rulesets/warcraft/designs.testkit'
import { copiesOf, findCopy, historyOf } from './copies'
import { allSerials } from './serials.testkit'
import { assessCopy } from './device'
import { amend, checkOut, note } from './entries'
import { machine } from './ledger.testkit'
import { bringingUpToDate, isOutOfDate } from './up-to-date'

const ID = 'steam-strider'
const reopened = (library) => readLibrary(writeLibrary(library)).library
const assessed = (library, serial, audience = 'gm') => assessCopy(library, findCopy(library, serial), audience)
const shown = (library, serial, edition) => wholeFace(faceOf({}, library, edition, serial))
const forPlayers = (library) => writeLibrary(shareLibrary(library, [], 'player', allSerials(library)))

function withOne(blueprint = strider(), settings = {}) {
  const here = machine(libraryOf({ ...settings, blueprints: [blueprint] }))
  return { here, serial: here.issue(blueprint.id)[0] }
}

describe('a copy stays as it was built', () => {
  it.each(['warcraft', 'gadgeteering', 'tinker', 'larp', 'inventing'])('when all else is deleted, in %s', (rules) => {
    const here = machine(starterLibrary(rules))
    const { blueprints } = here.library
    const serials = blueprints.flatMap(({ id }) => here.issue(id))
    const withoutCopy = (blueprint, edition, serial) => {
      const { figures, parts, problems, name, inventor } = faceOf(blueprint, here.library, edition, serial)
      return { figures: figures(), parts, problems, name, inventor }
    }
    const all = (face) =>
      ['gm', 'player'].flatMap((edition) => blueprints.map((each, at) => face(each, edition, serials[at])))
    const designs = all((blueprint, edition) => withoutCopy(blueprint, edition))
    here.edit([
      ...blueprints.map(({ id }) => ({ op: 'remove', id })),
      ...['houseRules', 'catalogues', 'inventors'].map((key) => ({ op: 'set', key })),
    ])
    here.library = reopened(here.library)
    expect(all(withoutCopy)).toEqual(designs)
    expect(copiesOf(here.library, blueprints[0].id)).toHaveLength(1)
  })

  it('through an edit, with its picture, until it is brought up to date with its damage', () => {
    const { here, serial } = withOne(strider({ picture: 'p' }), { pictures: { p: PICTURE } })
    here.act(amend, serial, { hitPoints: findCopy(here.library, serial).hitPoints - 3 })
    const before = shown(here.library, serial, 'gm')
    here.change(ID, { tags: ['filed'] })
    expect(isOutOfDate(here.library, findCopy(here.library, serial))).toBe(false)
    here.change(ID, { name: 'Mark II', picture: undefined, design: { ...strider().design, size: 'huge' } })
    here.edit([{ op: 'picture', id: 'p' }])
    expect([shown(here.library, serial, 'gm'), here.library.pictures]).toEqual([before, { p: PICTURE }])

    here.act(bringingUpToDate, [serial])
    const { device, copy } = assessed(here.library, serial)
    expect([device.name, copy.hitPoints]).toEqual(['Mark II', findFigure(device, 'hitPoints').value - 3])
    expect(historyOf(here.library, serial).at(-1).kind).toBe('updated')
    expect(finish(bringingUpToDate(here.library, [serial], here.stamp))).toEqual([])
    here.undo()
    expect(shown(here.library, serial, 'gm')).toBe(before)
  })

  it('when the rules would now give other figures', () => {
    const { here, serial } = withOne()
    const { library } = libraryFromJson(withValueAt(asFile(here.library), ['builds', 0, 'figures', 'marketValue'], 777))
    for (const audience of ['gm', 'player']) {
      expect(findFigure(assessed(library, serial, audience).device, 'marketValue')).toMatchObject({
        value: 777,
        overridden: false,
        working: expect.stringContaining('As built. The rules now give 930 gp'),
      })
    }
  })

  it('when it is half built, so it is finished as it was paid for', () => {
    const design = { field: 'mechanology', type: 'power', basePrice: 39 }
    const begun = played(libraryOf({ blueprints: [{ id: 'p', name: 'Cell', rules: 'larp', design }] }), 'build', [
      { days: 1 },
    ])
    expect(begun.copy.condition).toBe('unfinished')
    const here = machine(begun.library)
    here.change('p', { design: { ...design, basePrice: 59 } })
    const { library, copy } = played(here.library, 'build', [{}], begun.copy.serial)
    expect([copy.condition, findFigure(assessed(library, copy.serial).device, 'price').value]).toEqual(['working', 39])
  })

  it('though it may be upgraded to what the library has gained since', () => {
    const { here, serial } = withOne()
    const procedure = assessed(here.library, serial).ruleSet.procedures.find(({ id }) => id === 'upgrade')
    const blocked = () => whyBlocked({ library: here.library, blueprint: strider(), procedure, serial })
    expect(blocked()).toContain('No blueprint improves')
    here.edit([{ op: 'put', blueprint: strider({ id: 'heir' }, { upgradeOf: ID }) }])
    expect(blocked()).toBeUndefined()
  })
})

describe('a later secret', () => {
  it('is secret on old copies, and stays so when the part or the blueprint goes', () => {
    const { here, serial } = withOne(strider({}, { addOns: [CANNON] }))
    here.act(amend, serial, { state: { addOns: [{ key: 'addOns.cannon' }] } })
    const told = (library) => /cannon/i.test(shown(library, serial, 'player') + forPlayers(library))
    expect(told(here.library)).toBe(true)
    here.change(ID, strider({}, { addOns: [{ ...CANNON, secret: true }] }))
    const marked = here.library
    expect(told(marked)).toBe(false)
    expect(told(shareLibrary(marked, [], 'gm', [serial]))).toBe(false)
    expect(told(mergeLibraries(marked, marked, { ...marked, blueprints: [] }).library)).toBe(false)
    for (const change of [
      { op: 'put', blueprint: strider() },
      { op: 'remove', id: ID },
    ]) {
      here.edit([change])
      expect(told(reopened(here.library))).toBe(false)
      expect(shown(here.library, serial, 'gm')).toContain('Cannon')
      here.undo()
    }
    here.undo()
    expect(told(here.library)).toBe(true)
  })

  it('takes its own mishaps along, and leaves its open twin’s', () => {
    const twins = [CANNON, { ...CANNON, malfunctionRating: 4 }]
    const { here, serial } = withOne(strider({}, { addOns: twins }))
    const mishaps = [
      { key: 'addOns.cannon.leaky', name: 'First' },
      { key: 'addOns.cannon_2.leaky', name: 'Second' },
    ]
    here.act(amend, serial, { mishaps })
    here.change(ID, strider({}, { addOns: [{ ...twins[0], secret: true }, twins[1]] }))
    expect(assessed(here.library, serial, 'player').copy.mishaps).toEqual([
      { key: 'addOns.cannon.leaky', name: 'Second' },
    ])
  })

  it('may be a catalogue entry', () => {
    const entry = { id: 'hex', kind: 'modifier', name: 'Hexed', price: 2, techLevel: 1 }
    const design = {
      field: 'mechanology',
      type: 'power',
      basePrice: 9,
      modifiers: [{ kind: 'catalogue', entry: 'hex' }],
    }
    const { here, serial } = withOne(
      { id: 'p', name: 'Cell', rules: 'larp', design },
      { catalogues: { larp: [entry] } },
    )
    const told = () => /hex/i.test(shown(here.library, serial, 'player') + forPlayers(here.library))
    expect(told()).toBe(true)
    for (const value of [{ larp: [{ ...entry, secret: true }] }, undefined]) {
      here.edit([{ op: 'set', key: 'catalogues', value }])
      expect(told()).toBe(false)
    }
  })
})

describe('sharing', () => {
  function played(isSecretive) {
    const hidden = { gmNotes: 'Stolen.', design: { ...strider().design, addOns: [{ ...CANNON, secret: true }] } }
    const here = machine(libraryOf({ blueprints: [{ ...strider(), ...(isSecretive && hidden) }] }), `${isSecretive}`)
    const [serial] = here.issue(ID, [{ serial: 'A1', owner: 'Courier' }])
    if (isSecretive) here.act(note, serial, { text: 'Cursed.', secret: true })
    here.act(note, serial, { text: 'Painted.' })
    if (isSecretive)
      here.act(amend, serial, { mishaps: [{ key: 'x', name: 'Curse', secret: true }], state: { speed: 2 } })
    if (isSecretive) here.act(checkOut, serial)
    return here.library
  }

  it('gives players no copy unless one is chosen, and then no byte that a secret could change', () => {
    expect(shareLibrary(played(true), undefined, 'player').ledger).toBeUndefined()
    expect(forPlayers(played(true))).toBe(forPlayers(played(false)))
    expect(assessed(readLibrary(forPlayers(played(true))).library, 'A1').copy).toMatchObject({
      owner: 'Courier',
      log: [{ text: 'Painted.' }],
    })
  })

  it('adds nothing when the players’ file comes back', () => {
    const mine = played(true)
    const theirs = reopened(shareLibrary(mine, [ID], 'player', ['A1']))
    expect(resolveImport(planImport(mine, theirs)).changes).toEqual([])
  })

  it('carries the GM’s copies with a selection, and through a spreadsheet', () => {
    const mine = played(true)
    for (const { ledger } of [shareLibrary(mine, [ID], 'gm'), readCsv(writeBlueprintsCsv(mine), '').library])
      expect(ledger).toEqual(mine.ledger)
  })
})
