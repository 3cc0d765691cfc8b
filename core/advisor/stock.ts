import { seededRandom, type Random } from '../dice/random'
import { InputError } from '../input-error'
import type { JsonRecord } from '../json'
import { assessOnce, priceOf } from '../library/assessment/assess'
import { ruleSetOf, type Library } from '../library/library'
import { readHouseRules, validEntries } from '../library/stored-values'
import { LIMITS } from '../limits'
import { visiting, type LongWork } from '../long-work'
import type { Blueprint } from '../model/library'
import { freeId, slug } from '../model/lookup'
import type { Invention, Supply } from '../rules/advice'
import type { RuleSet } from '../rules/rule-set'
import { fold, formatMoney, formatNumber, quote } from '../text/format'
import { adviceOf } from './goals'
import { freshName } from './names'

export interface StockOrder {
  rules: string
  count: number
  /** Both ends count, in the unit of the rule set's price. */
  minPrice: number
  maxPrice: number
  seed: number | string
}

export interface Stock {
  /** Cheapest first. Their ids and names are new to the library. */
  blueprints: Blueprint[]
  /** What those need in order to work, such as power sources, and the library lacks. They come on top of the order. */
  supplies: Blueprint[]
  /** Says why, when there are fewer than were ordered. */
  shortfall?: string
}

interface Priced extends Invention {
  price: number
}

/** So many inventions in a row that add nothing mean that the range has no more to give. */
const PATIENCE = 300
/** After so many, a design or a kind of thing may be stocked again, under another name. */
const PATIENCE_FOR_VARIETY = 8
/** Bounds the wait for a range that is hit only rarely. */
const mostTries = (count: number): number => 1000 + 30 * count
const STOCK_TAG = 'stock'

function checkOrder({ rules, count, minPrice, maxPrice }: StockOrder, library: Library): RuleSet {
  const ruleSet = ruleSetOf(library, rules)
  if (!ruleSet) throw new InputError(`${quote(rules)} is not a rule set of this version.`)
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.stock) {
    throw new InputError(`A stock holds a whole number of devices, from 1 to ${formatNumber(LIMITS.stock)}.`)
  }
  if (!(minPrice >= 0 && maxPrice >= 0))
    throw new InputError('Each end of the price range must be a number, 0 or more.')
  if (minPrice > maxPrice) throw new InputError('The lowest price is above the highest. Swap them.')
  return ruleSet
}

const linked = ({ design, supply }: Invention, idOf: (supply: Supply) => string): JsonRecord =>
  supply ? { ...design, [supply.field]: idOf(supply) } : design

/** Gives a function that invents one device, or nothing when that has any error or warning, or no price. */
function inventorFor(ruleSet: RuleSet, library: Library, random: Random): (ambition: number) => Priced | undefined {
  const advice = adviceOf(ruleSet)
  const { values: houseRules, faults } = readHouseRules(ruleSet, library)
  if (!houseRules) throw new InputError(`In the library’s ${ruleSet.label} house rules: ${faults[0]?.message}`)
  const entries = validEntries(ruleSet, library)
  return (ambition) => {
    const invention = advice.invent(random, ambition, { houseRules, catalogue: () => entries })
    const { supply } = invention
    const trial = (id: string, design: JsonRecord): Blueprint => ({ id, name: '', rules: ruleSet.id, design })
    const blueprints = [
      trial(
        'device',
        linked(invention, () => 'supply'),
      ),
      ...(supply ? [trial('supply', supply.design)] : []),
    ]
    const bench = { ...library, blueprints }
    const assessments = blueprints.map((blueprint) => assessOnce(blueprint, bench))
    const price = assessments[0] && priceOf(assessments[0])?.value
    const isSound = assessments.every(({ problems }) => !problems.length)
    return isSound && typeof price === 'number' ? { ...invention, price } : undefined
  }
}

