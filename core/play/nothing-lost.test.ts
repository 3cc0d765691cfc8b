import { describe, expect, it } from 'vitest'
import { totalShown } from '../dice/dice'
import { shareLibrary } from '../exchange/share'
import { allCopies, findCopy } from '../ledger/copies'
import { assessCopy } from '../ledger/device'
import { amend, checkOut } from '../ledger/entries'
import { machine } from '../ledger/ledger.testkit'
import { isOutOfDate } from '../ledger/up-to-date'
import { assess, findFigure } from '../library/assessment/assess'
import { readLibrary } from '../library/file/read'
import { writeLibrary } from '../library/file/write'
import { libraryOf, strider } from '../library/library.testkit'
import { played, starterLibrary } from '../rulesets/rule-set.testkit'
import { NEEDS_PART } from '../rulesets/tinker/device/mishap-table'
import { design } from '../rulesets/warcraft/designs.testkit'
import { basisOf, stillHolds } from './kept-run'
import { recordOutcome } from './record'
import { cautionFor, whyBlocked } from './request'
import { replay } from './run'

/** A table at which the first blueprint is played. The library goes through its file after every procedure. */
function table(library) {
  const here = machine(library)
  const blueprint = () => here.library.blueprints[0]
  return Object.assign(here, {
    first: () => here.issue(blueprint().id)[0],
    copy: (serial) => findCopy(here.library, serial),
    figure: (serial, key) => findFigure(assessCopy(here.library, here.copy(serial)).device, key).value,
    request: (id, serial) => ({
      library: here.library,
      blueprint: blueprint(),
      procedure: assess(blueprint(), here.library).ruleSet.procedures.find((each) => each.id === id),
      serial,
    }),
    play(id, answers, serial) {
      const result = played(here.library, id, answers, serial)
      here.library = readLibrary(writeLibrary(result.library)).library
      return result
    },
  })
}
const tableOf = (...blueprints) => table(libraryOf({ blueprints }))
const cell = (id, basePrice, more = {}) => ({
  id,
  name: id,
  rules: 'larp',
  design: { field: 'mechanology', type: 'power', basePrice, ...more },
})
const rifle = (id, damage, more = {}) => ({ id, name: id, rules: 'warcraft', design: design({ damage }, more) })
const typed = (total) => ({ total, faces: [] })
const CREW = { craftBonus: 16, tools: 'masterwork', assistants: 2 }

describe('a half-built copy', () => {
  it.each([
    ['larp', 'issue'],
    ['inventing', 'jury-rig'],
    ['gadgeteering', 'reverse-engineer'],
  ])('is never taken over in %s by %s', (rules, id) => {
    const here = table(starterLibrary(rules))
    const serial = here.first()
    here.act(amend, serial, { condition: 'unfinished' })
    expect([whyBlocked(here.request(id, serial)), whyBlocked(here.request('build', serial))]).toEqual([
      'It makes a new copy.',
      undefined,
    ])
  })

  it.each([1, 2, 3, 5])('stops after week %i, and remembers its crew until it is done', (weeks) => {
    const here = tableOf(strider())
    const { copy } = here.play('build', [CREW, ...Array(weeks).fill(10), 'stop'])
    expect(copy.state.work).toMatchObject([{ weeks }])
    expect(here.play('build', [], copy.serial).prompt.suggested).toEqual(CREW)
    const done = here.play('build', [{ craftBonus: 500 }, 10], copy.serial)
    expect(done.said).not.toContain('Materials for')
    expect([done.copy.condition, done.copy.crew]).toEqual(['working', undefined])
  })

  it('has paid for its materials in whole coppers', () => {
    const { copy } = table(starterLibrary('warcraft')).play('build', [{}, 20, 'stop'])
    expect(copy.state.work).toMatchObject([{ spent: 346.67 }])
  })

  it('remembers its LARP worker’s skill', () => {
    const here = tableOf(cell('a', 39))
    const { copy } = here.play('build', [{ skill: 9, days: 1 }])
    expect(here.play('build', [], copy.serial).prompt.suggested.skill).toBe(9)
  })

  it.each(['warcraft', 'gadgeteering', 'tinker', 'larp', 'inventing'])(
    'names a novice before the start, in %s',
    (rules) => {
      const { blueprints, ...library } = starterLibrary(rules)
      const cautions = blueprints.map((first) => {
        const inventors = [{ id: 'i', name: 'The novice', rules }]
        const others = blueprints.filter((each) => each !== first)
        return cautionFor(
          table({ ...library, inventors, blueprints: [{ ...first, inventor: 'i' }, ...others] }).request('build'),
        )
      })
      expect(cautions).toContainEqual(expect.stringMatching(/^The novice cannot build it\. \w/))
    },
  )

  it('has an inventor who cannot build it named first', () => {
    const inventors = [{ id: 'i', name: 'The novice', rules: 'larp' }]
    const here = table(libraryOf({ inventors, blueprints: [{ ...cell('a', 39), inventor: 'i' }] }))
    expect(cautionFor(here.request('build'))).toMatch(/^The novice cannot build it. It takes Mechanology/)
    expect(cautionFor(here.request('issue'))).toBeUndefined()
  })
})

