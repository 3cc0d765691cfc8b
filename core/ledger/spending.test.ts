import { describe, expect, it } from 'vitest'
import { seededRandom } from '../dice/random'
import { combineLibraries } from '../exchange/combine'
import { assess } from '../library/assessment/assess'
import { diffLibraries } from '../library/edits/diff'
import { writeLibrary } from '../library/file/write'
import { registryOf } from '../library/library'
import { libraryOf } from '../library/library.testkit'
import { sidesOf } from '../library/record/fold'
import { recordOutcome } from '../play/record'
import { runProcedure } from '../play/run'
import { AETHER, CART } from '../rulesets/own/own.testkit'
import { findCopy, requireRecord } from './copies'
import { describeClash } from './describe'
import { amend, append, settle } from './entries'
import { machine } from './ledger.testkit'
import { tickable } from './tick-rows'
import { tickBoxes } from './ticks'

const first = machine(
  libraryOf({
    ruleSets: [{ ...AETHER, uses: '9', hitPoints: '10' }],
    blueprints: [{ id: 'cart', name: 'Cart', rules: 'aether', design: CART }],
  }),
)
const [SERIAL] = first.issue('cart')
const laptops = (library = first.library, round = '') => ['a', 'b', 'c'].map((name) => machine(library, name + round))
const merge = (...all) => combineLibraries(all.map((each) => each.library ?? each)).library
const uses = (library) => findCopy(library, SERIAL).uses
const clashes = (library) => findCopy(library, SERIAL).clashes.map((each) => describeClash(library, SERIAL, each))

function use(...all) {
  for (const here of all) {
    const [blueprint] = here.library.blueprints
    const procedure = assess(blueprint, here.library).ruleSet.procedures.find(({ id }) => id === 'use')
    const request = { library: here.library, blueprint, procedure, serial: SERIAL }
    here.edit(recordOutcome(request, runProcedure(request, () => undefined).outcome, here.stamp).changes)
  }
}

