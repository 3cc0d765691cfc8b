import type { Point, Shadow } from './machine'
import { MASK_SIDE, maskRow, type Frame, type Piece, type Spot } from './space/catalogue'

/** A piece in its place in the stack. */
export interface Layer extends Point, Shadow {
  piece: Piece
  scale: number
  part?: string
  /** The hull, or a cover that repeats some of it. */
  isHull?: boolean
}

export function layerOf(piece: Piece, x: number, y: number, scale: number, part?: string, isHull = false): Layer {
  const { frame, mask } = piece
  return {
    piece,
    mask,
    x,
    y,
    scale,
    part,
    isHull,
    frame: [x + frame[0] * scale, y + frame[1] * scale, x + frame[2] * scale, y + frame[3] * scale],
  }
}

export const areaOf = (frame: Frame): number => (frame[2] - frame[0]) * (frame[3] - frame[1])

export const framesMeet = (a: Frame, b: Frame): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]

/** The column or the row of a frame's mask in which one edge of an area lies. */
function cell(frame: Frame, area: Frame, edge: 0 | 1 | 2 | 3): number {
  const from = edge % 2 ? frame[1] : frame[0]
  const to = edge % 2 ? frame[3] : frame[2]
  return Math.max(0, Math.min(MASK_SIDE - 1, Math.floor(((area[edge] - from) / (to - from)) * MASK_SIDE))) | 0
}

/** Whether a layer may paint anything in an area. It errs towards yes. */
export function touches({ frame, mask }: Shadow, area: Frame): boolean {
  if (!framesMeet(frame, area)) return false
  const columns = (-1 << cell(frame, area, 0)) & (-1 >>> (31 - cell(frame, area, 2)))
  const last = cell(frame, area, 3)
  for (let row = cell(frame, area, 1); row <= last; row++) {
    if (maskRow(mask, row) & columns) return true
  }
  return false
}

export function anyTouches(shadows: readonly Shadow[], area: Frame): boolean {
  for (const shadow of shadows) if (touches(shadow, area)) return true
  return false
}

/** Whether a point of one layer is clear of all that is painted later. */
export function isSeen(stack: readonly Layer[], index: number, x: number, y: number): boolean {
  const area: Frame = [x - 2, y - 2, x + 2, y + 2]
  const isHull = stack[index]?.isHull
  for (let later = index + 1; later < stack.length; later++) {
    const layer = stack[later] as Layer
    if (!(isHull && layer.isHull) && touches(layer, area)) return false
  }
  return true
}

/** The spots of a layer that nothing hides, in the drawing's own place and scale. */
export function seenSpots(stack: readonly Layer[], index: number, most: number): Spot[] {
  const { piece, x, y, scale } = stack[index] as Layer
  const seen: Spot[] = []
  for (const spot of piece.spots) {
    const across = x + spot[0] * scale
    const down = y + spot[1] * scale
    if (isSeen(stack, index, across, down) && seen.push([across, down, spot[2] * scale]) === most) break
  }
  return seen
}

export const hullIndex = (stack: readonly Layer[]) => stack.findIndex(({ isHull }) => isHull)
