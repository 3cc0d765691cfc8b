import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../dice/random'
import { writeBlueprintsCsv } from '../../exchange/csv/blueprint-table'
import { writeCatalogueCsv } from '../../exchange/csv/catalogue-table'
import { readCsv } from '../../exchange/csv/read-csv'
import { shareLibrary } from '../../exchange/share'
import { assess } from '../../library/assessment/assess'
import { applyChanges } from '../../library/edits/changes'
import { changingHouseRules } from '../../library/edits/house-rule-change'
import { finish } from '../../long-work'
import { ruleSetOf } from '../../library/library'
import { faceOf } from '../../print/pieces/face'
import { played, starterLibrary } from '../rule-set.testkit'
import { STANDARD_FIELDS, STANDARD_TYPES } from './device/house-rules'
import { larpOf, other, weapon } from './larp.testkit'

const under = (rules, design, others = [], more = {}) =>
  larpOf(design, others, {}, { houseRules: { larp: rules }, ...more })
const marked = (terms, mark) => terms.map((term, index) => ({ ...term, name: `${mark}${'abcdef'[index]}` }))
const MARKED = {
  coin: 'Zcoin',
  fields: marked(STANDARD_FIELDS, 'Zfield'),
  types: marked(STANDARD_TYPES, 'Ztype'),
  reminders: [],
}
const OLD_WORDS = /Talon|\d T\b|Mechanology|Bio-artifice|Holography|Body mod|Transport|Warp|Mend\b/
const ALCHEMY = { fields: ['Mechanology', 'Bio-artifice', 'Alchemy'] }
const textsOf = ({ blueprint, library }) => faceOf(blueprint, library, 'player').reminders.map(({ text }) => text)

describe('a referee’s own terms', () => {
  const library = { ...starterLibrary('larp'), houseRules: { larp: MARKED } }
  const ruleSet = ruleSetOf(library, 'larp')

  it('leaves no standard word on any face, figure or table, nor in a players’ copy', () => {
    for (const each of [library, shareLibrary(library, undefined, 'player')]) {
      for (const blueprint of each.blueprints) {
        const { device } = assess(blueprint, each)
        for (const face of ['gm', 'player'].map((audience) => faceOf(blueprint, each, audience))) {
          expect(face.tag.repair).toMatch(/Zfield.*Zcoin/)
          const all = [
            face,
            face.tables(),
            face.mishaps(),
            device.evaluation,
            ruleSet.reference(device.context.houseRules),
          ]
          expect(JSON.stringify(all)).not.toMatch(OLD_WORDS)
        }
      }
    }
  })

  it('leaves none in the editor, procedures, stock or spreadsheets', () => {
    const random = seededRandom(1)
    const { context } = assess(library.blueprints[0], library).device
    const stock = Array.from({ length: 30 }, (_, index) => ruleSet.advice.invent(random, index / 30, context))
    const start = { ...under(MARKED, weapon(15)).library }
    const built = played(start, 'build', [{}])
    const broken = played(built.library, 'break', [], built.copy.serial)
    const repaired = played(broken.library, 'repair', [{}], built.copy.serial)
    expect(repaired.said).toContain('8 Zcoins')
    const editor = { ...ruleSet, fields: { ...ruleSet.fields, houseRules: {} } }
    expect(JSON.stringify([editor, stock, built.steps, broken.steps, repaired.steps])).not.toMatch(OLD_WORDS)
    expect(writeCatalogueCsv(library)).not.toMatch(/mech level|bio level|,holography,/i)
    const csv = writeBlueprintsCsv(library)
    expect(csv).toContain('Zfielda,Ztypea')
    expect(readCsv(csv, 'Back').library.blueprints.map(({ design }) => design)).toEqual(
      library.blueprints.map(({ design }) => design),
    )
  })

  it('takes a typed field once the house rules have it', () => {
    const { design } = readCsv('name,rules,field,type,base price\nFlask,larp,Alchemy,Weapon,9', 'Sheet').library
      .blueprints[0]
    expect(under({}, design).errors).toEqual([expect.stringMatching(/Field is “Alchemy”/)])
    const { blueprint, library } = under(ALCHEMY, design)
    expect(faceOf(blueprint, library, 'player').tag.repair).toBe('Broken? Alchemy 1, 5 Talons, 3 days.')
  })

  it('keeps devices attached through a rename, and names those that use a removed term', () => {
    const inventors = [{ id: 'i', name: 'The tinker', rules: 'larp', stats: { alchemySkill: 2, bioArtifice: 1 } }]
    const start = under(ALCHEMY, { ...weapon(9), field: 'Alchemy' }, [], { inventors }).library
    const change = (from, rules) => finish(changingHouseRules(from, ruleSetOf(from, 'larp'), rules))
    const named = (name) => ({ fields: [...STANDARD_FIELDS, { id: 'alchemy', name }] })
    const once = applyChanges(start, change(start, named('Brewing')).changes).library
    const typed = { ...once, blueprints: [other('typed', { ...weapon(9), field: 'Brewing' })] }
    const twice = applyChanges(typed, change(typed, named('Physic')).changes).library
    expect(faceOf(twice.blueprints[0], twice, 'gm').subtitle).toBe('Physic weapon')
    expect(twice.inventors).toEqual(inventors)
    expect(change(twice, undefined)).toMatchObject({ devices: ['typed'], trimmed: ['The tinker'] })
    const fewer = change(start, { ...ALCHEMY, types: STANDARD_TYPES.filter(({ id }) => id !== 'transport') })
    expect(fewer).toMatchObject({ devices: [], deleted: expect.arrayContaining(['Flight pack']) })
  })
})

