import type { Random } from '../dice/random'
import type { Fields, PartKind, PartOf, Values } from '../fields/field'
import type { JsonRecord } from '../json'
import type { Body } from '../looks/look'
import type { Condition, CopyMishap } from '../model/copy'
import type { OwnRuleSet } from '../model/own-rule-set'
import type { Unit } from '../text/format'
import type { Advice } from './advice'
import type { Evaluation, Table } from './evaluation'
import type { MishapTable, Odds, Presentation } from './presentation'
import type { Procedure } from './procedure'
import type { SheetForm } from './sheet-form'
import { presentFigures, presentParts, type Wear } from './wear'
import type { Worksheet } from './worksheet'

/** A rule set's inputs, each described by fields. */
export interface RuleFields {
  design: Fields
  /** Every one has a default or is optional. */
  houseRules?: Fields
  /** Every one has a default or is optional. */
  inventor?: Fields
  /** What a built copy tracks beyond the common fields. Every one has a default or is optional. */
  copy?: Fields
  /** The kinds of entry in the library's own catalogue, for rule sets that have one. */
  catalogue?: Readonly<Record<string, PartKind>>
}

/** The types that one rule set works with. Code that serves every rule set uses this loose form. */
export interface RuleTypes {
  design: object
  houseRules: object
  inventor: object
  copy: object
  entry: object
  /** Whatever `evaluate` hands on to the rest of the rule set. */
  facts: unknown
}

type ValuesIfAny<F> = F extends Fields ? Values<F> : object

export interface TypesOf<F extends RuleFields, Facts> extends RuleTypes {
  design: Values<F['design']>
  houseRules: ValuesIfAny<F['houseRules']>
  inventor: ValuesIfAny<F['inventor']>
  copy: ValuesIfAny<F['copy']>
  entry: F['catalogue'] extends Record<string, PartKind> ? PartOf<F['catalogue']> & { id: string } : never
  facts: Facts
}

export interface Context<T extends RuleTypes = RuleTypes> {
  houseRules: T['houseRules']
  inventor?: { name: string; stats: T['inventor'] }
  /** The catalogue entry that a reference in the design names. Those are checked before evaluation. */
  entry(id: string): T['entry']
  /** Every valid entry of the library's catalogue. */
  catalogue(): T['entry'][]
  /** Another blueprint of this rule set, priced without following its own references, so there are no loops. */
  related(id: string): Device<T> | undefined
  /** The other blueprints of this rule set that refer to `id`, with the key of the field that does. */
  referrers(id: string): { id: string; name: string; field: string }[]
  /** The id of the blueprint that is being priced. */
  id: string
}

/** A priced blueprint. */
export interface Device<T extends RuleTypes = RuleTypes> {
  name: string
  design: T['design']
  context: Context<T>
  facts: T['facts']
  evaluation: Evaluation
}

/** A built device as its rule set sees it, with every default filled in. */
export interface CopyOf<T extends RuleTypes = RuleTypes> {
  serial: string
  owner?: string
  condition: Condition
  uses?: number
  hitPoints?: number
  mishaps: CopyMishap[]
  state: T['copy']
}

export interface Template {
  name: string
  description: string
  design: JsonRecord
}

export interface FoundryItem {
  type: string
  system: JsonRecord
  /** The versions whose data model `system` follows. Foundry migrates from these. */
  versions: { coreVersion: string; systemId: string; systemVersion: string }
}

export interface RuleSet<T extends RuleTypes = RuleTypes> {
  id: string
  /** "Warcraft" */
  label: string
  /** One line for someone who is choosing a rule set. */
  help: string
  icon: string
  /** What it was made from, if it is one of a library's own. */
  data?: OwnRuleSet
  /** The keys of its figures, where those may be spelt in any way. Otherwise they are in camel case. */
  figureKeys?: readonly string[]
  /**
   * The figure that the list, the palette and the advisor treat as the price, and its unit.
   * `total` takes its place for a device that has that figure, such as one with add-ons. `coin` is how the badge writes
   * the unit, where that differs.
   */
  price: { figure: string; total?: string; unit: Unit; coin?: Unit }
  fields: RuleFields & Required<Omit<RuleFields, 'catalogue'>>
  /** One sentence for each ruling that a figure cites. */
  rulings: Readonly<Record<string, string>>
  /** Where a design from scratch starts. It can be priced, and may lack only its first part. */
  blank: JsonRecord
  /** Legal starting points that need no catalogue. */
  templates: readonly Template[]
  /** The entries that a library is offered when its catalogue is empty. */
  starterCatalogue?: readonly JsonRecord[]

  /**
   * The rule set as these stored house rules make it, where they change its fields or its words. `registryOf` hands
   * that one to all code. It keeps this member, and its id and house rule fields.
   */
  under?(houseRules: JsonRecord): RuleSet

