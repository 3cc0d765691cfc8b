import { rollDice } from '../../dice/dice'
import { defineRuleSet } from '../../rules/rule-set'
import { advice } from './advice'
import { malfunctionDice } from './device/dice'
import { evaluate } from './device/evaluate'
import { FIELDS } from './device/fields'
import { mishaps } from './device/mishaps'
import { odds } from './device/odds'
import { body } from './device/looks'
import { present } from './device/present'
import { GUILDERS } from './device/quality'
import type { Gadgeteering } from './device/types'
import { wear } from './device/wear'
import { fixedChance } from './device/works'
import { BUILDING, DEBUGGING } from './procedures/build'
import { USING } from './procedures/use'
import { RULINGS } from './rulings'
import { reference, tables } from './tables'
import { TEMPLATES } from './templates'

export const gadgeteering = defineRuleSet<Gadgeteering>({
  id: 'gadgeteering',
  label: 'Gadgeteering',
  help: 'Clockwork and dracheneisen for 7th Sea: buy advantages, and take flaws to keep the quality down.',
  icon: 'pocket-watch',
  price: { figure: 'cost', unit: GUILDERS },
  fields: FIELDS,
  rulings: RULINGS,
  blank: { advantages: [{ kind: 'clockwork' }] },
  templates: TEMPLATES,
  evaluate,
  wear,
  present,
  body,
  tables,
  reference,
  mishaps,
  odds,
  procedures: [...BUILDING, ...USING, ...DEBUGGING],
  // Points change no figure until they are assigned, and lines missing from the log would show that there are some.
  harmlessState: ['weeksSpent', 'guildersSpent', 'rerollsUsed', 'designFlawPoints'],
  readings: ['margin'],
  newCopy: () => ({}),
  malfunctionsOnUse(device, random) {
    const chance = fixedChance(device)
    if (chance !== undefined) return random.chance(chance)
    const tn = device.facts.malfunctionTn
    return tn !== null && rollDice(malfunctionDice(device.context.houseRules), random).total >= tn
  },
  advice,
})