describe('a count that two laptops spend from', () => {
  it('loses both uses and is listed, in any order and however often they meet', () => {
    const [a, b] = laptops()
    use(a, b)
    const merged = merge(a, b)
    expect([uses(merged), clashes(merged)]).toEqual([7, ['Uses left: 7 (both count) or 8.']])
    for (const again of [merge(b, a), merge(merged, a, b)]) expect(writeLibrary(again)).toBe(writeLibrary(merged))
  })

  it('counts each use once, through any run of meetings', () => {
    const [a, b, c] = laptops()
    use(a, b, b, c)
    const [d, e] = laptops(merge(a, b), 'again')
    use(d, e, b)
    expect([merge(a, a), merge(d, e), merge(b, c, d, e, a)].map(uses)).toEqual([8, 4, 2])
  })

  it('stays listed while play goes on, which moves each side, until a number is typed', () => {
    const [a, b] = laptops()
    use(a, b)
    const [c] = laptops(merge(a, b), 'again')
    use(c, c)
    expect([uses(c.library), clashes(c.library)]).toEqual([5, ['Uses left: 5 (both count) or 6.']])
    c.undo()
    use(c)
    expect(clashes(c.library)).toEqual(['Uses left: 5 (both count) or 6.'])
    c.act(amend, SERIAL, { uses: 3 })
    use(c)
    expect([uses(c.library), clashes(c.library)]).toEqual([2, []])
  })

  it('has no clash from a line that set another fact with it, long after a settled meeting', () => {
    const [a, b] = laptops()
    use(a, b)
    const [c] = laptops(merge(a, b), 'again')
    const play = (set) => c.act(append, SERIAL, [{ kind: 'played', text: '', set }])
    c.act(settle, SERIAL, { uses: 7 })
    for (const set of [{ uses: 2, hitPoints: 9 }, { uses: 9 }, { uses: 8, hitPoints: 8 }]) play(set)
    expect([uses(c.library), clashes(c.library)]).toEqual([8, []])
  })

  it('offers a repair on one less the damage on the other, and meanwhile has the lowest', () => {
    const play = (here, hitPoints) => here.act(append, SERIAL, [{ kind: 'played', text: '', set: { hitPoints } }])
    const [start] = laptops()
    play(start, 6)
    const [a, b] = laptops(start.library, 'again')
    play(a, 10)
    play(b, 3)
    expect(clashes(merge(a, b))).toEqual(['Hit points: 3 or 10 or 7 (both count).'])
  })

  it('keeps a use and its log when it is too late to undo it', () => {
    const [a, b] = laptops()
    use(a, b)
    a.edit(diffLibraries(a.library, merge(a, b)))
    const before = requireRecord(a.library, SERIAL)
    a.undo()
    a.undo()
    expect(requireRecord(a.library, SERIAL)).toEqual(before)
  })

  it('does not count a use that was undone', () => {
    const [a, b] = laptops()
    use(a, a, b)
    a.undo()
    expect(uses(merge(a, b))).toBe(7)
    a.undo()
    expect(uses(merge(a, b))).toBe(8)
  })

  it('counts a typed number once until the referee says otherwise, and stays settled', () => {
    const [a, b] = laptops()
    for (const here of [a, b]) here.act(amend, SERIAL, { hitPoints: 4 })
    const [c, d] = laptops(merge(a, b), 'again')
    expect(findCopy(c.library, SERIAL).hitPoints).toBe(4)
    expect(clashes(c.library)).toEqual(['Hit points: 4 or 0 (together they took 2 more than it had).'])
    for (const here of [c, d]) here.act(settle, SERIAL, { hitPoints: 0 })
    expect(findCopy(merge(a, b, c, d), SERIAL)).toMatchObject({ hitPoints: 0, condition: 'broken', clashes: [] })
  })

  it('lists leftovers that were spent whole on each', () => {
    const leave = (here, left) => here.act(append, SERIAL, [{ kind: 'played', text: '', set: { 'state.left': left } }])
    const [start] = laptops()
    leave(start, 5)
    const [a, b] = laptops(start.library, 'again')
    for (const here of [a, b]) leave(here, null)
    expect(clashes(merge(a, b))).toEqual([expect.stringContaining('5 more than it had')])
  })
})

describe('a tally that two laptops add to', () => {
  const FACT = 'state.studyDays'
  const tally = (here, count, kind = 'played') => here.act(append, SERIAL, [{ kind, text: '', set: { [FACT]: count } }])
  const offered = (...all) =>
    findCopy(merge(...all), SERIAL).clashes.flatMap(({ sides }) => sides.map((side) => side.value))

  it('is listed with their sum, though they agree, and stays settled', () => {
    const [a, b] = laptops()
    for (const here of [a, b]) tally(here, 3)
    expect([offered(a, b), offered(b, a, b)]).toEqual([
      [3, 6],
      [3, 6],
    ])
    const [c] = laptops(merge(a, b), 'again')
    c.act(settle, SERIAL, { [FACT]: 6 })
    expect(findCopy(merge(a, b, c), SERIAL)).toMatchObject({ state: { studyDays: 6 }, clashes: [] })
  })

  it('keeps the sum on offer when it is raised again before it is settled, but not once it is cleared', () => {
    const [a, b] = laptops()
    for (const here of [a, b]) tally(here, 3)
    const [c] = laptops(merge(a, b), 'again')
    tally(c, 5)
    expect(offered(c)).toEqual([5, 8])
    tally(b, 4)
    expect(offered(c, b).at(-1)).toBe(9)
    tally(c, null)
    expect(offered(c)).toEqual([])
  })

  it('nets a gain on one against a loss on the other, exactly', () => {
    const [start] = laptops()
    tally(start, 0.3)
    const [a, b] = laptops(start.library, 'again')
    tally(a, 1.1)
    tally(b, 0.1)
    expect(offered(a, b).toSorted()).toEqual([0.1, 0.9, 1.1])
  })

  it('has no sum for a gain that was undone, or for one correction typed on each', () => {
    const [a, b] = laptops()
    for (const here of [a, b]) tally(here, 3)
    a.undo()
    expect(offered(a, b)).not.toContain(6)
    const [c, d] = laptops(first.library, 'again')
    for (const here of [c, d]) tally(here, 3, 'changed')
    expect(offered(c, d)).toEqual([])
  })
})

