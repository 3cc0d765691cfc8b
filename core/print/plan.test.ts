import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { allMade, finish } from '../long-work'
import { runs } from '../runs.testkit'
import { BACKS, CARD_SIZES, PAPERS } from './pieces/options'
import { PRINTABLE_MARGIN } from './pieces/paper'
import { planPrint } from './plan'
import { resources } from './resources/resources.testkit'
import { gathering, PrintRun } from './run'
import { everyItem, libraryOf, numberedWords, optionsOf, strider } from './samples.testkit'
import { layoutFaults, placedMarks } from './scene/scene.testkit'

const one = libraryOf(strider())
const plan = async (choices: object, library = one, items = everyItem(library)) =>
  finish(planPrint(library, items, optionsOf(choices), resources))

describe('packing', () => {
  it.each([
    [{ paper: 'a4' }, 9],
    [{ paper: 'letter' }, 9],
    [{ paper: 'a3' }, 18],
    [{ paper: 'letter', bleed: 3 }, 6],
    [{ cardSize: 'tarot' }, 4],
    [{ cardSize: '3x5', paper: 'letter' }, 4],
    [{ cardSize: 'a6' }, 2],
    [{ cardSize: 'a6', backs: 'none' }, 2],
    [{ backs: 'fold' }, 4],
    [{ piece: 'tags', tagStyle: 'label-letter', bleed: 5 }, 10],
  ])('fits %j %i to a page', async (choices, slots) => expect((await plan(choices)).slotsPerPage).toBe(slots))

  it.each([
    [{ cardSize: 'custom', customWidth: 250, customHeight: 250 }, 'A piece of 250 × 250 mm does not fit this paper'],
    [{ startSlot: 10 }, 'There is no slot 10: a page holds 9 pieces.'],
    [{ piece: 'register' }, 'only in the GM’s edition'],
    [{ piece: 'register', edition: 'unidentified' }, 'only in the GM’s edition'],
  ])('refuses %j', (choices, message) => expect(plan(choices)).rejects.toThrow(message))

  it('refuses a job past the limit before laying anything out', () => {
    const items = Array.from({ length: 101 }, () => ({ id: 'steam-strider', copies: 1000 }))
    return expect(plan({}, one, items)).rejects.toThrow('past the limit of 100,000 pieces')
  })
})

it('reports what it skips and what no font has, and prints the rest', async () => {
  const library = libraryOf(
    strider({ name: 'Rocket ሀ', gmNotes: 'ក' }),
    strider({ name: 'Stranger', rules: 'unheard-of' }),
    strider({ name: 'Blank', design: {} }),
  )
  const { pieceCount, skipped, missing } = await plan({}, library, [...everyItem(library), { id: 'gone', copies: 1 }])
  expect([pieceCount, skipped.map(({ name }) => name), missing]).toEqual([1, ['Stranger', 'Blank', 'gone'], ['ሀ']])
  expect(skipped[0].reason).toMatch(/^Stranger cannot be priced/)
  expect((await plan({ edition: 'gm' }, library)).missing).toEqual(['ሀ', 'ក'])
  expect((await plan({ startSlot: 3 }, library, [])).pageCount).toBe(0)
})

it('gives the size of its pages, if it has any', async () => {
  const { pageSize } = await plan({ paper: 'letter' })
  expect([pageSize, (await plan({}, one, [])).pageSize]).toEqual([{ width: 612, height: 792 }, undefined])
})

it('pauses after each device, and after measuring a page', () => {
  const items = Array.from({ length: 50 }, () => everyItem(one)[0])
  const inGathering = [...gathering(one, items, optionsOf())].length
  const inIndexing = one.blueprints.length
  expect([...planPrint(one, items, optionsOf(), resources)]).toHaveLength(inGathering + inIndexing + 50 + 1)
})

it.each(['cards', 'tags', 'sheets'])('shows a built copy on %s as it is streamed, with or without its log', (piece) => {
  const library = libraryOf(strider({ copies: [{ serial: 'OLD-1', log: [{ text: 'Dropped in the canal.' }] }] }))
  const [items, options] = [[{ ...everyItem(library)[0], serials: ['OLD-1'] }], optionsOf({ piece })]
  const streamed = JSON.stringify(
    allMade(new PrintRun(library, items, options, resources).pages()).map((page) => page()),
  )
  const planned = finish(planPrint(library, items, options, resources))
  expect(JSON.stringify(Array.from({ length: planned.pageCount }, (_, index) => planned.page(index)))).toBe(streamed)
  expect(streamed.includes('canal')).toBe(piece === 'sheets')
})