/** Draws ambitions from a window that moves away from each miss and widens with each hit, to cover the whole range. */
function steering(random: Random) {
  let [low, high] = [0, 1]
  const within = (value: number) => Math.min(1, Math.max(0, value))
  return {
    next: () => low + ((high - low) * random.int(0, 1000)) / 1000,
    learn(ambition: number, result: 'cheap' | 'dear' | 'fits') {
      low = within(result === 'cheap' ? (low + ambition) / 2 : low - 0.01)
      high = within(result === 'dear' ? (high + ambition) / 2 : high + 0.01)
    },
  }
}

function* gather(order: StockOrder, invent: ReturnType<typeof inventorFor>, random: Random) {
  const found: Priced[] = []
  const prices: number[] = []
  const designs = new Set<string>()
  const nouns = new Set<string>()
  const aim = steering(random)
  let idle = 0
  for (let tries = mostTries(order.count); tries > 0 && found.length < order.count && idle++ < PATIENCE; tries--) {
    yield
    const ambition = aim.next()
    const priced = invent(ambition)
    if (!priced) continue
    prices.push(priced.price)
    const result = priced.price < order.minPrice ? 'cheap' : priced.price > order.maxPrice ? 'dear' : 'fits'
    aim.learn(ambition, result)
    const design = JSON.stringify(priced.design)
    // Each is a new kind of thing, until the kinds run out.
    const isRepeat = designs.has(design) || (nouns.size === found.length && nouns.has(priced.noun))
    if (result !== 'fits' || (isRepeat && idle < PATIENCE_FOR_VARIETY)) continue
    nouns.add(priced.noun)
    designs.add(design)
    found.push(priced)
    idle = 0
  }
  return { found, prices }
}

function explainShortfall(order: StockOrder, { label, price }: RuleSet, made: number, prices: number[]): string {
  const range = `${formatMoney(order.minPrice)} to ${formatMoney(order.maxPrice, price.unit)}`
  const outcome = made
    ? `Only ${formatNumber(made)} of ${formatNumber(order.count)} ${label} devices came out at ${range}.`
    : `No ${label} device came out at ${range}.`
  const miss = (each: number) => Math.max(order.minPrice - each, each - order.maxPrice)
  const [nearest] = prices.filter((each) => miss(each) > 0).sort((a, b) => miss(a) - miss(b))
  const hint = nearest === undefined ? '' : ` The nearest outside it was ${formatMoney(nearest, price.unit)}.`
  return `${outcome}${hint} Widen the range.`
}

/** Invents named devices with no errors or warnings in a price range, for a shop or a hoard. The same order gives the same stock. */
export function* makeStock(library: Library, order: StockOrder): LongWork<Stock> {
  const ruleSet = checkOrder(order, library)
  const random = seededRandom(order.seed)
  const { found, prices } = yield* gather(order, inventorFor(ruleSet, library, random), random)

  yield
  const ids = new Set(library.blueprints.map(({ id }) => id))
  const names = new Set<string>()
  yield* visiting(library.blueprints, ({ name }) => names.add(fold(name)))
  const stocked = ({ noun, description, design }: Invention): Blueprint => {
    const name = freshName(noun, random, (each) => names.has(fold(each)))
    const id = freeId(slug(name.replaceAll('’', '')), (each) => ids.has(each))
    names.add(fold(name))
    ids.add(id)
    return { id, name, rules: ruleSet.id, description, tags: [STOCK_TAG], design }
  }
  const supplies: Blueprint[] = []
  // An earlier stock may have brought the same supply.
  const earlier = library.blueprints.filter(({ rules, tags }) => rules === ruleSet.id && tags?.includes(STOCK_TAG))
  const shared = new Map(earlier.map(({ id, design }) => [JSON.stringify(design), id]))
  const idOf = (supply: Supply): string => {
    const design = JSON.stringify(supply.design)
    const known = supply.isShared && shared.get(design)
    if (known) return known
    const blueprint = stocked(supply)
    supplies.push(blueprint)
    shared.set(design, blueprint.id)
    return blueprint.id
  }
  const blueprints = found
    .sort((a, b) => a.price - b.price)
    .map((invention) => stocked({ ...invention, design: linked(invention, idOf) }))
  if (found.length === order.count) return { blueprints, supplies }
  return { blueprints, supplies, shortfall: explainShortfall(order, ruleSet, found.length, prices) }
}
