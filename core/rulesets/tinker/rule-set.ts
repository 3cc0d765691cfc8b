import { defineRuleSet } from '../../rules/rule-set'
import { advice } from './advice'
import { evaluate } from './device/evaluate'
import { FIELDS } from './device/fields'
import { mishaps } from './device/mishaps'
import { odds } from './device/odds'
import { body } from './device/looks'
import { present } from './device/present'
import type { Tinker } from './device/types'
import { wear } from './device/wear'
import { foundryItem } from './foundry'
import { build, commission } from './procedures/build'
import { fitPart, recharge, removeMishap, repair } from './procedures/mend'
import { damage, use } from './procedures/operate'
import { settleEdit } from './procedures/workshop'
import { reference } from './reference'
import { roller } from './roller'
import { RULINGS } from './rulings'
import { GOLD } from './scales/units'
import { tables } from './tables'
import { BLANK, TEMPLATES } from './templates'

export const tinker = defineRuleSet<Tinker>({
  id: 'tinker',
  label: 'Tinker',
  help: 'Gnomish contraptions for D&D 5e, made by combining ideas.',
  icon: 'tinker',
  price: { figure: 'cost', unit: GOLD.unit },
  fields: FIELDS,
  rulings: RULINGS,
  blank: BLANK,
  templates: TEMPLATES,
  evaluate,
  wear,
  present,
  body,
  tables,
  reference,
  mishaps,
  odds,
  procedures: [build, use, recharge, damage, repair, removeMishap, fitPart, commission],
  settle: settleEdit,
  harmlessState: ['daysLeft', 'goldSpent', 'mishapBonus', 'rollsOwed'],
  readings: ['mishapBonus'],
  newCopy: ({ facts }) => ({ uses: facts.charges ?? undefined, hitPoints: facts.hitPoints ?? undefined }),
  roller,
  foundryItem,
  advice,
})
