import type { Fields } from '../../fields/field'
import { readValues, type Reading } from '../../fields/schema'
import { InputError } from '../../input-error'
import { pathText, sameJson, valueAt, type JsonRecord, type Path } from '../../json'
import { mapping, type LongWork } from '../../long-work'
import { memoByIdentity } from '../../memo'
import { displayName, type Blueprint } from '../../model/library'
import { Notes } from '../../notes'
import type { Figure, Problem } from '../../rules/evaluation'
import type { Context, Device, RuleSet } from '../../rules/rule-set'
import { Worksheet } from '../../rules/worksheet'
import { fold, listWords, quote } from '../../text/format'
import { readMoney, type Money } from '../../text/money'
import { registryOf, ruleSetOf, type Library } from '../library'
import { indexingLinks, linkedTo, linksOf } from '../links'
import { partAround, secretEntries, withSecretEntriesMarked } from '../secrets/secret-entries'
import { playersBlueprint, publicValues } from '../secrets/secrets'
import { readCatalogue, readHouseRules, readStored, referencesIn, referencesOf, validEntries } from '../stored-values'
import { lostStyle } from '../styles'
import { artProblems } from './art-problems'
import { Basis, inventorOf } from './basis'
import { withFiguresKept } from './kept-figures'
import { knownProblems, PRICINGS, type Pricing } from './priced-once'

export type Audience = 'gm' | 'player'

export interface Assessment {
  /** What the audience may see of the blueprint. */
  blueprint: Blueprint
  /** Absent under an unknown rule set. */
  ruleSet?: RuleSet
  /** The design in its proper form, valid or not: what an editor shows and changes. */
  design: JsonRecord
  /** Absent when the design cannot be priced; the problems say why. */
  device?: Device
  /** The device priced afresh to the same figures, and not remembered: for its words under another wording. */
  again?: () => Device
  problems: Problem[]
}

const error = (path: Path, message: string): Problem => ({ severity: 'error', message, path })
const warning = (path: Path, message: string): Problem => ({ severity: 'warning', message, path })
const seenBy = (audience: Audience, blueprint: Blueprint, library: Library) =>
  audience === 'gm' ? blueprint : playersBlueprint(blueprint, library)

const playersHouseRules = memoByIdentity(({ fields }: RuleSet) =>
  memoByIdentity(
    (rules: JsonRecord) => readValues(fields.houseRules, publicValues(fields.houseRules, rules)).values ?? {},
  ),
)

/** A power source may run thousands of devices, and is asked about them at every keystroke. */
const referrersAmong = memoByIdentity(
  (_linked: readonly Blueprint[]) => new Map<string, ReturnType<Context['referrers']>>(),
)

/** Otherwise the first price of a power source waits while all that it runs is read, as the players see it too. */
export function* preparingLinks(library: Library): LongWork<void> {
  const { namedBy } = yield* indexingLinks(library)
  for (const id of namedBy.keys()) {
    yield* mapping(linkedTo(library, id), (other) => linksOf(playersBlueprint(other, library), library))
  }
}

/** The blueprints besides `asker`, under its rule set, that name `id`. */
export function referrersOf(
  id: string,
  asker: Blueprint,
  library: Library,
  audience: Audience,
): ReturnType<Context['referrers']> {
  const ruleSet = ruleSetOf(library, asker.rules)
  if (!ruleSet) return []
  if (library.asBuilt) {
    return library.asBuilt.referrers
      .filter(({ of, secret }) => of === id && (audience === 'gm' || !secret))
      .map(({ id, name, field }) => ({ id, name, field }))
  }
  const linked = linkedTo(library, id)
  const [known, question] = [referrersAmong(linked), `${audience} ${ruleSet.id} ${asker.id}`]
  const referrers =
    known.get(question) ??
    linked
      .filter((other) => other.id !== asker.id && ruleSetOf(library, other.rules) === ruleSet)
      .flatMap((stored) =>
        referencesOf(ruleSet, seenBy(audience, stored, library).design)
          .filter((reference) => reference.to === 'blueprint' && reference.id === id)
          .map(({ path }) => ({ id: stored.id, name: displayName(stored), field: String(path.at(-1)) })),
      )
  known.set(question, referrers)
  return referrers
}

