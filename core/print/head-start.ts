import type { Drawings } from '../drawing/drawings'
import type { Assembly } from '../drawing/machine'
import { InputError } from '../input-error'
import { assessOnce } from '../library/assessment/assess'
import type { Library } from '../library/library'
import { once } from '../memo'
import { picturesOf } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { forbiddenNote } from './cautions'
import { assembled, keepAssembled } from './drawing/machine-figure'
import { libraryFor } from './edition-library'
import { audienceOf, type Edition } from './pieces/edition'
import { faceOf, type Face } from './pieces/face'

/* Pricing a device, and choosing and assembling its machine, are half of a print, and can be done ahead of it, on another thread. */

/** Plain data: a face without the parts that it works out on demand, and the GM's note if the rules forbid it. */
export interface Prepared {
  id: string
  face: Omit<Face, 'figures' | 'price' | 'tables' | 'mishaps' | 'odds'>
  /** Its machine in the three-quarter view, if the thread has the drawings. */
  assembly?: Assembly
  forbidden: string[]
}

/** Gives what has been prepared of the blueprint with this id, if it is ready. The print does the rest itself. */
export type TakePrepared = (id: string) => Prepared | undefined

export interface Preparation {
  /** Has no need of its ledger or its pictures. */
  library: Library
  /** Every blueprint of the print, in its order. */
  ids: readonly string[]
  edition: Edition
}

/** Leaves out a device that cannot be printed, so that the print says why, and one with a picture, which is too large to send. */
export function preparer({ library, ids, edition }: Preparation, drawings?: Drawings): TakePrepared {
  const picked = ids.flatMap((id) => findBlueprint(library, id) ?? [])
  const seen = libraryFor(edition, library, picked, [])
  return (id) => {
    const [blueprint, shown] = [findBlueprint(library, id), findBlueprint(seen, id)]
    if (!blueprint || !shown || picturesOf(blueprint).length) return undefined
    try {
      const priced = () => assessOnce(shown, seen, audienceOf(edition))
      const { figures, price, tables, mishaps, odds, ...face } = faceOf(shown, seen, edition, undefined, priced)
      const assembly = drawings && face.art.machine && assembled(face.art.machine, 'quarter', { drawings })
      return { id, face, assembly, forbidden: forbiddenNote(blueprint, library) }
    } catch (error) {
      if (error instanceof InputError) return undefined
      throw error
    }
  }
}

/** `afresh` makes the same face here. It is called only if a piece asks for something that was left out. */
export function preparedFace({ face, assembly }: Prepared, afresh: () => Face): Face {
  if (face.art.machine && assembly) keepAssembled(face.art.machine, 'quarter', assembly)
  const whole = once(afresh)
  return Object.assign(face, {
    figures: () => whole().figures(),
    price: () => whole().price(),
    tables: () => whole().tables(),
    mishaps: () => whole().mishaps(),
    odds: () => whole().odds(),
  })
}
