import type { LongWork } from '../../long-work'
import type { Standing } from '../../model/copy'
import type { Book, Shop } from '../../model/publishing'
import type { Voice } from '../../text/wording'
import type { Mark, Point, Scene, Size } from '../scene/scene'
import type { Face, Price } from './face'
import type { Kit } from './kit'
import type { PrintItem, PrintOptions } from './options'

/* How a kind of piece plugs into the plan. Marks are made on demand, so that counting pages draws nothing. */

export interface PrintSetup {
  libraryName: string
  /** What the whole print is called. */
  title: string
  /** Only for a price list, and a catalogue. */
  shop?: Shop
  book?: Book
  options: PrintOptions
  kit: Kit
  /** The library's own words, for the pieces that take them. */
  voice?: Voice
  /** Upright. */
  paper: Size
}

/** What is written on one copy's tag. An empty value leaves a line to fill in by hand. */
export type Particulars = Record<'serial' | 'event' | 'owner' | 'issued' | 'expires', string>

/** One prop's tag, or its line in the register. */
export interface Tag {
  particulars: Particulars
  isReprint: boolean
  /** Absent from a new tag, which is not in the ledger yet. */
  recorded?: { standing: Standing; out: boolean; build?: string }
}

/** Spellings that differ only in case or spacing are one owner. */
export const ownerKey = ({ particulars }: Tag): string => particulars.owner.toLowerCase().replace(/\s+/g, ' ')

/** One design or one built copy to print. Layout never gets its blueprint or its library, so it has no secret to leak. */
export interface Subject {
  item: PrintItem
  /** Where the device has a style of its own. */
  kit?: Kit
  tags(): readonly Tag[]
  /** In the print's edition. Of a built copy, in its present state. */
  face(): Face
  /** In the GM's edition of a design: the price without its secret parts, which is what a shop asks. */
  playersPrice?(): Price
  /** The same device, made anew. A long print holds only this, which holds no working. */
  again: () => Subject
}

/** One thing to cut out. Its marks start at its own top left corner. */
export interface Piece {
  front(): readonly Mark[]
  back?(): readonly Mark[]
  /** The colour at the edge of each side, which the bleed carries on. */
  edge?: string
  backEdge?: string
}

/** Label stock, whose slots are where its maker put them. */
export interface FixedGrid {
  paper: Size
  /** The top left corner of each slot, in reading order. */
  slots: readonly Point[]
}

/** Pieces of one size, which the plan arranges on paper. */
export interface CutKind {
  size: Size
  /** Whether the `backs` option applies. */
  twoSided: boolean
  grid?: FixedGrid
  /** Every copy, and every continuation. */
  pieces(subject: Subject): Piece[]
}

/** Whole pages. `subjects` prices each device as it is reached, and can be read once. */
export interface PageKind {
  /** Whether each device's pages are the same whatever else is printed with them. */
  isLoose?: boolean
  /** A kind that must measure every device before its first page pauses after each. */
  pages(subjects: Iterable<Subject>): LongWork<void, () => Scene>
}

export type PieceKind = CutKind | PageKind
