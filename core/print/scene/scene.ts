import type { Placement } from '../../drawing/machine'
import { extended } from '../../json'
import type { Picture } from '../../model/library'
import { uprightSize } from '../../pictures/inspect'
import type { FontKey } from '../fonts/fonts'
import type { Cluster } from '../fonts/shaper'

/*
 * Placed marks: the one layout that both the SVG preview and the PDF draw.
 * Lengths are in points, from the top left. Colours are opaque "#rrggbb".
 */

export const mm = (millimetres: number): number => (millimetres * 72) / 25.4
export const inches = (count: number): number => count * 72

/** Of every PNG that is made of a scene. */
export const DOTS_PER_INCH = 300
export const dotsIn = (length: number): number => Math.round((length / inches(1)) * DOTS_PER_INCH)

export interface Point {
  x: number
  y: number
}
export interface Size {
  width: number
  height: number
}
export interface Box extends Point, Size {}

export interface Paint {
  fill?: string
  stroke?: string
  lineWidth?: number
  dash?: readonly number[]
}

export interface RectMark extends Box, Paint {
  type: 'rect'
  radius?: number
}
export interface CircleMark extends Point, Paint {
  type: 'circle'
  radius: number
}
/** Each list of x, y, x, y … is one run of straight lines. */
export interface LinesMark extends Paint {
  type: 'lines'
  runs: readonly (readonly number[])[]
  closed?: boolean
}
/** One line of text in one font, already measured. `y` is its baseline. */
export interface TextMark extends Point {
  type: 'text'
  text: string
  /** It has every character of the text. */
  font: FontKey
  size: number
  width: number
  color: string
  /** Its glyphs in reading order, if it was shaped. */
  clusters?: readonly Cluster[]
  /** They run from right to left. `x` is still the left end. */
  rtl?: boolean
  /** A space comes before it that a PDF reader could not tell from its place. The word before lies on this side. */
  spaced?: 'left' | 'right'
}
/** A game-icon, in a square of side `size`. A PDF holds each outline once, however often it is used. */
export interface IconMark extends Point, Paint {
  type: 'icon'
  name: string
  size: number
  mirrored?: boolean
  /** Diagonal lines inside the outline, over any fill. */
  hatch?: { color: string; spacing: number; lineWidth: number }
}
export interface PictureMark extends Box {
  type: 'picture'
  picture: Picture
  /** Below 1, what is behind it shows through. */
  opacity?: number
}
/** Engraved pieces, which fill its box. A PDF holds each piece once, whatever its size and colours. */
export interface MachineMark extends Box, Required<Omit<Paint, 'dash'>> {
  type: 'machine'
  placements: readonly Placement[]
  /** Where the drawing's own origin is, and how many points one of its units is. */
  origin: Point
  scale: number
  /** In place of `fill`, for the pieces that show a part. */
  partFill: string
  /** Without shading and rivets. */
  plain: boolean
}
/** Marks moved to (x, y), then turned clockwise about that point. */
export interface GroupMark extends Point {
  type: 'group'
  marks: readonly Mark[]
  turn?: 90 | 180 | 270
  /** `marks` is one array that many groups share, such as a grid, so a PDF holds it once. */
  shared?: boolean
  /** x, y, x, y … of an outline, outside which nothing of it shows. */
  clip?: readonly number[]
}

export type Mark = RectMark | CircleMark | LinesMark | TextMark | IconMark | PictureMark | MachineMark | GroupMark

/** On a screen, it leads to the page with that `anchor`. */
export type Link = Box & { to: string }

/** A page, or one side of a piece. */
export interface Scene extends Size {
  marks: readonly Mark[]
  /** Its entries in the PDF's outline. */
  bookmark?: string | readonly string[]
  links?: readonly Link[]
  anchor?: string
  /** Where a card printer cuts. */
  trim?: Box
}

/** A shaped mark's clusters from left to right, each with its place in thousandths of an em. */
export function placedClusters({ clusters = [], rtl }: TextMark): (Cluster & { left: number })[] {
  let right = 0
  return (rtl ? [...clusters].reverse() : clusters).map((cluster) => {
    const left = right
    right += cluster.advance
    return extended(cluster, { left })
  })
}

export function iconsIn(marks: readonly Mark[], names = new Set<string>()): Set<string> {
  for (const mark of marks) {
    if (mark.type === 'icon') names.add(mark.name)
    else if (mark.type === 'group') iconsIn(mark.marks, names)
  }
  return names
}

export function engravingsIn(marks: readonly Mark[], pieces = new Set<string>()): Set<string> {
  for (const mark of marks) {
    if (mark.type === 'machine') for (const { piece } of mark.placements) pieces.add(piece)
    else if (mark.type === 'group') engravingsIn(mark.marks, pieces)
  }
  return pieces
}

export function picturesDrawn(marks: readonly Mark[], pictures = new Set<Picture>()): Set<Picture> {
  for (const mark of marks) {
    if (mark.type === 'picture') pictures.add(mark.picture)
    else if (mark.type === 'group') picturesDrawn(mark.marks, pictures)
  }
  return pictures
}

/** `box`, smaller by `x` at the left and right and by `y` at the top and bottom. */
export const inset = (box: Box, x: number, y = x): Box => ({
  x: box.x + x,
  y: box.y + y,
  width: box.width - 2 * x,
  height: box.height - 2 * y,
})

/** A picture as large as fits in the middle of `box`, in its own proportions. */
export function pictureIn(picture: Picture, box: Box): PictureMark {
  const { width, height } = uprightSize(picture)
  const scale = Math.min(box.width / width, box.height / height)
  const spare = { x: (box.width - width * scale) / 2, y: (box.height - height * scale) / 2 }
  return { type: 'picture', picture, ...inset(box, spare.x, spare.y) }
}

export const cornersOf = ({ x, y, width, height }: Box): number[] => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
]

export const clippedTo = (box: Box, marks: readonly Mark[]): GroupMark => ({
  type: 'group',
  x: 0,
  y: 0,
  marks,
  clip: cornersOf(box),
})

/** A picture that fills `box`, cropped about its middle. */
export function pictureOver(picture: Picture, box: Box, opacity?: number): Mark {
  const { width, height } = uprightSize(picture)
  const scale = Math.max(box.width / width, box.height / height)
  const whole = inset(box, (box.width - width * scale) / 2, (box.height - height * scale) / 2)
  return clippedTo(box, [{ type: 'picture', picture, ...whole, opacity }])
}
