import { FORM_GROUPS } from '../../looks/forms'
import { unitName, type Unit } from '../../text/format'
import { coinKey } from '../../text/money'
import { say } from '../../text/wording'
import type { Glimpse } from '../pieces/glimpse'

/** One line of the board. */
export interface Offer {
  face: Glimpse
  subtitle: string
  price: string
  coin?: Unit
  quantity?: number
}

export interface Shelf {
  /** Empty if the board has only this one. */
  title: string
  offers: Offer[]
}

/** Fewer are taken in at a glance. */
const FEWEST_SORTED = 9
const OTHERS = 'Sundries'
export const KINDS = [...Object.keys(FORM_GROUPS), OTHERS]
const KIND_OF_FORM = new Map<string | undefined, string>(
  Object.entries(FORM_GROUPS).flatMap(([kind, forms]) => Object.keys(forms).map((form) => [form, kind] as const)),
)

/** Of "favour" and "favours", the longer. */
function titleOf(offers: Offer[]): string {
  const names = offers.map(({ coin }) => unitName(coin ?? ''))
  const name = names.reduce((longest, each) => (each.length > longest.length ? each : longest))
  return name ? say`Prices in ${say(name)}` : say(OTHERS)
}

/** Prices in different coins never share a shelf. A shop with one coin is sorted by the kind of device. */
export function shelvesOf(offers: Offer[]): Shelf[] {
  const keys = offers.map(({ coin }) => coinKey(coin))
  const coins = [...new Set(keys)]
  const kindOf = ({ face }: Offer) => KIND_OF_FORM.get(face.art.machine?.form) ?? OTHERS
  // What has no coin, such as a key that is not for sale, does not make a second one.
  const isMixed = coins.filter(Boolean).length > 1
  const shelves = isMixed
    ? coins
        .sort((a, b) => Number(!a) - Number(!b))
        .map((coin) => offers.filter((_, at) => keys[at] === coin))
        .map((offers) => ({ title: titleOf(offers), offers }))
    : KINDS.map((title) => ({ title: say(title), offers: offers.filter((offer) => kindOf(offer) === title) }))
  const stocked = shelves.filter((shelf) => shelf.offers.length)
  return stocked.length > 1 && (isMixed || offers.length >= FEWEST_SORTED) ? stocked : [{ title: '', offers }]
}