describe('a reading that two laptops take', () => {
  it.each(['speed', 'margin', 'mishapBonus'])('has no sum: %s', (key) => {
    const read = (here, value) =>
      here.act(append, SERIAL, [{ kind: 'played', text: '', set: { [`state.${key}`]: value } }])
    const offered = (...all) => sidesOf(requireRecord(merge(...all), SERIAL), `state.${key}`).map(({ value }) => value)
    const [a, b, c] = laptops()
    read(a, 3)
    read(b, 3)
    read(c, 5)
    expect([offered(a, b), offered(a, c).toSorted()]).toEqual([[3], [3, 5]])
  })

  it('shares its name with no other rule set’s state', () => {
    for (const ruleSet of registryOf({}).all)
      for (const key of ruleSet.readings ?? [])
        expect(
          registryOf({})
            .all.filter(({ fields }) => fields.copy?.[key])
            .map(({ id }) => id),
        ).toEqual([ruleSet.id])
  })
})

describe('boxes that two laptops tick', () => {
  const design = {
    trackers: [
      { label: 'Doses', count: 5 },
      { label: 'Sips', count: 5 },
    ],
  }
  const start = machine(libraryOf({ blueprints: [{ id: 'potion', name: 'Potion', rules: 'plain', design }] }))
  const [serial] = start.issue('potion')
  const rows = (library) => tickable(library, findCopy(library, serial))
  const ticked = (library) => rows(library).map((row) => row.ticked)
  const [doses, sips] = rows(start.library).map(({ key }) => key)

  it('are a clash though they agree, and can both count', () => {
    const [a, b] = laptops(start.library)
    a.act(tickBoxes, serial, sips, 1)
    const [c, d] = laptops(merge(a, b), 'again')
    for (const here of [c, d]) here.act(tickBoxes, serial, doses, 2)
    const [merged] = laptops(merge(c, d), 'merged')
    expect(writeLibrary(merge(d, c, merged))).toBe(writeLibrary(merged.library))
    const [{ fact, sides }, ...others] = findCopy(merged.library, serial).clashes
    expect([ticked(merged.library), sides.length, others]).toEqual([[2, 1], 2, []])
    merged.act(settle, serial, { [fact]: sides[1].value })
    expect([ticked(merge(merged, c, d)), findCopy(merged.library, serial).clashes]).toEqual([[4, 1], []])
  })

  it('both count without a question if they are in different rows', () => {
    const [a, b] = laptops(start.library)
    a.act(tickBoxes, serial, doses, 1)
    b.act(tickBoxes, serial, sips, 2)
    const [c] = laptops(merge(a, b), 'again')
    expect([ticked(c.library), findCopy(c.library, serial).clashes]).toEqual([[1, 2], []])
    c.act(tickBoxes, serial, sips, 3)
    a.act(tickBoxes, serial, doses, 4)
    expect([ticked(merge(c, a)), findCopy(merge(c, a), serial).clashes]).toEqual([[4, 3], []])
  })

  it('are offered in words, and never as more than the row has', () => {
    const [a, b] = laptops(start.library)
    for (const here of [a, b]) here.act(tickBoxes, serial, doses, 4)
    const [clash] = findCopy(merge(a, b), serial).clashes
    expect(describeClash(merge(a, b), serial, clash)).toMatch(
      /: Doses: 4 of 5 ticked or Doses: 5 of 5 ticked \(both count\)\.$/,
    )
  })

  it('are a clash from the very first tick, and one that was undone does not count', () => {
    const [a, b] = laptops(start.library)
    for (const here of [a, b]) here.act(tickBoxes, serial, doses, 1)
    const counts = () =>
      findCopy(merge(a, b), serial).clashes.flatMap(({ sides }) => sides.filter((side) => side.allSpent))
    expect(counts()).toMatchObject([{ value: [{ count: 2 }] }])
    a.undo()
    expect(counts()).toMatchObject([{ value: [{ count: 1 }] }])
  })
})