/** What stops a design from being priced, apart from its own fields. */
function libraryProblems(ruleSet: RuleSet, tidied: JsonRecord, library: Library): Problem[] {
  const problems = readHouseRules(ruleSet, library).faults.map(({ message }) =>
    error([], `In the library’s ${ruleSet.label} house rules: ${message}`),
  )
  for (const { to, id, path } of referencesIn(ruleSet.fields.design, tidied)) {
    if (to !== 'catalogue') continue
    const reading = readCatalogue(ruleSet, library).get(id)
    const name = quote(reading ? reading.tidied.name || 'Unnamed' : id)
    if (secretEntries(ruleSet, library).has(id) && !partAround(path)) {
      const message = `The catalogue entry ${name} is secret, and only a part can be kept from players. Pick another, or make it open.`
      problems.push(error(['design', ...path], message))
    }
    if (reading?.entry) continue
    const message = reading
      ? `In the catalogue entry ${name}: ${reading.faults[0]?.message}`
      : 'The library’s catalogue has no entry for this. Restore it from a backup, or pick another.'
    problems.push(error(['design', ...path], message))
  }
  return problems
}

function findInventor(
  ruleSet: RuleSet,
  blueprint: Blueprint,
  library: Library,
  problems: Problem[],
): Context['inventor'] {
  const id = blueprint.inventor
  if (id === undefined) return undefined
  const inventor = inventorOf(blueprint, library)
  if (!inventor) {
    problems.push(
      warning(['inventor'], `Its inventor is not among the library’s ${ruleSet.label} inventors. Pick another.`),
    )
    return undefined
  }
  const { values, faults } = readStored(ruleSet.fields.inventor, inventor.stats)
  for (const { message } of faults) problems.push(error(['inventor'], `For ${inventor.name}: ${message}`))
  return values && { name: inventor.name, stats: values }
}

interface PricingOptions {
  library: Library
  audience: Audience
  read(fields: Fields, raw: JsonRecord): Reading<JsonRecord>
  /** Absent while pricing a related blueprint, which does not look further. */
  basis?: Basis
  /** Takes note of what was read. */
  pricing?: Pricing
}

function price(stored: Blueprint, { library, audience, read, basis, pricing }: PricingOptions): Assessment {
  const blueprint = seenBy(audience, withSecretEntriesMarked(stored, library), library)
  const ruleSet = ruleSetOf(library, blueprint.rules)
  if (!ruleSet) {
    const { all, unusable } = registryOf(library)
    const known = listWords(all.map(({ id }) => id))
    const message =
      unusable.get(fold(blueprint.rules)) ??
      `${quote(blueprint.rules)} is not a rule set of this library, which has ${known}. The blueprint is kept as it is, and is priced once that rule set is imported.`
    return { blueprint, design: blueprint.design, problems: [error(['rules'], message)] }
  }

  const { values: design, tidied, faults, unknownKeys } = read(ruleSet.fields.design, blueprint.design)
  const houseRules = readHouseRules(ruleSet, library).values
  // Only the GM reads these, and only her own design says what is wrong with a part that players are not shown.
  const named = faults.length ? read(ruleSet.fields.design, stored.design).faults : faults
  const problems = [
    ...named.map(({ path, message }) => error(['design', ...path], message)),
    ...libraryProblems(ruleSet, tidied, library),
  ]
  const canPrice = design && houseRules && !problems.length
  // An empty list says nothing that could be lost.
  for (const path of unknownKeys.filter((each) => !sameJson(valueAt(tidied, each), []))) {
    const message = `The field ${quote(pathText(path))} means nothing here. It is kept, but changes no figure: check its spelling.`
    problems.push(warning(['design', ...path], message))
  }
  // A built copy takes its style from its blueprint as that is now.
  const lost = blueprint.style && !library.asBuilt && basis?.ask('style', (now) => lostStyle(now, blueprint.style))
  if (lost) problems.push(warning(['style'], lost))
  if (!canPrice) return { blueprint, ruleSet, design: tidied, problems }

  const context: Context = {
    id: blueprint.id,
    houseRules: audience === 'gm' ? houseRules : playersHouseRules(ruleSet)(houseRules),
    inventor: findInventor(ruleSet, blueprint, library, problems),
    entry(id) {
      if (pricing && !pricing.entries.includes(id)) pricing.entries.push(id)
      return readCatalogue(ruleSet, library).get(id)?.entry as JsonRecord
    },
    catalogue() {
      if (pricing) pricing.isPartial = true
      return validEntries(ruleSet, library)
    },
    related(id) {
      if (!basis || id === blueprint.id) return undefined
      const standIn = blueprint.standIns?.find((each) => each.id === id)
      const other = standIn ? { ...standIn, name: id, rules: blueprint.rules } : basis.other(id)
      return other && ruleSetOf(library, other.rules) === ruleSet
        ? price(other, { library: basis.library, audience, read }).device
        : undefined
    },
    referrers(id) {
      if (!basis) return []
      if (!basis.referrersRead.includes(id)) basis.referrersRead = [...basis.referrersRead, id]
      return basis.ask(`referrers ${id}`, (current) => referrersOf(id, blueprint, current, audience))
    },
  }
  let lastOverrides: Blueprint['overrides']
  const evaluate = (overrides: Blueprint['overrides']) => {
    lastOverrides = overrides
    const worksheet = new Worksheet(overrides, blueprint.playersCopy)
    const facts = ruleSet.evaluate(design, context, worksheet)
    if (pricing && worksheet.hasKeptQuiet) pricing.isPartial = true
    return { facts, evaluation: worksheet.finish(context.inventor?.name) }
  }
  const kept = library.asBuilt?.id === blueprint.id ? library.asBuilt.figures[audience] : undefined
  const { facts, evaluation } = withFiguresKept(evaluate, blueprint.overrides, kept)
  const device = { name: displayName(blueprint), design, context, facts, evaluation }
  problems.push(...artProblems(blueprint, evaluation))
  const again = () => ({ ...device, ...evaluate(lastOverrides) })
  return { blueprint, ruleSet, design: tidied, device, again, problems: [...evaluation.problems, ...problems] }
}

