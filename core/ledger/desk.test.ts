import { describe, expect, it } from 'vitest'
import { strider } from '../library/library.testkit'
import { oldSerial } from '../library/record/old-serials'
import { finish } from '../long-work'
import { readDate } from '../text/dates'
import { finder, matcher } from '../text/search'
import { buildOfCopy, findCopy, wasPrinted } from './copies'
import { actAtDesk, recordTag, scan } from './desk'
import { assessCopy, notesOfCopy } from './device'
import { amend, lose, voidCopy } from './entries'
import { replacing } from './issue'
import { machine } from './ledger.testkit'
import { correctionFields, ownSecrets } from './own-record'
import { addingWorth, allRows, rowFinder, rowTest, sortingRows } from './rows'
import { tallyCopies, whatChanges } from './what-changes'

const TODAY = '2027-06-30'
const start = (seed = 'here', fields = {}) =>
  machine({ name: 'Guild', blueprints: [strider({ id: 's', ...fields })] }, seed)

describe('the desk', () => {
  it('tells every kind of tag, in any open library', () => {
    const [here, there] = [start(), start('there')]
    const [good, expired, lost, voided, replaced] = there.issue('s', [
      { expires: TODAY },
      { expires: '2027-06-29' },
      {},
      {},
      {},
    ])
    there.act(lose, lost)
    there.act(voidCopy, voided)
    there.act(replacing, [replaced])
    const [stranger] = start('far').issue('s')
    const slip = (good[0] === 'A' ? 'B' : 'A') + good.slice(1)
    const typed = [good.toLowerCase(), expired, lost, voided, replaced, slip, oldSerial('s', 3), stranger, 'hi']
    expect(typed.map((each) => scan([here, there], each, TODAY).verdict).join(' ')).toBe(
      'good expired lost voided replaced mistyped unrecorded unknown unknown',
    )
    const recordable = [stranger.replace('-', ' '), 'gw7k3f9qxa02', 'hi', slip].map(
      (each) => scan([here], each, TODAY).serial,
    )
    expect(recordable).toEqual([stranger, 'GW-7K3F-9QXA-02', undefined, undefined])
  })

  it('never toggles, and refuses a tag that is no good', () => {
    const desk = start()
    const [serial] = desk.issue('s', [{ expires: '2027-01-01', event: 'Winter' }])
    const act = (action) => {
      const { text, changes } = actAtDesk(
        desk.library,
        serial,
        action,
        { today: TODAY, renewal: { expires: '2027-12-31' } },
        desk.stamp,
      )
      desk.edit(changes)
      return `${text} (${changes.length})`
    }
    expect(['out', 'renew', 'renew', 'out', 'out', 'break', 'break'].map(act)).toEqual([
      'Refused: renew it first (0)',
      'Renewed until 2027-12-31 (1)',
      'Already renewed (0)',
      'Checked out (1)',
      'Already out (1)',
      'Broken (1)',
      'Already broken (1)',
    ])
    const { hitPoints } = findCopy(desk.library, serial)
    desk.act(amend, serial, { hitPoints: 0 })
    act('repair')
    expect(findCopy(desk.library, serial)).toMatchObject({
      condition: 'working',
      hitPoints,
      event: 'Winter',
      out: true,
    })
    desk.act(voidCopy, serial)
    expect(['in', 'out', 'found'].map(act)).toEqual([
      'Checked in (1)',
      'Refused: it is voided (0)',
      'Refused: it is voided (0)',
    ])
  })
})

