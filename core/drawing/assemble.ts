import { hullIndex, isSeen, seenSpots, touches, type Layer } from './layers'
import type { Assembly, Machine, Placement, Point } from './machine'
import { seatParts, type Seat } from './seating'
import type { Catalogue, FormEntry, HullView, ScaleFigure, VariantEntry } from './space/catalogue'
import { extentOf, minus, nth, type Vec } from './space/vectors'
import { GRID, type View } from './space/views'
import { stacked, takenApart, type Stack } from './stacking'
import { addWear } from './wearing'

const LANDINGS = 5

export function variantOf({ variants }: FormEntry, wanted: Machine['variant'] = 0): VariantEntry {
  if (typeof wanted === 'number') return nth(variants, Math.abs(wanted) % variants.length)
  return variants.find(({ name }) => name === wanted) ?? nth(variants, 0)
}

/** The key of a part that hides one of the hull's features, if there is one. */
function partOver(stack: readonly Layer[], points: HullView['features'][string] = []): string | undefined {
  const [point, body] = [points[0], hullIndex(stack)]
  if (!point || points.some(([x, y]) => isSeen(stack, body, x, y))) return undefined
  const [x, y] = point
  return stack.slice(body).find((layer) => layer.part !== undefined && touches(layer, [x - 2, y - 2, x + 2, y + 2]))
    ?.part
}

/** Seats the parts so that each is seen in the three-quarter view: one that is hidden, or hides another, tries another mount. */
function seatInSight(catalogue: Catalogue, variant: VariantEntry, parts: Machine['fittings']) {
  const barred = new Set<string>()
  for (;;) {
    const { seats, onHull } = seatParts(catalogue, variant, parts, (part, mount) => barred.has(`${mount} ${part}`))
    const quarter = stacked(variant.views.quarter, seats, 'quarter')
    const isShown = (key: string) =>
      quarter.stack.some(({ part }, index) => part === key && seenSpots(quarter.stack, index, 1).length > 0)
    const veils = Array.from(onHull.values(), (name) =>
      partOver(quarter.stack, variant.views.quarter.features[name ?? '']),
    )
    const hidden = seats.find(({ part }) => part !== undefined && (!isShown(part) || veils.includes(part)))
    // Parts without a body need some of the hull to stay in sight, so the last fitting gives way to them.
    const isSmothered = onHull.size > 0 && seenSpots(quarter.stack, hullIndex(quarter.stack), 1).length === 0
    const moved = hidden ?? (isSmothered ? seats.filter(({ part }) => part !== undefined).at(-1) : undefined)
    if (!moved) return { seats, onHull, quarter }
    barred.add(`${moved.mount} ${moved.part}`)
  }
}

function landingsOf(stack: readonly Layer[], hull: HullView, onHull: Map<string, string | undefined>) {
  const landings = new Map<string, Point[]>()
  const point = ([x, y]: readonly [number, number, ...number[]]) => ({ x, y })
  for (let index = stack.length - 1; index >= 0; index--) {
    const { part } = nth(stack, index)
    if (part === undefined) continue
    const known = landings.get(part) ?? []
    if (known.length < LANDINGS) known.push(...seenSpots(stack, index, LANDINGS - known.length).map(point))
    landings.set(part, known)
  }
  const body = hullIndex(stack)
  const spare = onHull.size > 0 ? seenSpots(stack, body, Infinity) : []
  let turn = 0
  for (const [key, feature] of onHull) {
    const own = (hull.features[feature ?? ''] ?? []).filter(([x, y]) => isSeen(stack, body, x, y))
    const points = own.length > 0 ? own : spare.filter((_, index) => index % onHull.size === turn % spare.length)
    landings.set(key, points.slice(0, LANDINGS).map(point))
    turn++
  }
  return landings
}

function finished({ stack, trails }: Stack, hull: HullView, onHull: Map<string, string | undefined>): Assembly {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { frame } of stack) {
    left = Math.min(left, frame[0])
    top = Math.min(top, frame[1])
    right = Math.max(right, frame[2])
    bottom = Math.max(bottom, frame[3])
  }
  return {
    placements: stack.map(({ piece, x, y, scale, part }) => ({ piece: piece.id, x, y, scale, part })),
    bounds: { x: left, y: top, width: right - left, height: bottom - top },
    landings: landingsOf(stack, hull, onHull),
    onHull: [...onHull.keys()],
    adrift: [...onHull].flatMap(([key, feature]) => (feature ? [] : key)),
    shadows: stack.map(({ frame, mask }) => ({ frame, mask })),
    trails,
  }
}

/** A variant with fittings on mounts of the caller's choosing. */
export const assembleSeats = ({ views }: VariantEntry, seats: readonly Seat[]): Assembly =>
  finished(stacked(views.quarter, seats, 'quarter'), views.quarter, new Map())

/** A part that shares another's body lands on it from the other end of the list. */
function shared(assembly: Assembly, parts: Machine['fittings']): Assembly {
  const { landings, onHull, adrift } = assembly
  for (const { key, shares } of parts) {
    if (shares === undefined) continue
    landings.set(key, [...(landings.get(shares) ?? [])].reverse())
    for (const keys of [onHull, adrift]) if (keys.includes(shares)) keys.push(key)
  }
  return assembly
}

/** Where each engraved piece of a machine goes. Every view of one machine is at one scale. */
export function assemble(catalogue: Catalogue, machine: Machine, wanted: View | 'exploded' = 'quarter'): Assembly {
  const variant = variantOf(catalogue.form(machine.form), machine.variant)
  const isElevation = wanted === 'side' || wanted === 'front'
  const view = !isElevation ? 'quarter' : (wanted === 'side') === variant.facesNear ? 'front' : 'side'
  const { seats, onHull, quarter } = seatInSight(catalogue, variant, machine.fittings)
  const hull = variant.views[view]
  if (wanted === 'exploded') return shared(finished(takenApart(hull, seats), hull, onHull), machine.fittings)
  if (isElevation) return finished(stacked(hull, seats, view), hull, onHull)
  if (machine.wear?.length) {
    const ends = [...landingsOf(quarter.stack, hull, onHull).values()].flatMap((points) => points.slice(0, 1))
    addWear(catalogue.wear(), quarter.stack, machine.wear, ends, variant)
  }
  return shared(finished(quarter, hull, onHull), machine.fittings)
}

/** A person or a hand, `height` tall in the units of the drawings, with the foot of its left edge at `at`. */
export function scaleFigure(catalogue: Catalogue, figure: ScaleFigure, height: number, at: Point) {
  const { id, frame } = catalogue.figures()[figure]
  const scale = height / (frame[3] - frame[1])
  const placement: Placement = { piece: id, x: at.x - frame[0] * scale, y: at.y - frame[3] * scale, scale }
  return { placement, bounds: { x: at.x, y: at.y - height, width: (frame[2] - frame[0]) * scale, height } }
}

/** The whole machine's size in the units of its drawings, for dimension lines. */
export function measure(catalogue: Catalogue, machine: Machine): { length: number; height: number; width: number } {
  const variant = variantOf(catalogue.form(machine.form), machine.variant)
  const bodies = seatInSight(catalogue, variant, machine.fittings).seats.flatMap((seat) => seat.bodies)
  const { low, high } = extentOf([variant, ...bodies].flatMap(({ extent }): Vec[] => [extent.low, extent.high]))
  const [x, y, z] = minus(high, low)
  return { length: (variant.facesNear ? z : x) * GRID, height: y * GRID, width: (variant.facesNear ? x : z) * GRID }
}