describe('rows of counts that two laptops change in Play', () => {
  const play = (here, fact, rows) => here.act(append, SERIAL, [{ kind: 'played', text: '', set: { [fact]: rows } }])
  const sums = (...all) =>
    findCopy(merge(...all), SERIAL).clashes.flatMap(({ sides }) =>
      sides.flatMap((side) => (side.allSpent ? [side.value] : [])),
    )
  function from(fact, rows) {
    const [start] = laptops()
    play(start, fact, rows)
    return laptops(start.library, 'again')
  }
  const cannon = (damage, condition = 'working') => ({ key: 'cannon', condition, damage })
  const job = (key, silver, spent) => ({ key, silver, spent })

  it('add up an add-on’s damage, and keep what else befell it', () => {
    const [a, b, c] = from('state.addOns', [cannon(1)])
    for (const here of [a, b]) play(here, 'state.addOns', [cannon(4)])
    play(c, 'state.addOns', [cannon(2, 'spent')])
    expect([sums(a, b), sums(c, b, a)]).toEqual([[[cannon(7)]], [[cannon(8, 'spent')]]])
  })

  it('both count meanwhile, and a full repair ends the clash', () => {
    const [a, b] = from('state.addOns', [cannon(0)])
    play(a, 'state.addOns', [cannon(4)])
    play(b, 'state.addOns', [cannon(6)])
    const [c] = laptops(merge(a, b), 'merged')
    expect(findCopy(c.library, SERIAL).state.addOns).toEqual([cannon(10)])
    play(c, 'state.addOns', [cannon(0)])
    expect(findCopy(c.library, SERIAL).clashes).toEqual([])
  })

  it('have no clash where both repair it', () => {
    const [a, b] = from('state.addOns', [cannon(5)])
    for (const here of [a, b]) play(here, 'state.addOns', [cannon(0)])
    expect(findCopy(merge(a, b), SERIAL).clashes).toEqual([])
  })

  it('add up a job’s progress, and leave out a job that one of them finished', () => {
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const both = from('state.work', [job('build', 100, 0.1), job('repair', 10, 1)])
      const [a, b] = order.map((index) => both[index])
      play(a, 'state.work', [job('build', 150, 0.3)])
      play(b, 'state.work', [job('build', 150, 0.2), job('repair', 30, 1)])
      expect(sums(a, b)).toEqual([[job('build', 200, 0.4)]])
    }
  })

  it.each([
    ['state.addOns', (count) => [cannon(count)], (rows) => rows[0].damage],
    ['state.studyDays', (count) => count, (count) => count],
    ['hitPoints', (count) => 100 - count, (left) => 100 - left],
  ])('offer the sum of every change to %s, through any run of meetings and undoings', (fact, valueOf, countOf) => {
    const offered = (library) => sidesOf(requireRecord(library, SERIAL), fact).map(({ value }) => countOf(value))
    for (let seed = 1; seed <= 60; seed++) {
      const random = seededRandom(seed)
      const all = from(fact, valueOf(1))
      let total = 1
      for (let step = 0; step < 12; step++) {
        const [at, hit] = [random.int(0, 2), random.int(1, 3)]
        if (random.chance(0.3)) all[at] = machine(merge(all[at], random.pick(all)), `${seed}/${step}`)
        play(all[at], fact, valueOf(offered(all[at].library)[0] + hit))
        if (random.chance(0.25)) all[at].undo()
        else total += hit
      }
      expect(offered(merge(...all)), `seed ${seed}`).toContain(total)
    }
  })
})