describe('an edit of the blueprint', () => {
  it('leaves a finished rifle at 2d6', () => {
    const here = tableOf(rifle('a', 6))
    const serial = here.first()
    here.change('a', { design: design({ damage: 15 }) })
    expect(here.play('use', ['attack', {}, 19], serial).prompt.dice).toEqual({ count: 2, sides: 6 })
  })

  it('keeps a saved Inventing design from serving the changed one', () => {
    const here = table(starterLibrary('inventing'))
    const [{ id, design: old }] = here.library.blueprints
    here.play('build', ['typed', { total: 90 }, 'stop'])
    expect(here.play('build', []).prompt.label).toContain('It was designed before')
    here.change(id, { design: { ...old, inventorOnly: !old.inventorOnly } })
    expect(here.play('build', []).prompt.label).toContain('Design check')
  })
})

describe('paid work', () => {
  const better = rifle('b', 9, { upgradeOf: 'a' })
  function upgrading(before = () => {}) {
    const here = tableOf(rifle('a', 6), better)
    const serial = here.first()
    before(here)
    return { here, serial, begun: here.play('upgrade', [{ craftBonus: 10 }, 8, 'stop'], serial) }
  }
  const finish = ({ here, serial }) => here.play('upgrade', ['continue', { craftBonus: 500 }, 10], serial)

  it('is priced against the copy’s own build', () => {
    const edited = upgrading((here) => here.change('a', { design: design({ damage: 8 }) }))
    expect(edited.begun.said).toMatch(/Materials for the upgrade cost [1-9]/)
    expect(edited.begun.said).toBe(upgrading().begun.said)
    expect(isOutOfDate(finish(edited).library, edited.here.copy(edited.serial))).toBe(false)
  })

  it.each([
    ['edited', { op: 'put', blueprint: rifle('b', 30) }],
    ['deleted', { op: 'remove', id: 'b' }],
  ])('ends as it was paid for, though its target is %s', (_, change) => {
    const run = upgrading()
    const { here, serial } = run
    here.edit([change])
    expect(Object.keys(shareLibrary(here.library, [], 'gm', [serial]).ledger.builds)).toContain(
      here.copy(serial).becoming,
    )
    expect(finish(run).copy.becoming).toBeUndefined()
    expect(here.play('use', ['attack', {}, 19], serial).prompt.dice.count).toBe(3)
  })

  it('on a modification is frozen too, and can be cancelled even on a broken copy', () => {
    const here = tableOf(cell('a', 19), cell('b', 39, { modifiedFrom: 'a' }))
    const [kept, cancelled] = [here.first(), here.first()]
    here.change('a', cell('a', 30))
    for (const serial of [kept, cancelled])
      expect(here.play('modify', [{}, { days: 1 }], serial).said).toContain('bought for 20 Talons')
    here.change('b', cell('b', 59))
    here.play('modify', ['continue', {}], kept)
    here.act(amend, cancelled, { condition: 'broken' })
    const { copy } = here.play('modify', ['abandon'], cancelled)
    expect([here.figure(kept, 'price'), here.figure(cancelled, 'price')]).toEqual([39, 19])
    expect([copy.state, copy.becoming]).toEqual([undefined, undefined])
  })

  it('spends another copy’s leftovers once', () => {
    const here = tableOf(cell('a', 10))
    const donor = here.first()
    here.act(amend, donor, { state: { leftovers: 14 } })
    expect(here.play('build', [{ from: donor, inHand: 0 }]).copy.condition).toBe('working')
    expect(here.play('build', [{ from: donor, inHand: 0 }]).said).toContain('6 Talons short')
    expect([here.copy(donor).state, allCopies(here.library).length]).toEqual([{ leftovers: 4 }, 2])
    expect(() => here.play('build', [{ leftovers: 4 }])).toThrow('Its own leftovers')
  })
})

