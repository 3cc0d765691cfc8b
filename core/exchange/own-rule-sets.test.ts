import { describe, expect, it } from 'vitest'
import { withValueAt } from '../json'
import { findCopy } from '../ledger/copies'
import { assessCopy } from '../ledger/device'
import { machine } from '../ledger/ledger.testkit'
import { bringingUpToDate, isOutOfDate } from '../ledger/up-to-date'
import { assess, priceOf } from '../library/assessment/assess'
import { applyChanges } from '../library/edits/changes'
import { mergeLibraries } from '../library/edits/merge'
import { readLibrary } from '../library/file/read'
import { writeLibrary } from '../library/file/write'
import { fixtureText, strider } from '../library/library.testkit'
import { describeClashes, settleClash } from './clashes'
import { combineLibraries } from './combine'
import { writeBlueprintsCsv } from './csv/blueprint-table'
import { readCsv } from './csv/read-csv'
import { resolveImport } from './import-outcome'
import { planImport } from './import-plan'
import { restoreNeeds } from './restore'
import { shareLibrary, shareRuleSet } from './share'

const GUILD = readLibrary(fixtureText('aether.blueprint.json')).library
const EMPTY = { name: 'Elsewhere', blueprints: [] }
const COST = ['ruleSets', 0, 'figures', 1, 'formula']

const viaFile = (library) => readLibrary(writeLibrary(library)).library
const costing = (formula, library = GUILD) => withValueAt(library, COST, formula)
const shared = (ids, audience, library = GUILD) => viaFile(shareLibrary(library, ids, audience))
const adding = (library, id) => ({
  ...library,
  blueprints: [...library.blueprints, { ...GUILD.blueprints[0], id, name: id }],
})
const prices = (library) =>
  Object.fromEntries(library.blueprints.map((each) => [each.id, priceOf(assess(each, library))?.value]))
const names = ({ ruleSets }) => ruleSets.map(({ name }) => name)

function imported(mine, theirs, choices = {}) {
  const outcome = resolveImport(planImport(mine, viaFile(theirs), 'file'), new Map(Object.entries(choices)))
  return { ...outcome, library: viaFile(applyChanges(mine, outcome.changes).library) }
}

describe('a players’ file', () => {
  it('has only what its devices use, and prices them without a problem', () => {
    const file = shared(undefined, 'player')
    expect(writeLibrary(file)).not.toMatch(/unsaid|soul/i)
    expect(prices(file)).toEqual({ cart: 50, jar: 3, crate: 8 })
    for (const id of ['cart', 'jar', 'crate']) {
      const one = shared([id], 'player')
      expect(assess(one.blueprints[0], one).problems).toEqual([])
      expect(writeLibrary(shared([id], 'player', one))).toBe(writeLibrary(one))
    }
  })

  it('brings nothing new to the GM, and cannot replace her rules', () => {
    expect(imported(GUILD, shared(['cart'], 'player')).changes).toEqual([])
    const later = costing('1000')
    const { library } = imported(later, shared(['cart'], 'player'), { 'ruleSet aether': 'theirs' })
    expect(library.ruleSets[0]).toEqual(later.ruleSets[0])
  })

  it('joins another in one rule set, and gives way to the whole', () => {
    const both = [['cart'], ['jar'], ['cart']].reduce(
      (mine, ids) => imported(mine, shared(ids, 'player')).library,
      EMPTY,
    )
    expect([names(both), prices(both)]).toEqual([['Aethercraft'], { cart: 50, jar: 3 }])
    expect(imported(both, shareRuleSet(GUILD, 'aether')).library.ruleSets).toEqual([GUILD.ruleSets[0]])
  })
})