it('shows the very pages that are streamed, with every piece inside the printable margin', async () => {
  const library = libraryOf(strider({ name: 'Long', description: numberedWords(300).join(' ') }), strider())
  const choices = fc.record({
    paper: fc.constantFrom(...PAPERS),
    cardSize: fc.constantFrom(...CARD_SIZES.filter((size) => size !== '4x6' && size !== 'a6')),
    backs: fc.constantFrom(...BACKS),
    bleed: fc.constantFrom(0, 1.5, 5),
    startSlot: fc.constantFrom(1, 2),
  })
  await fc.assert(
    fc.asyncProperty(choices, fc.integer({ min: 1, max: 4 }), async (chosen, copies) => {
      const items = everyItem(library).map((item) => ({ ...item, copies }))
      fc.pre(chosen.startSlot <= (await plan({ ...chosen, startSlot: 1 })).slotsPerPage)
      const planned = await plan(chosen, library, items)
      const streamed = Array.from(new PrintRun(library, items, optionsOf(chosen), resources).pages(), (page) => page())
      expect(planned.pageCount).toBe(streamed.length)
      for (const [index, page] of streamed.entries()) {
        expect(JSON.stringify(planned.page(index))).toBe(JSON.stringify(page))
        const pieces = placedMarks(page.marks.filter(({ type }) => type !== 'lines'))
        const margins = pieces.map(({ box }) =>
          Math.min(box.x, box.y, page.width - box.x - box.width, page.height - box.y - box.height),
        )
        expect(Math.min(...margins)).toBeGreaterThan(PRINTABLE_MARGIN - 0.01)
      }
    }),
    { seed: 3, numRuns: runs(25) },
  )
})

it.each(PAPERS)('lays out a sound calibration sheet on %s', async (paper) => {
  const calibration = await plan({ piece: 'calibration', paper, backOffsetX: -10, backOffsetY: 10 }, one, [])
  expect([calibration.pageCount, ...layoutFaults(calibration.page(0)), ...layoutFaults(calibration.page(1))]).toEqual([
    2,
  ])
})

it('lays a sheet out again just as it is streamed, whatever is skipped or repeated before it', async () => {
  const library = libraryOf(strider({ name: 'Long', description: numberedWords(900).join(' ') }), strider())
  const [long, short] = everyItem(library)
  const items = [{ ...short, copies: 2 }, { id: 'gone', copies: 1 }, long, short]
  const options = optionsOf({ piece: 'sheets' })
  const streamed = allMade(new PrintRun(library, items, options, resources).pages()).map((page) => page())
  const planned = finish(planPrint(library, items, options, resources))
  expect(streamed.length).toBeGreaterThan(4)
  expect(Array.from({ length: planned.pageCount }, (_, index) => planned.page(index))).toEqual(streamed)
})

it('gives the pages of a booklet in any order, with each device on as many as it takes', () => {
  const words = numberedWords(1500)
  const library = libraryOf(
    strider({ name: 'First' }),
    strider({ name: 'Long', description: words.join(' ') }),
    strider(),
  )
  const [items, options] = [everyItem(library), optionsOf({ piece: 'sheets', booklet: true })]
  const run = new PrintRun(library, items, options, resources)
  const streamed = allMade(run.pages()).map((page) => JSON.stringify(page()))
  const planned = finish(planPrint(library, items, options, resources))
  const backwards = streamed.map((_, at) => JSON.stringify(planned.page(planned.pageCount - 1 - at)))
  expect(backwards.reverse()).toEqual(streamed)
  expect(streamed.join().match(/\bword\d+/g)).toEqual(words)
})

it('sets devices at the end of a long catalogue, whose pages are not kept, as in a short one @long', async () => {
  const library = libraryOf(
    strider({ name: 'Long', description: numberedWords(1500).join(' ') }),
    ...numberedWords(3, 'Strider').map((name) => strider({ name })),
  )
  const lastPages = async (times: number, count: number) => {
    const items = Array.from({ length: times }, () => everyItem(library)).flat()
    const { page, pageCount } = await plan({ piece: 'catalogue' }, library, items)
    // From the back, and without the credits or a page's number.
    const pages = Array.from({ length: count }, (_, back) => page(pageCount - 2 - back))
    return { pageCount, marks: JSON.stringify(pages.map(({ marks }) => marks.slice(0, -2))) }
  }
  const [short, long] = [await lastPages(1, 4), await lastPages(130, 4)]
  expect(long.pageCount).toBeGreaterThan(520)
  expect(short.marks).toMatch(/Strider3.*word1500/)
  expect(long.marks).toBe(short.marks)
})

describe('many built copies of one device', () => {
  const serials = numberedWords(30, 'OLD-')
  const library = libraryOf(strider({ copies: serials.map((serial) => ({ serial })) }))
  const items = [{ ...everyItem(library)[0], serials }]

  it.each(['cards', 'sheets', 'tags'])('are laid out one at a time, in order, as %s', (piece) => {
    const run = new PrintRun(library, items, optionsOf({ piece }), resources)
    const printed = JSON.stringify(allMade(run.pages()).map((page) => page().marks))
    expect(run.lots.map((lot) => lot.serials)).toEqual(serials.map((serial) => [serial]))
    expect([...new Set(printed.match(/OLD-\d+/g))]).toEqual(serials)
  })

  it('share one chapter of a booklet', async () => {
    const { page, pageCount } = await plan({ piece: 'sheets', booklet: true }, library, items)
    const bookmarks = Array.from({ length: pageCount }, (_, index) => page(index).bookmark).filter(Boolean)
    expect(bookmarks.slice(1)).toEqual(['Contents', library.blueprints[0].name, 'Credits'])
  })
})