describe('a LARP tag at the desk', () => {
  const pistol = {
    id: 'p',
    name: 'Pistol',
    rules: 'larp',
    design: { field: 'mechanology', type: 'weapon', basePrice: 10, uses: 4 },
  }
  const guild = () => machine({ name: 'Guild', blueprints: [pistol, strider({ id: 's' }, { singleUse: true })] })
  const stateOf = ({ library }, serial) => `${findCopy(library, serial).condition} ${findCopy(library, serial).uses}`

  it('keeps uses that are set by hand within range, and is spent at none', () => {
    const desk = guild()
    const [serial] = desk.issue('p')
    const edits = [{ uses: 0 }, { uses: 99 }, { condition: 'broken' }, { uses: 0 }, { condition: 'working' }]
    expect(edits.map((values) => (desk.act(amend, serial, values), stateOf(desk, serial)))).toEqual([
      'spent 0',
      'working 4',
      'broken 4',
      'broken 0',
      'spent 0',
    ])
  })

  it('gets its uses back by a renewal, which a bomb does not', () => {
    const desk = guild()
    const serials = [...desk.issue('p'), ...desk.issue('s')]
    for (const serial of serials) desk.act(amend, serial, { uses: 0, condition: 'spent' })
    const renew = (withUses) =>
      serials.map((serial) => {
        desk.act(actAtDesk, serial, 'renew', { today: TODAY, renewal: { expires: TODAY, withUses } })
        return stateOf(desk, serial)
      })
    expect([renew(false), renew(true)]).toEqual([
      ['spent 0', 'spent 0'],
      ['working 4', 'spent 0'],
    ])
  })

  it('is recorded again as the right device after a slip, unless somebody voided it', () => {
    const desk = guild()
    const [serial] = machine(desk.library, 'far').issue('p')
    const scanned = () => scan([desk], serial, TODAY)
    desk.act(recordTag, desk.library.blueprints[1], serial)
    desk.undo()
    expect(scanned()).toMatchObject({ verdict: 'voided', isTakenBack: true })
    desk.act(recordTag, pistol, serial)
    expect(scanned()).toMatchObject({ verdict: 'good', copy: { uses: 4, clashes: [] } })
    expect(scanned().copy.hitPoints).toBeUndefined()
    expect([buildOfCopy(desk.library, scanned().copy).blueprint.id, wasPrinted(desk.library, serial)]).toEqual([
      'p',
      true,
    ])
    desk.act(voidCopy, serial)
    expect(scanned().isTakenBack).toBe(false)
    expect(() => desk.act(recordTag, pistol, serial)).toThrow('belongs to another copy')
  })
})

it('shows a copy the GM notes of today, and loses none that it was built with', () => {
  const guild = start('here', { gmNotes: 'Stolen.' })
  const [serial] = guild.issue('s')
  const { blueprint } = assessCopy(guild.library, findCopy(guild.library, serial))
  const notes = (gmNotes) => (guild.change('s', { gmNotes }), notesOfCopy(guild.library, blueprint))
  expect(['Stolen. Cursed.', 'Cursed.', undefined].map(notes)).toEqual([
    'Stolen. Cursed.',
    'Cursed.\n\nWhen this copy was built: Stolen.',
    'Stolen.',
  ])
})

describe('the rows of the ledger', () => {
  const guild = start()
  const serials = guild.issue('s', [
    { owner: 'Team 10' },
    {},
    { owner: 'Team 2', expires: '2027-01-01' },
    { owner: 'Éowyn' },
  ])
  guild.act(lose, serials[3])
  const rows = finish(allRows(guild.library))
  const owners = (list) => list.map(({ copy }) => copy.owner)

  it('sorts as people count, with empty values last', () => {
    expect(owners(finish(sortingRows(rows, 'owner')))).toEqual(['Éowyn', 'Team 2', 'Team 10', undefined])
    expect(owners(finish(sortingRows(rows, 'owner', true)))).toEqual(['Team 10', 'Team 2', 'Éowyn', undefined])
    expect(finish(sortingRows(rows, 'device')).map(({ copy }) => copy.serial)).toEqual(serials)
  })

  it('filters, and adds up only what is in play', () => {
    const shown = ({ search = '', ...filter }) => owners(rowFinder(rows.filter(rowTest(filter, TODAY)))(search))
    expect([{ search: 'eowyn' }, { status: 'expired' }, { search: serials[0].replace('-', '') }].map(shown)).toEqual([
      ['Éowyn'],
      ['Team 2'],
      ['Team 10'],
    ])
    for (const search of ['', 'TEAM', 'e', 'strider 10', ' team  team ', '#'])
      expect(finder(rows)(search)).toEqual(rows.filter(({ text }) => matcher(search)(text)))
    expect(finish(addingWorth(guild.library, finish(allRows(guild.library))))).toBe('2,790 gp')
  })
})