describe('a built copy', () => {
  const priceOfCopy = (library, serial, audience?) =>
    priceOf(assessCopy(library, findCopy(library, serial), audience)).value
  const setRules = (value) => [{ op: 'set', key: 'ruleSets', value }]

  it('stays as built when its rule set is edited or deleted, and can be brought up to date', () => {
    const here = machine(GUILD)
    const [serial] = here.issue('cart')
    here.edit(setRules(withValueAt(GUILD.ruleSets, [0, 'parts', 3], { kind: 'horn', points: 1 })))
    expect(isOutOfDate(here.library, findCopy(here.library, serial))).toBe(false)
    for (const ruleSets of [undefined, costing('70').ruleSets]) {
      here.edit(setRules(ruleSets))
      const players = shareLibrary(here.library, [], 'player', [serial])
      expect([here.library, players].map((each) => priceOfCopy(viaFile(each), serial))).toEqual([50, 50])
    }
    here.act(bringingUpToDate, [serial])
    expect(priceOfCopy(here.library, serial)).toBe(70)
  })

  it('hides a part that is made secret after its kind and its rule set were renamed, for good', () => {
    const here = machine(GUILD)
    const [serial] = here.issue('cart')
    const rules = withValueAt({ ...GUILD.ruleSets[0], id: 'storm' }, ['parts', 0, 'kind'], 'spool')
    here.edit(setRules([rules]))
    here.change('cart', {
      rules: 'storm',
      design: { frame: 'cart', parts: [{ kind: 'spool', levels: 2, secret: true }] },
    })
    for (const changes of [[], setRules(undefined), [{ op: 'remove', id: 'cart' }]]) {
      here.edit(changes)
      expect(writeLibrary(shareLibrary(here.library, [], 'player', [serial]))).not.toMatch(/coil|lightning/i)
      expect(priceOfCopy(here.library, serial)).toBe(50)
    }
  })
})

describe('an import', () => {
  it('brings a device’s whole rule set, and no other', () => {
    const { library } = imported(EMPTY, shared(['cart'], 'gm'))
    expect([library.ruleSets, prices(library)]).toEqual([[GUILD.ruleSets[0]], { cart: 50 }])
    expect(imported(library, shared(['cart'], 'gm')).changes).toEqual([])
  })

  it('keeps two rule sets of one id apart, each with its devices, however often it is done', () => {
    const send = (library, ids = ['new']) => shared(ids, 'gm', library)
    const theirs = adding(costing('70'), 'new')
    const first = imported(GUILD, send(theirs))
    expect([first.repriced, first.pricedDifferently]).toEqual([[], []])
    expect(prices(first.library)).toEqual({ ...prices(GUILD), new: 70 })
    expect(imported(first.library, send(theirs)).changes).toEqual([])

    const edited = withValueAt(adding(costing('80', theirs), 'newer'), ['blueprints', 4, 'name'], 'Renamed')
    const second = imported(first.library, send(edited, ['new', 'newer']))
    expect(second.repriced.map(({ id }) => id)).toEqual(['new'])
    expect(prices(second.library)).toEqual({ ...prices(GUILD), new: 80, newer: 80 })
    expect(names(second.library)).toEqual(['Aethercraft', 'Unsaid rules', 'Aethercraft (imported)'])

    const third = imported(second.library, { ...shareRuleSet(costing('90'), 'aether') }, { 'ruleSet aether': 'both' })
    expect(names(third.library).at(-1)).toBe('Aethercraft (imported 2)')
  })

  it.each([{ id: 'other' }, { id: 'Aether', name: 'Other' }])('finds room for a namesake: %j', (changes) => {
    const ruleSets = [{ ...costing('70').ruleSets[0], ...changes }]
    const { library } = imported(GUILD, {
      ...EMPTY,
      ruleSets,
      blueprints: [{ ...GUILD.blueprints[0], id: 'new', rules: changes.id }],
    })
    expect(prices(library)).toEqual({ ...prices(GUILD), new: 70 })
  })

  it('of a rule set alone replaces mine only when told to, and names what that reprices', () => {
    const theirs = shareRuleSet(costing('70'), 'Aethercraft')
    const usual = imported(GUILD, theirs)
    expect([usual.library.ruleSets.length, prices(usual.library)]).toEqual([3, prices(GUILD)])
    const taken = imported(GUILD, theirs, { 'ruleSet aether': 'theirs' })
    expect(taken.repriced.map(({ id }) => id)).toEqual(['cart', 'jar', 'crate'])
  })

  it('never mixes the edits of two sides', () => {
    const start = imported(EMPTY, shareRuleSet(GUILD, 'aether')).library
    const mine = withValueAt(start, ['ruleSets', 0, 'parts', 0, 'points'], 9)
    const theirs = shareRuleSet(costing('70'), 'aether')
    expect(imported(start, theirs).library.ruleSets).toEqual(theirs.ruleSets)
    const [own, other] = imported(mine, theirs).library.ruleSets
    expect([own, other.figures]).toEqual([mine.ruleSets[0], theirs.ruleSets[0].figures])
  })
})

