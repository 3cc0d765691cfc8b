import { describe, expect, it } from 'vitest'
import { artOf } from '../../drawing/choosing/art'
import { shareLibrary } from '../../exchange/share'
import { findCopy } from '../../ledger/copies'
import { machine } from '../../ledger/ledger.testkit'
import { addingWorth, worthOf } from '../../ledger/rows'
import { tickable } from '../../ledger/tick-rows'
import { tickBoxes } from '../../ledger/ticks'
import { bringingUpToDate } from '../../ledger/up-to-date'
import { moneyOf } from '../../library/assessment/assess'
import { writeLibrary } from '../../library/file/write'
import { finish } from '../../long-work'
import { faceOf } from '../../print/pieces/face'
import { previewSides } from '../../print/preview'
import { askingPrice } from '../../print/price-list/asking-price'
import { shelvesOf } from '../../print/price-list/shelves'
import { resources } from '../../print/resources/resources.testkit'
import { optionsOf } from '../../print/samples.testkit'
import { layoutFaults, placedTexts } from '../../print/scene/scene.testkit'
import { roughWorth } from '../../text/money'
import { priced, starterLibrary } from '../rule-set.testkit'
import { plain } from './rule-set'

const item = (design, extra = {}) => priced('plain', design, extra)
const faceFor = (price) => faceOf(item({ price }).blueprint, item({ price }).library, 'player')

function printed({ blueprint, library }, piece) {
  const sides = previewSides(blueprint, library, optionsOf({ piece }), resources)
  expect(sides.flatMap((side) => layoutFaults(side))).toEqual([])
  return sides.flatMap(({ marks }) => placedTexts(marks).map(({ mark }) => mark.text)).join(' ')
}

it('has no problem with its blank, its templates or its starters', () => {
  const designs = [
    plain.blank,
    ...[...plain.templates, ...starterLibrary('plain').blueprints].map(({ design }) => design),
  ]
  expect(designs.flatMap((design) => item(design).problems)).toEqual([])
})

describe.each(['cards', 'sheets', 'tags'])('on %s', (piece) => {
  it('a letter has nothing of a game', () => {
    const words = printed(item({}, { name: 'Letter', description: 'Come alone.' }), piece)
    expect(words).toContain('alone')
    expect(words).not.toMatch(/plain|rules|inventor|price|working|break|\bDC\b|\bHP\b/i)
  })

  it.each([1, 12, 60])('all of %i stat boxes are printed', (count) => {
    const stats = Array.from({ length: count }, (_, at) => ({ label: `Stat${at}x`, value: `${at}d6+${at}` }))
    const words = printed(item({ stats }), piece)
    for (const { label, value } of stats) for (const word of [label, value]) expect(words).toContain(word)
  })
})

it.each([
  ['From the Duke', 'Letter', 'envelope'],
  ['Cellar Key', undefined, 'key'],
  ['Old Faithful', 'Potion', 'flask'],
  ['Zorblax', undefined, 'swap-bag'],
])('draws %s (%s) as %s', (name, kind, drawn) => {
  const { machine, emblem } = artOf(item({ kind }, { name }), {})
  expect(machine?.form ?? emblem).toBe(drawn)
})

describe('a price in words', () => {
  it.each([
    ['50 gp', '55 gp', '7 gp'],
    ['1,200gp', '1,320 gp', '7 gp'],
    ['$5', '$5.50', '$7'],
    ['20', '22', '7'],
    ['1 gp 5 sp', '1 gp 5 sp', '7'],
    ['Not for sale', 'Not for sale', '7'],
    ['', '', '7'],
  ])('“%s” is “%s” with a markup, and lends its coin to an asking price', (typed, raised, asked) => {
    const price = faceFor(typed).price()
    expect([askingPrice(price), askingPrice(price, undefined, 10), askingPrice(price, { price: 7 })]).toEqual([
      typed,
      raised,
      asked,
    ])
  })

  it('sorts silver under gold', () => {
    const worth = (price) => roughWorth(moneyOf(item({ price })))
    expect(['2 gp', '1 pp', '50 cp', '9 SP'].sort((a, b) => worth(a) - worth(b))).toEqual([
      '50 cp',
      '9 SP',
      '2 gp',
      '1 pp',
    ])
  })

  it('has a shelf for each coin, however that is spelt', () => {
    const titles = (...prices) =>
      shelvesOf(prices.map((price) => ({ face: faceFor(price), price, coin: faceFor(price).price().coin }))).map(
        ({ title }) => title,
      )
    expect(titles('', '1 favour', '5 gp', '2 favours', '3 GP')).toEqual([
      'Prices in favours',
      'Prices in gp',
      'Sundries',
    ])
    expect(titles('5 gp', '')).toEqual([''])
  })
})

it('is ticked on a built copy, and keeps a secret row from players', () => {
  const trackers = [
    { label: 'Curse', count: 4, secret: true },
    { label: 'Doses', count: 3 },
  ]
  const stats = [{ label: 'Venom', value: '3d6', secret: true }]
  const here = machine(item({ price: '2 favours', trackers, stats }).library)
  const [serial, other] = here.issue('device', [{}, {}])
  const copy = (wanted = serial) => findCopy(here.library, wanted)
  const rows = () => tickable(here.library, copy())
  here.act(tickBoxes, serial, rows()[0].key, 1)
  here.act(tickBoxes, serial, rows()[1].key, 2)
  expect([serial, other].map((each) => worthOf(here.library, copy(each)).left)).toEqual([
    '1 of 3 Doses',
    '3 of 3 Doses',
  ])
  expect(finish(addingWorth(here.library, [{ copy: copy() }, { copy: copy(other) }]))).toBe('4 favours')

  const shared = shareLibrary(here.library, undefined, 'player', [serial])
  expect(writeLibrary(shared)).not.toMatch(/curse|venom/i)
  expect(faceOf(shared.blueprints[0], shared, 'player', serial).trackers).toMatchObject([{ label: 'Doses', ticked: 2 }])

  const [blueprint] = here.library.blueprints
  here.edit([
    { op: 'put', blueprint: { ...blueprint, design: { trackers: [trackers[0], { label: 'Sips', count: 5 }] } } },
  ])
  here.act(bringingUpToDate, [serial])
  expect(rows().map(({ label, ticked }) => `${label} ${ticked}`)).toEqual(['Curse 1', 'Sips 2'])
})
