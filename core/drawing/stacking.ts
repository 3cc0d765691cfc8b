import { anyTouches, areaOf, framesMeet, layerOf, touches, type Layer } from './layers'
import type { Assembly } from './machine'
import type { Seat } from './seating'
import type { Frame, HullView, Piece } from './space/catalogue'
import { nth } from './space/vectors'
import { CAMERAS, farToNear, GRID, isBehind, project, type View } from './space/views'

export type Stack = { stack: Layer[] } & Pick<Assembly, 'trails'>

const hullLayer = (piece: Piece): Layer => layerOf(piece, 0, 0, 1, undefined, true)

function bodiesOf({ order }: HullView, seats: readonly Seat[], view: View) {
  return order.flatMap((place) => {
    const seat = seats.find(({ mount }) => mount === place.mount)
    if (!seat) return []
    const { site, built, extent } = nth(seat.bodies, place.site)
    const [x, y] = project(CAMERAS[view], site.at)
    return { place, site, extent, layer: layerOf(built.views[view], x, y, seat.scale, seat.part) }
  })
}

/** What is behind the hull, the hull, and then each other fitting with whatever of the hull hides it. */
export function stacked(hull: HullView, seats: readonly Seat[], view: View): Stack {
  const bodies = farToNear(
    bodiesOf(hull, seats, view),
    (a, b) => framesMeet(a.layer.frame, b.layer.frame) && isBehind(a.extent, b.extent, CAMERAS[view]),
  )
  const [behind, before]: [Layer[], Layer[]] = [[], []]
  for (const { place, layer } of bodies) {
    const cover = place.cover && hullLayer(place.cover)
    if (place.behind && !before.some((other) => framesMeet(other.frame, layer.frame))) behind.push(layer)
    else before.push(layer, ...(cover && touches(cover, layer.frame) ? [cover] : []))
  }
  return { stack: [...behind, hullLayer(hull.hull), ...before], trails: [] }
}

/** Each part drawn off along its mount until it is clear of the rest. What is standard, and so has no number, stays on. */
export function takenApart(hull: HullView, seats: readonly Seat[]): Stack {
  const view = 'quarter'
  const { stack, trails } = stacked(
    hull,
    seats.filter(({ part }) => part === undefined),
    view,
  )
  const parts = seats.filter(({ part }) => part !== undefined)
  const [step, gap] = [GRID * 0.12, GRID * 0.1]
  for (const { site, layer } of bodiesOf(hull, parts, view).sort(
    (a, b) => areaOf(a.layer.frame) - areaOf(b.layer.frame),
  )) {
    const [right, down] = project(CAMERAS[view], site.away, 1)
    const span = Math.hypot(right, down)
    const [dx, dy] = [(right / span) * step, (down / span) * step]
    const [left, top, end, bottom] = layer.frame
    const isBlocked = (n: number) => {
      const frame: Frame = [left + dx * n - gap, top + dy * n - gap, end + dx * n + gap, bottom + dy * n + gap]
      return anyTouches(stack, frame)
    }
    let steps = 3
    while (isBlocked(steps)) steps++
    const to = { x: layer.x + dx * steps, y: layer.y + dy * steps }
    stack.push(layerOf(layer.piece, to.x, to.y, layer.scale, layer.part))
    trails.push({ from: { x: layer.x, y: layer.y }, to })
  }
  return { stack, trails }
}
