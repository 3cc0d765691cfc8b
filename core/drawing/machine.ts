import type { Frame, Grade, WearMark } from './space/catalogue'

export interface MachinePart {
  /** The caller's own name for the part. */
  key: string
  /** Without one, the part only points at the hull. */
  fitting?: string
  /** 1 unless given. */
  grade?: Grade
  /** A feature of the hull to point at, in place of a fitting, if the variant has it. */
  feature?: string
  /** It was put on afterwards, so the hull's own fitting of that name does not stand in for it. */
  isAdded?: boolean
  /** The key of an earlier part whose body shows this one too. */
  shares?: string
}

export interface Machine {
  form: string
  /** A name, or any whole number, which is counted round the form's variants. */
  variant?: string | number
  /** Earlier parts get the better mounts. */
  fittings: readonly MachinePart[]
  /** Each is on the part with that key, or on the hull. */
  wear?: readonly { mark: WearMark; on?: string }[]
}

export interface Point {
  x: number
  y: number
}

/** A piece, scaled about its origin, which is then put at x and y. */
export interface Placement extends Point {
  piece: string
  scale: number
  /** The key of the part that it shows. */
  part?: string
}

/** Roughly where a placed piece paints. */
export interface Shadow {
  frame: Frame
  /** Its piece's. */
  mask: string
}

/** Plain data, so that one thread can make it for another. */
export interface Assembly {
  /** In the order of painting. */
  placements: Placement[]
  bounds: Point & { width: number; height: number }
  /** For each part, points on it that nothing hides, the best first. There are none if all of it is hidden. */
  landings: Map<string, Point[]>
  /** The parts that have no body of their own here, and so land on the hull. */
  onHull: string[]
  /** Those of them that have no feature of the hull to stand for them either. */
  adrift: string[]
  /** Of each placement. */
  shadows: Shadow[]
  /** In an exploded view, the way that each fitting came off. */
  trails: { from: Point; to: Point }[]
}