describe('hit points that are set by hand', () => {
  it.each(['warcraft', 'tinker'])('stay in range, and 0 breaks it, in %s', (rules) => {
    const here = table(starterLibrary(rules))
    const serial = here.first()
    const full = here.copy(serial).hitPoints
    const after = (values) => (here.act(amend, serial, values), here.copy(serial))
    expect(after({ hitPoints: full + 50 }).hitPoints).toBe(full)
    expect(after({ hitPoints: 0 }).condition).toBe('broken')
    expect(after({ condition: 'working' })).toMatchObject({ condition: 'working', hitPoints: full })
  })

  it.each([
    [1, 'working'],
    [0, 'broken'],
  ])('count again once “Needs another part” is struck out: %i', (hitPoints, condition) => {
    const here = table(starterLibrary('tinker'))
    const serial = here.first()
    here.act(amend, serial, { condition: 'broken', hitPoints, mishaps: [{ key: NEEDS_PART, name: 'Needs a part' }] })
    here.act(amend, serial, { mishaps: [] })
    expect(here.copy(serial)).toMatchObject({ condition, hitPoints })
  })
})

describe('real dice', () => {
  it('read 0 as the top of a d10 or a d100 alone', () => {
    const zeros = [
      [1, 10],
      [1, 100],
      [1, 20],
      [2, 10],
    ].map(([count, sides]) => totalShown({ count, sides }, 0))
    expect(zeros).toEqual([10, 100, 0, 0])
  })

  it('are asked for again when a design flaw’s d10 explodes', () => {
    const here = table(starterLibrary('gadgeteering'))
    const flaws = (...dice) => here.play('build', [{}, {}, 99, {}, 99, ...dice])
    expect(flaws(10, 10).prompt.label).toContain('The 10 explodes')
    expect(flaws(10, 10, 3).said).toBe(flaws(23).said)
  })
})

describe('kept answers', () => {
  function keep(here, id, serial, answers) {
    const request = here.request(id, serial)
    const progress = replay(request, answers)
    const run = {
      blueprint: request.blueprint.id,
      serial,
      moves: [answers],
      basis: basisOf(request, progress),
      tag: 'abc123',
    }
    return {
      holds: () => stillHolds(here.request(id, serial), run),
      record: () => here.edit(recordOutcome(request, progress.outcome, { ...here.stamp, tag: run.tag }).changes),
    }
  }
  const USE = [{ bonus: 20, target: 10 }, typed(15)]

  it('outlast a check-out, but not a change of the copy or the design', () => {
    const here = tableOf(strider())
    const serial = here.first()
    const runs = [keep(here, 'use', serial, USE), keep(here, 'build', undefined, [CREW, typed(9)])]
    const holding = () => runs.map(({ holds }) => holds())
    here.act(checkOut, serial)
    expect(holding()).toEqual([true, true])
    here.act(amend, serial, { hitPoints: 3 })
    expect(holding()).toEqual([false, true])
    here.change(strider().id, { design: { ...strider().design, size: 'huge' } })
    expect(holding()).toEqual([false, false])
  })

  it('are recorded once, even where they change nothing', () => {
    const here = tableOf(strider())
    const serial = here.first()
    for (const run of [keep(here, 'build', undefined, [CREW, typed(9), 'stop']), keep(here, 'use', serial, USE)]) {
      expect(run.holds()).toBe(true)
      run.record()
      expect(run.holds()).toBe(false)
    }
  })
})