interface Remembered {
  assessment: Assessment
  basis: Basis
}
const REMEMBERED = { gm: new Notes<Blueprint, Remembered>(), player: new Notes<Blueprint, Remembered>() }

/** Prices a blueprint without remembering it, for a trial design or a single pass over a large library. */
export function assessOnce(blueprint: Blueprint, library: Library, audience: Audience = 'gm'): Assessment {
  const basis = new Basis(blueprint, library)
  const pricing: Pricing = { library, isForPlayers: audience === 'player', entries: [], isPartial: false, problems: [] }
  const assessment = price(blueprint, { library, audience, read: readValues, basis, pricing })
  if (assessment.device) PRICINGS.set(blueprint, { ...pricing, problems: assessment.problems })
  return assessment
}

/** What the GM is told of a blueprint. Most have no secret, and then a print for players need not price them twice. */
export const problemsOf = (blueprint: Blueprint, library: Library): Problem[] =>
  knownProblems(blueprint, library) ?? assessOnce(blueprint, library).problems

/** Prices a blueprint under its library's house rules, catalogue and inventors. Asking again is free. */
export function assess(blueprint: Blueprint, library: Library, audience: Audience = 'gm'): Assessment {
  const known = REMEMBERED[audience].get(blueprint)
  if (known?.basis.carriesOverTo(library)) return known.assessment
  const basis = new Basis(blueprint, library)
  const assessment = price(blueprint, { library, audience, read: readStored, basis })
  REMEMBERED[audience].set(blueprint, { assessment, basis })
  return assessment
}

/** The ids whose referrers a blueprint's price reads. */
export function referrersRead(blueprint: Blueprint, library: Library): readonly string[] {
  const basis = new Basis(blueprint, library)
  price(blueprint, { library, audience: 'gm', read: readStored, basis })
  return basis.referrersRead
}

/** For what cannot go on without figures. Throws an InputError that gives the cause. */
export function requirePriced(assessment: Assessment): Required<Assessment> {
  const { blueprint, ruleSet, device, again, problems } = assessment
  if (ruleSet && device && again) return { ...assessment, ruleSet, device, again }
  throw new InputError(`${displayName(blueprint)} cannot be priced. ${problems[0]?.message}`)
}

export const findFigure = (device: Device | undefined, key?: string): Figure | undefined =>
  device?.evaluation.figures.find((figure) => figure.key === key)

export const priceOf = ({ ruleSet, device }: Pick<Assessment, 'ruleSet' | 'device'>): Figure | undefined =>
  findFigure(device, ruleSet?.price.total) ?? findFigure(device, ruleSet?.price.figure)

/** The price as a sum, if it is one. A price in words brings its own coin. */
export function moneyOf(assessment: Pick<Assessment, 'ruleSet' | 'device'>): Money | undefined {
  const value = priceOf(assessment)?.value
  return typeof value === 'number' ? { amount: value, coin: assessment.ruleSet?.price.unit } : readMoney(value ?? '')
}

export const isLegal = ({ problems }: Assessment): boolean => problems.every(({ severity }) => severity !== 'error')
