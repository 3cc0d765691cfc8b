import { assemble } from '../../drawing/assemble'
import type { Assembly, Machine } from '../../drawing/machine'
import { memoByIdentity } from '../../memo'
import type { Kit } from '../pieces/kit'
import type { Palette } from '../pieces/palette'
import { contrast, mix } from '../scene/colour'
import type { Box, MachineMark, Point } from '../scene/scene'

export type View = NonNullable<Parameters<typeof assemble>[2]>

const viewsOf = memoByIdentity((_: Machine): Partial<Record<View, Assembly>> => ({}))

/** `undefined` while the machine's files are being read, which happens only in the window. */
export function assembled(machine: Machine, view: View, { drawings }: Pick<Kit, 'drawings'>): Assembly | undefined {
  return (viewsOf(machine)[view] ??= drawings.isReady(machine) ? assemble(drawings, machine, view) : undefined)
}

/** For a machine that another thread has assembled. */
export function keepAssembled(machine: Machine, view: View, assembly: Assembly): void {
  viewsOf(machine)[view] = assembly
}

/** `bold` lines are for the back of a card and for a tag, which are seen from afar and often printed in black alone. */
export type Weight = 'fine' | 'bold'

/** Under this many points to a unit of the drawing, shading clots. */
const SMALLEST_SHADED = 0.05

/** Pale lines spread on a dark ground, to the eye and on paper, so they are cut finer. */
const PALE_LINE = 0.66

/** Parts are tinted, to stand out from the hull that they lie on. A palette with no tint of its own saves ink. */
const inksOf = memoByIdentity(({ ground, tint, rule, ink, accent }: Palette) => {
  const isPale = contrast(ink, '#000000') > contrast(ground, '#000000')
  const fill = tint === ground ? ground : isPale ? mix(ground, '#000000', 0.3) : mix(tint, rule, 0.12)
  const partFill = tint === ground ? ground : isPale ? mix(tint, rule, 0.36) : mix(fill, accent, 0.2)
  return { fill, partFill, pen: isPale ? PALE_LINE : 1 }
})

export const scaleToFit = (bounds: Box, room: Box): number =>
  Math.min(room.width / bounds.width, room.height / bounds.height)

/** In the middle of `room`, and as large as fits unless a `scale` is given. */
export function machineMark(
  { placements, bounds }: Pick<Assembly, 'placements' | 'bounds'>,
  room: Box,
  palette: Palette,
  weight: Weight = 'fine',
  scale = scaleToFit(bounds, room),
): MachineMark {
  const [width, height] = [bounds.width * scale, bounds.height * scale]
  const [x, y] = [room.x + (room.width - width) / 2, room.y + (room.height - height) / 2]
  const { fill, partFill, pen } = inksOf(palette)
  return {
    type: 'machine',
    x,
    y,
    width,
    height,
    origin: { x: x - bounds.x * scale, y: y - bounds.y * scale },
    scale,
    placements,
    stroke: palette.ink,
    fill,
    partFill,
    lineWidth: pen * Math.min(1.7, weight === 'bold' ? 0.55 + scale * 5.5 : 0.42 + scale * 4.2),
    plain: scale < SMALLEST_SHADED * (weight === 'bold' ? 1.2 : 0.8),
  }
}

/** From the units of the drawing to the page. */
export const onPage = ({ origin, scale }: MachineMark, { x, y }: Point): Point => ({
  x: origin.x + x * scale,
  y: origin.y + y * scale,
})