it('finds an owner with a number in her name, and not the serials that have that digit', () => {
  const guild = start()
  const serials = guild.issue(
    's',
    Array.from({ length: 60 }, (_, at) => ({ owner: `Company ${at % 10}` })),
  )
  const find = rowFinder(finish(allRows(guild.library)))
  expect(find('company 7').map(({ copy }) => copy.owner)).toEqual(Array(6).fill('Company 7'))
  expect(find('7').length).toBeGreaterThan(6)
  expect(find(`company ${serials[3].slice(0, 5)}`).map(({ copy }) => copy.serial)).toEqual([serials[3]])
})

it('offers only add-ons for the record of those that are built, and no list that can hold nothing', () => {
  const addOns = [{ ...strider().design, name: 'Mortar', size: 'small', features: [{ kind: 'armor', score: 1 }] }]
  const guild = start()
  guild.change('s', { design: { ...guild.library.blueprints[0].design, addOns } })
  const [serial] = guild.issue('s')
  const fields = correctionFields(assessCopy(guild.library, findCopy(guild.library, serial)))
  expect(Object.values(fields.addOns.kinds)[0].fields.key.options.map(({ label }) => label)).toEqual(['Mortar'])
  expect(fields.work).toBeUndefined()
})

it('counts the copies of an older design, and says what would change', () => {
  const guild = start()
  const [old, voided] = guild.issue('s', [{}, {}])
  guild.act(voidCopy, voided)
  guild.change('s', { design: { ...guild.library.blueprints[0].design, timeFactor: 4 }, gmNotes: 'New' })
  guild.issue('s')
  const [blueprint] = guild.library.blueprints
  expect(finish(tallyCopies(guild.library, blueprint))).toEqual({ count: 2, older: [old] })
  const changes = whatChanges(guild.library, findCopy(guild.library, old), blueprint)
  expect([changes[0], changes.at(-1)]).toEqual([expect.stringMatching(/: 930 gp → 745 gp$/), 'GM notes: changed'])
})

it('names a copy’s own flaws, and its jobs without their keys', () => {
  const guild = machine({
    name: 'Guild',
    blueprints: [
      strider({ id: 's' }),
      { id: 'g', name: 'Watch', rules: 'gadgeteering', design: { advantages: [{ kind: 'clockwork' }] } },
    ],
  })
  const assessed = (id, state) => {
    const [serial] = guild.issue(id)
    guild.act(amend, serial, { state })
    return assessCopy(guild.library, findCopy(guild.library, serial))
  }
  expect(ownSecrets(assessed('g', { designFlaws: [{ kind: 'noisy' }], checks: 2 }))).toEqual(['Design flaws: Noisy'])
  const { work } = correctionFields(assessed('s', { work: [{ key: 'features.armor.repair' }, { key: 'build' }] }))
  expect(work.kinds.job.fields.key.options.map(({ label }) => label)).toEqual([
    expect.stringMatching(/^Armou?r.*: repair$/),
    'Build',
  ])
})

it('reads a date that can be only one day', () => {
  const forms = ['2027/6/30', '30.06.2027', '6/30/2027', '30 June 2027', 'Jun 30th, 2027', '2027-06-30 00:00:00']
  expect(new Set(forms.map(readDate))).toEqual(new Set([TODAY]))
  expect(() => readDate('01/02/2027')).toThrow('could mean 2027-02-01 or 2027-01-02')
  for (const bad of ['30/06/27', '2027-02-30', '46568', 'June 2027'])
    expect(() => readDate(bad)).toThrow('not a whole date')
})