  /** Prices any design that its fields accept, legal or not. It runs on every keystroke. */
  evaluate(design: T['design'], context: Context<T>, sheet: Worksheet): T['facts']
  /**
   * For rules whose designs name other blueprints. What players get in place of a device that was not chosen: a bare
   * design that tells nothing of it, and the keys of the figures that another's price reads. `forPlay` has the fields
   * that another's rules of play read, which go along unless the device is secret.
   */
  standIn?(device: Device<T>): { design: JsonRecord; forPlay?: JsonRecord; figures: readonly string[] }
  /** What play has changed on one copy. It is given only the mishaps and state that the reader may know of. */
  wear(device: Device<T>, copy: CopyOf<T>): Wear<T['facts']>
  /** With a copy, it is given what `asItStands` returns, as are `tables`, `mishaps` and `odds`. */
  present(device: Device<T>, copy?: CopyOf<T>): Presentation
  /** What the design says of its shape, beyond the looks of its parts. */
  body?(device: Device<T>): Body
  /** Reference tables with this device's numbers, for the window and the blueprint sheet. */
  tables(device: Device<T>): Table[]
  /** The rule book's general tables, such as a price list, for the window. */
  reference(houseRules: T['houseRules']): Table[]
  mishaps(device: Device<T>): MishapTable | undefined
  odds(device: Device<T>): Odds[]

  procedures: readonly Procedure<T>[]
  /**
   * The `gmOnly` state that is no secret in itself, such as gold spent, which is withheld only because a secret part
   * could show in it. Any other `gmOnly` state is a secret once it leaves its default.
   */
  harmlessState?: readonly string[]
  /** The numbers of the state that say how things stand, such as a speed. Two laptops' changes to any other add up. */
  readings?: readonly string[]
  /** The uses or charges and the hit points of a newly built copy. */
  newCopy(device: Device<T>): { uses?: number; hitPoints?: number }
  /** Gives a copy's hit points and mishaps their effect, in place. `before` is the copy before an edit by hand. */
  settle?(device: Device<T>, copy: CopyOf<T>, before: CopyOf<T>): void
  /** A referee gives spent uses back by renewing the tag, with no roll or cost. */
  renewsUses?: boolean
  /** Rolls one proper use of a new device. Rule sets with no such roll leave it out. */
  malfunctionsOnUse?(device: Device<T>, random: Random): boolean
  /** Dice that suggest a design, such as a table of ideas. */
  roller?: { label: string; roll(random: Random): { design: JsonRecord; story: string } }
  /** The device as an item of Foundry VTT's dnd5e system, without its description. Other games leave it out. */
  foundryItem?(device: Device<T>): FoundryItem
  /** Reads a spreadsheet that has no `rules` column, as its owner keeps it. */
  sheetForm?: SheetForm
  /** Without it there is no advisor and no random stock. */
  advice?: Advice<T>
}

/** What stands in for each member that a rule set leaves out. */
const EMPTY = {
  rulings: {},
  templates: [],
  procedures: [],
  tables: () => [],
  reference: () => [],
  mishaps: () => undefined,
  odds: () => [],
  newCopy: () => ({}),
  wear: () => ({}),
} satisfies Partial<RuleSet>

export type OptionalMember = keyof typeof EMPTY

/** Whether a rule set has any of these members of its own. */
export const hasAny = (ruleSet: RuleSet, members: readonly OptionalMember[]): boolean =>
  members.some((member) => ruleSet[member] !== EMPTY[member])

/** A built copy and its device with the present figures, to be shown. Procedures take the device as it was built. */
export function asItStands(ruleSet: RuleSet, device: Device, copy: CopyOf): { device: Device; copy: CopyOf } {
  const wear = ruleSet.wear(device, copy)
  const figures = presentFigures(device.evaluation.figures, wear)
  return {
    device: {
      ...device,
      facts: wear.facts ?? device.facts,
      evaluation: { ...device.evaluation, ...presentParts(wear), figures },
    },
    copy: { ...copy, mishaps: wear.mishaps ?? copy.mishaps },
  }
}

/** A rule set as it is written. */
export type RuleSetSpec<T extends RuleTypes> = Omit<RuleSet<T>, OptionalMember | 'fields'> &
  Partial<Pick<RuleSet<T>, OptionalMember>> & { fields: RuleFields }

/**
 * Fills in what a rule set leaves out, and hides its own types from code that serves them all.
 * Its values only ever come from its own fields.
 */
export function defineRuleSet<T extends RuleTypes>(spec: RuleSetSpec<T>): RuleSet {
  const { houseRules = {}, inventor = {}, copy = {} } = spec.fields
  return { ...EMPTY, ...spec, fields: { ...spec.fields, houseRules, inventor, copy } } as unknown as RuleSet
}
