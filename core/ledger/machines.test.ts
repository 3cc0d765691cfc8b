import fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError } from '../input-error'
import { assess } from '../library/assessment/assess'
import { mergeLibraries } from '../library/edits/merge'
import { readLibrary } from '../library/file/read'
import { writeLibrary } from '../library/file/write'
import { libraryOf, strider } from '../library/library.testkit'
import { allRecords } from '../library/record/shelves'
import { joinLedgers } from '../library/record/union'
import { recordOutcome } from '../play/record'
import { runProcedure } from '../play/run'
import { answerAutomatically } from '../play/run.testkit'
import { runs } from '../runs.testkit'
import { allCopies, findCopy } from './copies'
import { allSerials } from './serials.testkit'
import { actAtDesk } from './desk'
import { assessCopy } from './device'
import { amend, checkIn, checkOut, lose, note, settle, voidCopy } from './entries'
import { replacing } from './issue'
import { machine } from './ledger.testkit'
import { bringingUpToDate } from './up-to-date'

const START = libraryOf({ blueprints: [strider({ copies: [{ serial: 'OLD-1', log: [{ text: 'Built.' }] }] })] })
const [{ id: ID }] = START.blueprints
const PROCEDURES = assess(START.blueprints[0], START).ruleSet.procedures.filter(({ on }) => on === 'copy')

function play(here, serial, { random }) {
  const request = { library: here.library, blueprint: strider(), procedure: random.pick(PROCEDURES), serial }
  let asked = 0
  const { outcome } = runProcedure(request, (prompt) =>
    asked++ < 30 ? answerAutomatically(random)(prompt) : undefined,
  )
  if (outcome) here.edit(recordOutcome(request, outcome, here.stamp).changes)
}

/** One that makes copies gives their serials. */
const ACTIONS = {
  issue: (here) =>
    here.library.blueprints.length && here.issue(here.library.blueprints[0].id, [{}, { owner: 'Guild' }]),
  replace: (here, serial) => here.act(replacing, [serial]),
  play,
  give: (here, serial, { random }) => here.act(amend, serial, { owner: random.pick(['Red', 'Blue', undefined]) }),
  harm: (here, serial, { random }) => here.act(amend, serial, { condition: random.pick(['broken', 'working']) }),
  desk: (here, serial, { random }) => here.act(random.pick([checkOut, checkIn, checkOut, lose, voidCopy]), serial),
  scan: (here, serial, { random }) =>
    here.act(actAtDesk, serial, random.pick(['out', 'in', 'break', 'repair']), { today: '2027-01-02' }),
  note: (here, serial) => here.act(note, serial, { text: 'Seen.' }),
  edit: (here, _, { random }) => here.edit([{ op: 'put', blueprint: strider({}, { timeFactor: random.int(1, 4) }) }]),
  remove: (here) => here.edit([{ op: 'remove', id: ID }]),
  update: (here, serial) => here.act(bringingUpToDate, [serial]),
  undo: (here) => here.undo(),
  redo: (here) => here.redo(),
  settle(here, serial) {
    const choices = findCopy(here.library, serial).clashes.map(({ fact, sides }) => [fact, sides.at(-1).value])
    here.act(settle, serial, Object.fromEntries(choices))
    expect(findCopy(here.library, serial).clashes).toEqual([])
  },
}

const linesIn = ({ ledger }) =>
  allRecords(ledger).flatMap(({ serial, history }) => history.map(({ id }) => `${serial} ${id}`))
const reopened = (library) => readLibrary(writeLibrary(library)).library
const fileOf = (...ledgers) => writeLibrary({ ...START, ledger: ledgers.reduce(joinLedgers) })

it('loses no line and repeats no serial, however three machines issue, play, edit and merge', () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom(...Object.keys(ACTIONS), 'play', 'give', 'merge', 'merge'),
    fc.nat(99),
  )
  let clashes = 0
  const check = (seed, steps) => {
    const machines = ['2027', '1999', '2050'].map((year) => machine(START, `${seed} ${year}`, year))
    const [written, issued] = [new Set(linesIn(START)), ['OLD-1']]
    for (const [which, name, pick] of steps) {
      const here = machines[which]
      const [before, serials] = [linesIn(here.library), allSerials(here.library)]
      try {
        if (name === 'merge')
          here.library = mergeLibraries(START, here.library, reopened(machines[pick % 3].library)).library
        else
          issued.push(...(ACTIONS[name](here, pick % 2 ? 'OLD-1' : serials[pick % serials.length], here.stamp) || []))
      } catch (error) {
        if (!(error instanceof InputError) || !['play', 'desk', 'replace'].includes(name)) throw error
      }
      const now = new Set(linesIn(here.library))
      expect(before.filter((line) => !now.has(line))).toEqual([])
      for (const line of now) written.add(line)
    }
    const [a, b, c] = machines.map(({ library }) => library.ledger)
    const file = fileOf(a, b, c)
    for (const order of [
      [c, a, b],
      [b, joinLedgers(c, a)],
      [a, b, c, b, a],
    ])
      expect(fileOf(...order)).toBe(file)
    const { library } = readLibrary(file)
    expect(linesIn(library).sort()).toEqual([...written].sort())
    expect(allSerials(library)).toEqual(issued.sort())
    for (const copy of allCopies(library)) {
      expect(assessCopy(library, copy).device).toBeDefined()
      clashes += copy.clashes.length
    }
  }
  fc.assert(fc.property(fc.nat(), fc.array(step, { minLength: 30, maxLength: 60 }), check), {
    seed: 11,
    numRuns: runs(30),
  })
  expect(clashes).toBeGreaterThan(5)
})
