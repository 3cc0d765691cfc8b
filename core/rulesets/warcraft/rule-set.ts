import { defineRuleSet } from '../../rules/rule-set'
import { GP } from '../../text/units'
import { advice } from './advice'
import { wear } from './device/copy-figures'
import { evaluate } from './device/evaluate'
import { DESIGN_FIELDS } from './device/fields'
import { mishaps } from './device/mishaps'
import { odds } from './device/odds'
import { body } from './device/looks'
import { present } from './device/present'
import { COPY_FIELDS, HOUSE_RULES, INVENTOR_FIELDS } from './device/settings'
import type { Warcraft } from './device/types'
import { openHitPoints } from './device/wear'
import { settle } from './procedures/copy-in-play'
import { pilot } from './procedures/pilot'
import { upgrade } from './procedures/upgrade'
import { takeDamage, use } from './procedures/use'
import { build, fitAddOn, removeFlaw, repair } from './procedures/workshop'
import { RULINGS } from './rulings'
import { reference, tables } from './tables'
import { BLANK, TEMPLATES } from './templates'

export const warcraft = defineRuleSet<Warcraft>({
  id: 'warcraft',
  label: 'Warcraft',
  help: 'Steam vehicles, guns and bombs for the World of Warcraft RPG, priced in gold from their features.',
  icon: 'battle-mech',
  price: { figure: 'marketValue', total: 'totalPrice', unit: GP },
  fields: { design: DESIGN_FIELDS, houseRules: HOUSE_RULES, inventor: INVENTOR_FIELDS, copy: COPY_FIELDS },
  rulings: RULINGS,
  blank: BLANK,
  templates: TEMPLATES,
  evaluate,
  wear,
  present,
  body,
  standIn: () => ({ design: BLANK, figures: ['marketValue'] }),
  tables,
  reference,
  mishaps,
  odds,
  procedures: [build, use, pilot, takeDamage, repair, fitAddOn, upgrade, removeFlaw],
  settle,
  harmlessState: ['speed', 'work', 'upgradingTo'],
  readings: ['speed'],
  newCopy: ({ design, facts }) => ({ uses: design.singleUse ? 1 : undefined, hitPoints: openHitPoints(facts.main) }),
  malfunctionsOnUse: ({ facts }, random) => random.chance(facts.main.malfunctionChance),
  advice,
})
