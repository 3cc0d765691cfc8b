import { describe, expect, it } from 'vitest'
import { reminderLine } from './presentation'
import { withValueAt } from '../json'
import { findCopy } from '../ledger/copies'
import { assessCopy } from '../ledger/device'
import { machine } from '../ledger/ledger.testkit'
import { bringingUpToDate } from '../ledger/up-to-date'
import { assess } from '../library/assessment/assess'
import { followParts } from '../library/edits/follow-parts'
import { playersBlueprint } from '../library/secrets/secrets'
import { faceOf } from '../print/pieces/face'
import { played, priced } from '../rulesets/rule-set.testkit'
import { CANNON, STRIDER } from '../rulesets/warcraft/designs.testkit'
import { keyedParts } from './part-keys'

const WINCH = { ...CANNON, name: 'Winch' }
const LAUNCHER = { kind: 'launcher', size: 2, rangeFeet: 60 }

/** A strider whose cannon is overridden, fitted, leaky and worn. */
const strider = (addOns) =>
  priced(
    'warcraft',
    { ...STRIDER, addOns },
    {
      overrides: { marketValue: 900, 'addOns.cannon.operateDc': 77 },
      copies: [
        {
          serial: 'A1',
          mishaps: [
            { key: 'addOns.cannon.leaky', name: 'Leaky (Cannon)' },
            { key: 'addOns.cannon.features.damage.degradation', name: 'Degradation (Cannon)' },
          ],
          state: { addOns: [{ key: 'addOns.cannon' }] },
        },
      ],
    },
  )

const statuses = (blueprint, library, edition = 'gm') =>
  faceOf(blueprint, library, edition, 'A1').reminders.map(reminderLine).join(' ')

function edit({ blueprint, design }, path, value) {
  const before = { ...blueprint, design }
  return followParts(before, withValueAt(before, ['design', ...path], value), {})
}

function updated({ library }, blueprint) {
  const here = machine(library)
  here.edit([{ op: 'put', blueprint }])
  here.act(bringingUpToDate, ['A1'])
  return here.library
}

const seenByPlayers = (library) => assessCopy(library, findCopy(library, 'A1'), 'player').copy

describe('keys of parts', () => {
  it('come from the kind and the name, with twins numbered and secret ones last', () => {
    const parts = [{ kind: 'a', secret: true }, { kind: 'a' }, { kind: 'a', name: 'Mk. II' }, { kind: 'a' }, {}]
    expect(keyedParts('', 'list', parts).map(({ key }) => key)).toEqual([
      'list.a_3',
      'list.a',
      'list.a-mkii',
      'list.a_2',
      'list.unnamed',
    ])
  })

  it.each([[[CANNON]], [[WINCH, CANNON]], [[CANNON, WINCH]], [[{ ...WINCH, secret: true }, CANNON]]])(
    'hold wherever the part stands, case %#',
    (addOns) => {
      const { blueprint, library } = strider(addOns)
      for (const edition of ['gm', 'player'])
        expect(statuses(blueprint, library, edition)).toContain('Cannon: Use DC 77')
    },
  )

  it.each([[[WINCH]], [[{ ...CANNON, secret: true }, WINCH]]])(
    'never pass to a neighbour or to players when the part is gone or secret, case %#',
    (addOns) => {
      const { blueprint, library } = strider(addOns)
      expect(statuses(blueprint, library, 'player')).toContain('Winch: Not fitted')
      expect(JSON.stringify([playersBlueprint(blueprint, {}), seenByPlayers(library)])).not.toMatch(/cannon|77/i)
      expect(playersBlueprint(blueprint, {}).overrides).toEqual({ marketValue: 900 })
    },
  )

  it('keep the override of a secret idea from its open twin', () => {
    const ideas = [{ ...LAUNCHER, secret: true }, LAUNCHER]
    const overrides = { 'ideas.launcher.attack': 5, 'ideas.launcher_2.attack': 9 }
    const { blueprint, library, device } = priced('tinker', { ideas }, { overrides })
    const attacks = ({ facts }) => facts.ideas.map(({ action }) => action.attackBonus)
    expect([attacks(device), attacks(assess(blueprint, library, 'player').device)]).toEqual([[9, 5], [5]])
  })

  it('do not count secret modifiers in the bug that broke a LARP device', () => {
    const broken = (modifiers) => {
      const design = { field: 'mechanology', type: 'power', basePrice: 20, modifiers }
      const { library } = priced('larp', design, { copies: [{ serial: 'A1' }] })
      return played(library, 'break', ['1'], 'A1').copy.mishaps
    }
    expect(broken([{ kind: 'hidden-function' }, { kind: 'minor-bug' }])).toEqual(broken([{ kind: 'minor-bug' }]))
  })
})

describe('an edit', () => {
  it('takes overrides along with a renamed part, and an updated copy’s state and mishaps', () => {
    const before = strider([WINCH, CANNON])
    const renamed = edit(before, ['addOns', 1, 'name'], 'Big gun')
    const library = updated(before, renamed)
    expect(statuses(renamed, library)).toContain('Big gun: Use DC 77')
    expect(findCopy(library, 'A1').mishaps.map(({ key }) => key)).toEqual([
      'addOns.biggun.leaky',
      'addOns.biggun.features.damage.degradation',
    ])
  })

  it('drops them with a removed part', () => {
    const before = strider([CANNON, WINCH])
    const removed = edit(before, ['addOns', 0], undefined)
    const { mishaps, state } = findCopy(updated(before, removed), 'A1')
    expect([removed.overrides, mishaps, state]).toEqual([{ marketValue: 900 }, undefined, { addOns: [] }])
  })

  it('tells twins apart through removal, reordering, secrecy and change', () => {
    const twins = priced(
      'tinker',
      { ideas: [{ ...LAUNCHER }, { ...LAUNCHER }] },
      { overrides: { 'ideas.launcher_2.attack': 9 } },
    )
    const keysAfter = (path, value) => Object.keys(edit(twins, ['ideas', ...path], value).overrides ?? {})
    expect(keysAfter([0], undefined)).toEqual(['ideas.launcher.attack'])
    expect(keysAfter([], [...twins.design.ideas].reverse())).toEqual(['ideas.launcher.attack'])
    expect(keysAfter([0, 'secret'], true)).toEqual(['ideas.launcher.attack'])
    expect(keysAfter([1, 'size'], 5)).toEqual(['ideas.launcher_2.attack'])
    expect(keysAfter([1], undefined)).toEqual([])
  })
})

describe('the players’ copy', () => {
  it('holds no more charges or hit points than the open parts give', () => {
    const shared = (ideas, counts) => {
      const { library } = priced('tinker', { ideas }, { copies: [{ serial: 'A1', ...counts }] })
      return seenByPlayers(library)
    }
    const plated = [LAUNCHER, { kind: 'armored', ac: 19, secret: true }]
    expect(shared(plated, { uses: 13, hitPoints: 5 })).toMatchObject({ uses: 3, hitPoints: 2 })
    expect(shared(plated, { uses: 1, hitPoints: 0 })).toMatchObject({ uses: 1, hitPoints: 0 })
    expect(shared([LAUNCHER], { uses: 13 }).uses).toBe(13)
  })
})