describe('a merge', () => {
  const merge = (...all) => combineLibraries(all.map(viaFile))
  const [here, there] = [adding(costing('60 + 10'), 'here'), adding(costing('90'), 'there')]

  it('keeps each side’s new devices at their prices, and names the others that a clash reprices', () => {
    const { library, clashes } = merge(here, there)
    expect(prices(viaFile(library))).toMatchObject({ here: 70, there: 90 })
    expect(clashes).toEqual([
      expect.stringMatching(/Figure “cost”.*60 \+ 10.*Storm Cart.*70 crowns.* or .*Storm Cart.*90 crowns/),
    ])
    for (const again of [merge(there, here), merge(library, there)])
      expect(writeLibrary(again.library)).toBe(writeLibrary(library))
    expect(prices(mergeLibraries(GUILD, here, there).library)).toMatchObject({ here: 70, there: 90 })

    const [{ at, values }] = describeClashes(library)
    const settled = machine(library)
    settled.edit(settleClash(library, at, values[0].value))
    expect(prices(merge(settled.library, there).library)).toEqual(prices(library))
  })

  it('joins players’ files without a clash, and lets none change the GM’s rules', () => {
    const files = [shared(['cart'], 'player'), shared(['jar'], 'player')]
    const { library, clashes } = merge(...files)
    expect([names(library), prices(library), clashes]).toEqual([['Aethercraft'], { cart: 50, jar: 3 }, []])
    expect(merge(here, ...files).library.ruleSets).toEqual(here.ruleSets)
    expect(prices(merge({ ...here, blueprints: [here.blueprints[4]] }, files[0]).library)).toEqual({
      here: 70,
      cart: 50,
    })
  })
})

it('a change from outside brings back a deleted rule set for a device that was made meanwhile', () => {
  const { library } = mergeLibraries(GUILD, EMPTY, adding(GUILD, 'new'))
  expect(prices(library)).toEqual({ new: 50 })
})

it('a device from a backup brings back its rule set', () => {
  const changes = [...restoreNeeds(EMPTY, GUILD, 'cart'), { op: 'put', blueprint: GUILD.blueprints[0] }]
  expect(prices(applyChanges(EMPTY, changes).library)).toEqual({ cart: 50 })
})

it('comes back from a spreadsheet, however alike the keys of its inputs are', () => {
  const game = (id, ...keys) => ({
    ...{ id, price: 'cost', inputs: keys.map((key) => ({ key })) },
    figures: [{ key: 'cost', formula: keys.join(' * 10 + ') }],
  })
  const ruleSets = [game('ships', 'tech_level', 'techLevel'), game('runes', 'TechLevel', 'Size')]
  const blueprints = [
    { id: 'pod', name: 'Pod', rules: 'ships', design: { tech_level: 1, techLevel: 2 } },
    { id: 'axe', name: 'Axe', rules: 'runes', design: { TechLevel: 3, Size: 4 } },
  ]
  const library = viaFile({ ...EMPTY, ruleSets, blueprints: [...blueprints, strider()] })
  expect(prices(readCsv(writeBlueprintsCsv(library), 'Back').library)).toEqual({ ...prices(library), pod: 12, axe: 34 })
})
