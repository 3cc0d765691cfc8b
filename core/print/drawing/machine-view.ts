import { anyTouches } from '../../drawing/layers'
import type { Assembly, Machine } from '../../drawing/machine'
import { keyOfPart } from '../../drawing/part-key'
import type { PartLine } from '../../rules/evaluation'
import type { Kit } from '../pieces/kit'
import type { Palette } from '../pieces/palette'
import { inset, type Box, type MachineMark, type Mark, type Point, type Size } from '../scene/scene'
import { numberBadge } from './callouts'
import { assembled, machineMark, onPage, scaleToFit, type Weight } from './machine-figure'
import { pinned, type Pin } from './pinning'
import { NUMBER_RADIUS } from './stations'

export interface ViewStyle {
  view: 'quarter' | 'exploded'
  palette: Palette
  /** The size of the parts' names. Without it, leaders have numbers alone. */
  names?: number
  weight?: Weight
}

interface Callout {
  number: number
  part: PartLine
  landings: readonly Point[]
}

interface Label extends Size {
  marks(box: Box, side: number): Mark[]
}

const MOST_CALLOUTS = 60
/** A crowded machine gives up this much of its size, step by step, to make room for its callouts. */
const SHRINKING = [1, 0.9, 0.8, 0.68]
const TRAIL = [5, 1.6, 0.8, 1.6]

/** The parts that can be seen, with their numbers in the list of parts. */
function calloutsOf(parts: readonly PartLine[], { landings, adrift }: Assembly): Callout[] {
  const seen = parts.flatMap((part, index) => {
    const key = keyOfPart(part)
    const points = landings.get(key)
    return points?.length && !adrift.includes(key) ? { number: index + 1, part, landings: points } : []
  })
  return seen.slice(0, MOST_CALLOUTS)
}

/** A part's name over what it gives. One that would run long has its name alone, or nothing: the list has it in full. */
function labelOf(part: PartLine, size: number, widest: number, palette: Palette, { type }: Kit): Label | undefined {
  const gap = size * 0.45
  const storyOf = (align: 'left' | 'right', detail: string) => [
    ...type.plain(part.label, { font: 'display', color: palette.ink, align }),
    ...type.plain(detail, { color: palette.faint, align, scale: 0.88 }),
  ]
  const setting = { size, leading: 1.12 }
  for (const detail of [part.detail, '']) {
    const longest = Math.max(
      type.measure(part.label, { font: 'display', size }),
      type.measure(detail, { font: 'body', size: size * 0.88 }),
    )
    const width = Math.min(widest, longest + 1)
    const { rest, height } = type.flow(storyOf('left', detail), { x: 0, y: 0, width, height: size * 3.5 }, setting)
    if (rest.length) continue
    const marks = ({ x, y, width: whole }: Box, side: number) => {
      const box = { x: side < 0 ? x : x + whole - width, y: y + size * 0.1, width, height: Infinity }
      return type.flow(storyOf(side < 0 ? 'right' : 'left', detail), box, setting).marks()
    }
    return { width: width + gap, height: height + size * 0.1, marks }
  }
  return undefined
}

function pinsFor(
  callouts: Callout[],
  labels: (Label | undefined)[],
  on: Assembly,
  mark: MachineMark,
  area: Box,
  radius: number,
) {
  const { scale } = mark
  const { x, y } = mark.origin
  const wanted = callouts.map(({ landings }, index) => ({
    landings: landings.map((point) => onPage(mark, point)),
    label: labels[index],
  }))
  return pinned(wanted, {
    area,
    radius,
    clearance: radius > NUMBER_RADIUS ? radius * 1.1 : 1.5,
    middle: { x: mark.x + mark.width / 2, y: mark.y + mark.height / 2 },
    isCovered: (frame) =>
      anyTouches(on.shadows, [
        (frame[0] - x) / scale,
        (frame[1] - y) / scale,
        (frame[2] - x) / scale,
        (frame[3] - y) / scale,
      ]),
  })
}

function trailsOf({ trails }: Assembly, mark: MachineMark, palette: Palette): Mark[] {
  const runs = trails.map(({ from, to }) => [from, to].map((end) => onPage(mark, end)).flatMap(({ x, y }) => [x, y]))
  return runs.length ? [{ type: 'lines', runs, stroke: palette.faint, lineWidth: 0.4, dash: TRAIL }] : []
}

/** A machine as large as fits `area`, with a leader to each part that has a body. */
export function machineView(
  machine: Machine,
  parts: readonly PartLine[],
  area: Box,
  style: ViewStyle,
  kit: Kit,
): Mark[] {
  const { palette, names } = style
  const assembly = assembled(machine, style.view, kit)
  if (!assembly) return []
  const callouts = calloutsOf(parts, assembly)
  const radius = names ? names * 0.72 : parts.length < 10 ? NUMBER_RADIUS - 0.7 : NUMBER_RADIUS
  const named = names ? callouts.map(({ part }) => labelOf(part, names, area.width * 0.2, palette, kit)) : []
  const largest = scaleToFit(assembly.bounds, named.length ? inset(area, area.width * 0.07, area.height * 0.03) : area)

  let best: { mark: MachineMark; pins: (Pin | undefined)[]; labels: typeof named; count: number } | undefined
  for (const labels of named.length ? [named, []] : [[]]) {
    for (const share of SHRINKING) {
      if (best?.count === callouts.length) break
      const mark = machineMark(assembly, area, palette, style.weight, largest * share)
      const pins = callouts.length ? pinsFor(callouts, labels, assembly, mark, area, radius) : []
      const count = pins.filter(Boolean).length
      if (!best || count > best.count) best = { mark, pins, labels, count }
    }
  }
  if (!best) return []

  const { mark, pins, labels } = best
  const pens = { palette, type: kit.type, savesInk: kit.theme.savesInk }
  const lineWidth = radius * 0.1
  const runs = pins.flatMap((pin) => (pin ? [[pin.centre.x, pin.centre.y, pin.to.x, pin.to.y]] : []))
  const marks: Mark[] = [...trailsOf(assembly, mark, palette), mark]
  // A leader in the machine's own colour, or across a large one's shading, needs an edge to be followed.
  const edge = palette.accent === palette.ink || names ? [{ stroke: palette.ground, lineWidth: lineWidth * 2.8 }] : []
  for (const pen of runs.length ? [...edge, { stroke: palette.accent, lineWidth }] : [])
    marks.push({ type: 'lines', runs, ...pen })
  pins.forEach((pin, index) => {
    if (!pin) return
    marks.push(
      { type: 'circle', ...pin.to, radius: radius * 0.26, fill: palette.accent },
      ...numberBadge(callouts[index]?.number ?? 0, pin.centre, radius, pens),
      ...(labels[index]?.marks(pin.box, pin.side) ?? []),
    )
  })
  return marks
}
