import { describe, expect, it } from 'vitest'
import { seededRandom } from '../dice/random'
import { combineLibraries } from '../exchange/combine'
import { assess } from '../library/assessment/assess'
import { applyChanges } from '../library/edits/changes'
import { diffLibraries } from '../library/edits/diff'
import { mergeLibraries } from '../library/edits/merge'
import { libraryFromJson, readLibrary } from '../library/file/read'
import { writeLibrary } from '../library/file/write'
import { asFile, libraryOf, strider } from '../library/library.testkit'
import { runProcedure } from '../play/run'
import { answerAutomatically } from '../play/run.testkit'
import { faceOf } from '../print/pieces/face'
import { allCopies, copiesOf, findCopy, historyOf, isExpired, requireRecord } from './copies'
import { allSerials } from './serials.testkit'
import { describeClash } from './describe'
import { actAtDesk, scan } from './desk'
import { assessCopy } from './device'
import {
  amend,
  append,
  checkIn,
  checkOut,
  lose,
  note,
  notePrinted,
  putBackInPlay,
  settle,
  strikeOut,
  voidCopy,
} from './entries'
import { playersLibrary } from './excerpts'
import { replacing } from './issue'
import { machine } from './ledger.testkit'
import { rowOf } from './rows'

const ID = 'steam-strider'
const EMPTY = libraryOf({ blueprints: [strider()] })
const LEAK = { key: 'leak', name: 'Leak' }

/** Two laptops that share one copy. The second's clock is years behind. */
function twoLaptops() {
  const a = machine(EMPTY, 'a')
  const [serial] = a.issue(ID, [{ owner: 'Quartermaster' }])
  const base = a.library
  const b = machine(base, 'b', '1999-01-01')
  const meet = () => (a.library = b.library = mergeLibraries(base, a.library, b.library).library)
  return { a, b, serial, meet, copy: () => findCopy(a.library, serial) }
}
const texts = (lines) => lines.map(({ text }) => text)

describe('issuing', () => {
  it('gives three laptops that start from one file different serials', () => {
    const laptops = ['a', 'b', 'c'].map((seed) => machine(EMPTY, seed))
    const serials = laptops.flatMap((laptop) => laptop.issue(ID))
    const all = laptops.reduce((merged, { library }) => mergeLibraries(EMPTY, merged, library).library, EMPTY)
    expect(allSerials(all)).toEqual([...new Set(serials)].sort())
    expect([allSerials(all).length, asFile(all).builds.length]).toEqual([3, 1])
  })

  it('adds five to forty, leaves those their owners, and lists them in order', () => {
    const here = machine(EMPTY)
    const owners = Array.from({ length: 45 }, (_, index) => `Player ${index}`)
    for (const some of [owners.slice(0, 40), owners.slice(40)])
      here.issue(
        ID,
        some.map((owner) => ({ owner })),
      )
    expect(copiesOf(here.library, ID).map(({ owner }) => owner)).toEqual(owners)
  })

  it('never uses a voided serial again, even from the same randomness', () => {
    const here = machine(EMPTY)
    const [serial] = here.issue(ID)
    here.act(voidCopy, serial)
    expect(machine(here.library).issue(ID)).not.toEqual([serial])
    expect(() => here.act(checkOut, serial)).toThrow('has been voided')
  })

  it('takes an expiry only as a real date, which is good to its end', () => {
    const { a, serial, copy } = twoLaptops()
    expect(() => a.act(amend, serial, { expires: '2027-02-30' })).toThrow('set.expires')
    a.act(amend, serial, { expires: '2027-06-30' })
    expect(['2027-06-30', '2027-07-01'].map((day) => isExpired(copy(), day))).toEqual([false, true])
  })
})

it('lists the replacements of many tags in the order of the old ones', () => {
  const { a } = twoLaptops()
  const [{ id }] = a.library.blueprints
  const heirs = a.act(replacing, a.issue(id, Array(30).fill({})))
  expect(
    copiesOf(a.library, id)
      .slice(-30)
      .map(({ serial }) => serial),
  ).toEqual(heirs)
})

it('tells a copy’s whole story, and replaces a lost one in its state', () => {
  const { a, serial, copy } = twoLaptops()
  for (const action of [notePrinted, checkOut, checkOut, checkIn, notePrinted, lose, putBackInPlay])
    a.act(action, serial)
  a.act(amend, serial, { owner: ' ', mishaps: [LEAK] })
  const [heir] = a.act(replacing, [serial])
  expect(texts(historyOf(a.library, serial))).toEqual([
    ...['Issued.', 'Printed.', 'Checked out.', 'Checked in.', 'Reprinted.', 'Lost.', 'Back in play.'],
    ...['Leak: present. Owner: none.', `Replaced by ${heir}.`],
  ])
  expect(copy()).toMatchObject({ standing: 'replaced', replacedBy: heir })
  expect(findCopy(a.library, heir)).toMatchObject({
    standing: 'in-play',
    replaces: serial,
    mishaps: [LEAK],
    build: copy().build,
  })
})