describe('a referee’s own numbers', () => {
  it('uses every divisor and limit', () => {
    const rules = {
      pricePerLevel: 5,
      maxTechLevel: 7,
      characterPointDivisor: 3,
      buildCostDivisor: 0.5,
      buildDaysDivisor: 10,
      repairCostDivisor: 5,
      repairDaysDivisor: 8,
      leftoverDivisor: 2,
      modifyExtraDays: 3,
    }
    expect(under(rules, { ...weapon(40), modifiedFrom: 'old' }, [other('old', weapon(60))]).values).toMatchObject({
      techLevel: 7,
      characterPoints: 14,
      buildCost: 80,
      buildDays: 4,
      repairCost: 8,
      repairDays: 5,
      modifyDays: 6,
      modifyLeftovers: 10,
    })
    expect(under({ minPrice: 6, minTechLevel: 2 }, weapon(3)).values).toMatchObject({ price: 6, techLevel: 2 })
    expect(under({ needsPower: false }, weapon(3)).problems).toEqual([])
  })

  it('prices a power source from the catalogue as a device of the prop', () => {
    const priced = larpOf({ ...weapon(11), uses: 2, powerEntry: 'gw-charge-cell' })
    expect(priced.problems).toEqual([])
    expect(priced.values).toMatchObject({ price: 11, propPrice: 19, propCharacterPoints: 10 })
    expect(textsOf(priced)).toContain('Uses return overnight.')
  })

  it('drops no reminder', () => {
    const modifiers = [
      { kind: 'relic' },
      { kind: 'major-bug', effect: 'burns' },
      { kind: 'backup-trigger' },
      { kind: 'catalogue', entry: 'gw-bulky' },
    ]
    expect(
      textsOf(under({ reminders: ['No metal.', 'Water stops it.'] }, { ...weapon(9, ...modifiers), uses: 1 })),
    ).toEqual([
      'Also fires on its trigger, even if you are helpless.',
      'Major bug: burns.',
      'Drawback: takes both hands.',
      'Uses return when a referee renews them.',
      'No metal.',
      'Water stops it.',
      'A relic: days of study may reveal more, or wake a bug.',
      expect.stringMatching(/^Broken\? Mechanology \d/),
      'Not in the rules (Gearwright’s own): Bulky.',
    ])
  })
})
