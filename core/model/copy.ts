import * as z from 'zod'
import type { JsonRecord } from '../json'
import { LIMITS } from '../limits'

export const CONDITIONS = ['unfinished', 'working', 'spent', 'broken', 'destroyed'] as const
export const STANDINGS = ['in-play', 'lost', 'replaced', 'voided'] as const

const name = z.string().max(LIMITS.nameLength)
const text = z.string().max(LIMITS.textLength)
const count = z.int().min(0).max(LIMITS.number)

/** `key` names a row of the mishap table, if it has one. */
export const mishapSchema = z.object({ key: name, name, effect: text.optional(), secret: z.boolean().optional() })

/** The facts that every copy has. Each mishap and each key of its rule set's state is a fact too. */
export const commonFactsSchema = z.object({
  /** The id of the build that it was made to. */
  build: name.optional(),
  /** The id of the build that paid work is turning it into. */
  becoming: name.optional(),
  /** Who does the work that is under way: the answers to offer again, by role. */
  crew: z.record(name, z.record(name, z.unknown())).optional(),
  owner: name.optional(),
  condition: z.enum(CONDITIONS),
  standing: z.enum(STANDINGS),
  /** Serials. */
  replaces: name.optional(),
  replacedBy: name.optional(),
  event: name.optional(),
  /** The last day on which it is good, as 2027-06-30. */
  expires: z.iso.date().optional(),
  /** Checked out at the desk. */
  out: z.boolean().optional(),
  /** Charges or uses left. */
  uses: count.optional(),
  hitPoints: count.optional(),
})

/** A copy as version 1 kept it, inside its blueprint. It is still the easy way to type one by hand. */
export const typedCopySchema = z.object({
  serial: name,
  owner: name.optional(),
  condition: z.enum(CONDITIONS).default('working'),
  uses: count.optional(),
  hitPoints: count.optional(),
  mishaps: z.array(mishapSchema).max(LIMITS.partsInList).optional(),
  state: z.record(z.string(), z.unknown()).optional(),
  log: z
    .array(z.object({ date: name.optional(), text, secret: z.boolean().optional() }))
    .max(LIMITS.logEntries)
    .optional(),
})

export type Condition = (typeof CONDITIONS)[number]
export type Standing = (typeof STANDINGS)[number]
export type CopyMishap = z.input<typeof mishapSchema>
export type CommonFacts = z.input<typeof commonFactsSchema>
export type TypedCopy = z.input<typeof typedCopySchema>
export type LogEntry = NonNullable<TypedCopy['log']>[number]

export interface CopyValues extends CommonFacts {
  /** What has gone wrong with it and is not yet mended. */
  mishaps?: CopyMishap[]
  /** Described by the rule set's `copy` fields. */
  state?: JsonRecord
}

/** A fact that was set differently on machines that had not met. The first value stands until it is settled. */
export interface Clash {
  fact: string
  /** `null` stands for no value. Each comes with the id of a line that set it. */
  sides: {
    value: unknown
    line: string
    /** It is the count if each side's changes count, which may be `short` by so much. */
    allSpent?: { short: number }
  }[]
}

/** A built device as it now is. It is worked out from its history, and never stored. */
export interface BuiltCopy extends CopyValues {
  serial: string
  /** What procedures and people have written of it, without what was struck out. */
  log: LogEntry[]
  clashes: Clash[]
}