describe('merging', () => {
  it('finds no clash in different facts, equal edits, or a later edit by a slow clock', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { condition: 'broken', mishaps: [LEAK], state: { speed: 3 } })
    b.act(amend, serial, { condition: 'broken', owner: 'Courier', mishaps: [{ key: 'dent', name: 'Dent' }] })
    meet()
    expect(copy()).toMatchObject({ condition: 'broken', owner: 'Courier', state: { speed: 3 }, clashes: [] })
    expect(copy().mishaps).toHaveLength(2)
    b.act(amend, serial, { condition: 'working' })
    meet()
    expect(copy()).toMatchObject({ condition: 'working', clashes: [] })
  })

  it('keeps both sides of a clash, shows the cautious one, and settles it with a line', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { condition: 'broken', hitPoints: 9, expires: '2028-01-01' })
    b.act(amend, serial, { condition: 'spent', hitPoints: 4, expires: '2027-01-01' })
    meet()
    expect(copy()).toMatchObject({ condition: 'broken', hitPoints: 4, expires: '2027-01-01' })
    expect(copy().clashes.map((clash) => describeClash(a.library, serial, clash))).toContain(
      'Condition: broken or spent.',
    )
    a.act(settle, serial, { condition: 'spent', expires: null })
    a.act(amend, serial, { hitPoints: 4 })
    expect([copy().condition, copy().expires, copy().clashes]).toEqual(['spent', undefined, []])
    a.undo()
    a.undo()
    expect(copy().clashes).toHaveLength(3)
  })

  it.each([
    ['out', 'in', 'At the desk: out or in.'],
    ['break', 'repair', 'Condition: broken or working.'],
  ])('keeps a scan of %s here and %s there, though that desk knew nothing of the first', (here, there, clash) => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(actAtDesk, serial, here, { today: '2027-01-02' })
    b.act(actAtDesk, serial, there, { today: '2027-01-02' })
    meet()
    expect(copy().clashes.map((each) => describeClash(a.library, serial, each))).toEqual([clash])
    b.act(actAtDesk, serial, there, { today: '2027-01-02' })
    meet()
    expect(copy().clashes).toEqual([])
  })

  it('gives hit points back to a copy that is settled as working', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    const { hitPoints } = copy()
    a.act(amend, serial, { hitPoints: 0 })
    b.act(actAtDesk, serial, 'repair', { today: '2027-01-02' })
    meet()
    a.act(settle, serial, { condition: 'working' })
    expect(copy()).toMatchObject({ condition: 'working', hitPoints, clashes: [] })
  })

  it('leaves hit points that clash to the referee, though she settles it as working', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { hitPoints: 0 })
    b.act(amend, serial, { hitPoints: 7 })
    b.act(actAtDesk, serial, 'repair', { today: '2027-01-02' })
    meet()
    a.act(settle, serial, { condition: 'working' })
    expect(copy().clashes).toMatchObject([{ fact: 'hitPoints', sides: [{ value: 0 }, { value: 7 }] }])
    a.act(settle, serial, { hitPoints: 0 })
    expect(copy()).toMatchObject({ condition: 'broken', hitPoints: 0, clashes: [] })
  })

  it.each([
    ['state.speed', 'hitPoints'],
    ['hitPoints', 'state.speed'],
  ])('draws nothing from hit points that are still in dispute: %s, then %s', (...order) => {
    const { a, b, serial, meet, copy } = twoLaptops()
    const play = (here, set) => here.act(append, serial, [{ kind: 'played', text: '', set }])
    play(a, { hitPoints: 15, 'state.speed': 30 })
    play(b, { hitPoints: 20, 'state.speed': 25 })
    meet()
    expect(copy().hitPoints).toBe(0)
    const chosen = { hitPoints: 20, 'state.speed': 30 }
    for (const fact of order) a.act(settle, serial, { [fact]: chosen[fact] })
    expect(copy()).toMatchObject({ condition: 'working', hitPoints: 20, state: { speed: 30 }, clashes: [] })
  })

  it('shows a copy as broken while the damage of both laptops counts, and lets the desk repair it', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    const full = copy().hitPoints
    for (const here of [a, b]) here.act(append, serial, [{ kind: 'played', text: '', set: { hitPoints: 15 } }])
    meet()
    const shown = () => [rowOf(a.library, requireRecord(a.library, serial)).copy, scan([a], serial, '2027-01-02').copy]
    const both = (values) => expect(shown()).toMatchObject([values, values])
    both({ condition: 'broken', hitPoints: 0 })
    const [blueprint] = a.library.blueprints
    for (const library of [a.library, playersLibrary(a.library, [blueprint], [serial])])
      expect(faceOf(blueprint, library, 'player', serial).copy.condition).toBe('broken')
    a.act(settle, serial, { hitPoints: 15 })
    both({ condition: 'working', hitPoints: 15 })
    b.act(actAtDesk, serial, 'repair', { today: '2027-01-02' })
    expect(findCopy(b.library, serial)).toMatchObject({ condition: 'working', hitPoints: full, clashes: [] })
  })

  it('leaves one tag of a prop that both replaced, once that is settled', () => {
    const { a, b, serial, meet } = twoLaptops()
    const [[kept], [spare]] = [a, b].map((each) => each.act(replacing, [serial]))
    meet()
    a.act(settle, serial, { replacedBy: kept })
    expect([kept, spare].map((heir) => findCopy(a.library, heir).standing)).toEqual(['in-play', 'voided'])
  })

  it('disables an add-on once the damage of both is counted', () => {
    const gun = { ...strider().design, name: 'Gun', size: 'small', ownHitPoints: true }
    const a = machine(libraryOf({ blueprints: [strider({}, { addOns: [gun] })] }), 'a')
    const [serial] = a.issue(ID)
    const hurt = (damage) => ({ state: { addOns: [{ key: 'addOns.gun', damage }] } })
    a.act(amend, serial, hurt(0))
    const b = machine(a.library, 'b')
    const full = assessCopy(a.library, findCopy(a.library, serial)).device.facts.addOns[0].hitPoints
    for (const here of [a, b]) here.act(amend, serial, hurt(full - 1))
    a.edit(diffLibraries(a.library, combineLibraries([a.library, b.library]).library))
    const [{ fact, sides }] = findCopy(a.library, serial).clashes
    a.act(settle, serial, { [fact]: sides.at(-1).value })
    const { state, clashes } = findCopy(a.library, serial)
    expect([state.addOns, clashes]).toMatchObject([[{ damage: full, condition: 'broken' }], []])
  })

  it('drops a repair in hand on one laptop once the other has finished it', () => {
    const { a, serial, copy } = twoLaptops()
    a.act(amend, serial, { hitPoints: 1, state: { work: [{ key: 'repair', silver: 40 }] } })
    for (const hitPoints of [40, 4]) a.act(amend, serial, { hitPoints })
    expect(copy().state.work).toHaveLength(1)
    a.act(append, serial, [{ kind: 'played', text: '', set: { hitPoints: 40 } }])
    const [blueprint] = a.library.blueprints
    const procedure = assess(blueprint, a.library).ruleSet.procedures.find(({ id }) => id === 'use')
    const run = runProcedure({ library: a.library, blueprint, procedure, serial }, answerAutomatically(seededRandom(1)))
    expect(run.outcome.copy.state?.work).toBeUndefined()
  })

  it('tells apart two records of one job, without keys or ids', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { state: { work: [{ key: 'build', silver: 900, weeks: 1 }], upgradingTo: ID } })
    b.act(amend, serial, { state: { work: [{ key: 'build', silver: 40, weeks: 2 }] } })
    meet()
    const [clash] = copy().clashes.map((each) => describeClash(a.library, serial, each))
    expect(clash).toContain('Build (progress 900, weeks worked 1)')
    expect(clash).toContain('Build (progress 40, weeks worked 2)')
    expect(texts(historyOf(a.library, serial)).join(' ')).toContain('Being upgraded to: Steam Strider.')
  })

  it('mends the very mishap that is left after a merge, whatever its number', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { mishaps: [LEAK] })
    meet()
    a.act(amend, serial, { mishaps: [] })
    b.act(amend, serial, { mishaps: [LEAK, LEAK] })
    meet()
    expect(copy().mishaps).toEqual([LEAK])
    a.act(amend, serial, { mishaps: [] })
    expect(copy().mishaps).toBeUndefined()
  })

  it('drops no line for a backup or an older file', () => {
    const { a, serial } = twoLaptops()
    const older = a.library
    a.act(note, serial, { text: 'Dented.' })
    const restored = applyChanges(a.library, diffLibraries(a.library, EMPTY)).library
    for (const { ledger } of [restored, mergeLibraries(a.library, a.library, older).library])
      expect(ledger).toBe(a.library.ledger)
  })
})

describe('undo', () => {
  it('takes facts back by adding lines, voids what it made, and redoes both', () => {
    const { a, serial, copy } = twoLaptops()
    for (const owner of ['First', 'Second']) a.act(amend, serial, { owner })
    a.act(note, serial, { text: 'A slip.' })
    const walk = (step) =>
      Array.from({ length: 4 }, () => (step(), `${copy().owner} ${copy().standing} ${copy().log.length}`))
    expect(walk(a.undo)).toEqual([
      'Second in-play 0',
      'First in-play 0',
      'Quartermaster in-play 0',
      'Quartermaster voided 0',
    ])
    expect(walk(a.redo)).toEqual(['Quartermaster in-play 0', 'First in-play 0', 'Second in-play 0', 'Second in-play 1'])
    expect([requireRecord(a.library, serial).history.length, copy().clashes]).toEqual([12, []])
  })

  it('leaves alone what another machine has set since, and what came from it', () => {
    const { a, b, serial, meet, copy } = twoLaptops()
    a.act(amend, serial, { owner: 'Mine', event: 'Midwinter' })
    meet()
    b.act(amend, serial, { owner: 'Theirs' })
    b.issue(ID)
    a.edit(diffLibraries(a.library, b.library))
    a.undo()
    a.undo()
    expect([copy().owner, copy().event]).toEqual(['Theirs', undefined])
    expect(allCopies(a.library).map(({ standing }) => standing)).toEqual(['in-play', 'in-play'])
  })
})

it('strikes a line out of the log, and keeps it in the history', () => {
  const { a, serial, copy } = twoLaptops()
  a.act(note, serial, { text: 'A slip.' })
  a.act(strikeOut, serial, historyOf(a.library, serial).at(-1).id)
  expect([copy().log, historyOf(a.library, serial).at(-1)]).toMatchObject([[], { text: 'A slip.', isStruck: true }])
})

describe('the file', () => {
  it('gains one line for a scan', () => {
    const { a, serial } = twoLaptops()
    const before = writeLibrary(a.library).split('\n')
    a.act(checkOut, serial)
    const added = writeLibrary(a.library)
      .split('\n')
      .filter((line) => !before.includes(line.replace(/,$/, '')) && !before.includes(line))
    expect(added).toEqual([
      expect.stringMatching(/^ {6}\{"id":"00002-\w{6}","date":"2027-01-02","kind":"checked-out",/),
    ])
  })

  it('keeps unknown fields and malformed records, and reads lines typed by hand', () => {
    const { a, serial } = twoLaptops()
    const file = asFile(a.library)
    const bad = { id: '00007-x', text: 'Mended.', set: { hitPoints: -1 } }
    file.copies[0].shelf = 'B'
    file.copies[0].history.push(bad, {
      Text: 'Stolen.',
      Secret: 'yes',
      set: { owner: 'Thief', colour: 'red' },
      by: 'Ref',
    })
    file.copies.push({ history: 3 })
    file.builds.push(7)
    const { library } = libraryFromJson(file)
    expect(findCopy(library, serial)).toMatchObject({
      owner: 'Thief',
      log: [{ text: 'Stolen.', secret: true }],
      clashes: [],
    })
    expect(library.unreadable.map(({ message }) => message.split(' ')[2])).toEqual([
      'builds[1]',
      'copies[0].history[1].set.hitPoints',
      'copies[1].serial',
    ])
    const saved = asFile(library)
    expect(saved.builds[1]).toBe(7)
    expect(saved.copies).toMatchObject([
      { shelf: 'B', history: [{}, { by: 'Ref', set: { colour: 'red' } }] },
      { serial, history: [bad] },
      { history: 3 },
    ])
    expect(writeLibrary(readLibrary(writeLibrary(library)).library)).toBe(writeLibrary(library))
  })
})

it('shares all but one short list with the ledger before a scan, and all of it after a keystroke', () => {
  const here = machine(EMPTY)
  const serials = here.issue(ID, Array(2000).fill({}))
  const [before, listed] = [here.library, copiesOf(here.library, ID)]
  here.change(ID, { name: 'Steam Striders' })
  expect(copiesOf(here.library, ID)).toBe(listed)
  here.act(checkOut, serials[7])
  const copied = Object.entries(here.library.ledger.shelves).filter(
    ([place, shelf]) => shelf !== before.ledger.shelves[place],
  )
  expect(copied).toHaveLength(1)
  expect(copied[0][1].length).toBeLessThan(25)
  expect(copiesOf(here.library, ID).filter((copy, index) => copy !== listed[index])).toMatchObject([
    { serial: serials[7] },
  ])
})
