import { fingerprint } from '../../fingerprint'
import { sameJson } from '../../json'
import type { CopyRecord, Line } from '../../model/ledger'
import { STRUCK } from './facts'
import { sidesOf } from './fold'
import { nextLines, type Draft } from './lines'

/** How to undo a step without removing a line. Its lines are made when it is used, to follow all that came since. */
export interface TakeBack {
  serial: string
  /** The text of the step's own line. */
  what: string
  /** Each side is a list, since a fact that clashes has several values. */
  facts: { fact: string; from: unknown[]; to: unknown[] }[]
  isRedo?: boolean
  date?: string
}

const TAG_LENGTH = 8
const WHAT_LENGTH = 200

function valuesIn(record: CopyRecord | undefined, fact: string): unknown[] {
  const sides = sidesOf(record, fact)
  return sides.length ? [...new Set(sides.map(({ value }) => value))] : [null]
}

/** For `lines`, which took a copy from `before` to `after`. A copy that they made is voided. */
export function takeBackOf(before: CopyRecord | undefined, after: CopyRecord, lines: readonly Line[]): TakeBack {
  const set = [...new Set(lines.flatMap(({ set = {} }) => Object.keys(set)))]
  const facts = before
    ? set.map((fact) => ({ fact, from: valuesIn(after, fact), to: valuesIn(before, fact) }))
    : [{ fact: 'standing', from: valuesIn(after, 'standing'), to: ['voided'] }]
  const told = lines.filter(({ kind }) => kind === undefined)
  return {
    serial: after.serial,
    what: lines.at(-1)?.text.slice(0, WHAT_LENGTH) ?? '',
    facts: [...facts, ...told.map(({ id }) => ({ fact: STRUCK + id, from: [null], to: [true] }))],
  }
}

const sameValues = (a: unknown[], b: unknown[]) =>
  a.length === b.length && a.every((value) => b.some((other) => sameJson(value, other)))

const isOfLog = ({ fact }: { fact: string }) => fact.startsWith(STRUCK)

/** A fact that someone else has set since is left as they set it. If all are, the log still tells of the step. */
export function takeBack(record: CopyRecord, step: TakeBack): { lines: Line[]; reverse: TakeBack } {
  const { serial, what, isRedo, date } = step
  const untouched = step.facts.filter(({ fact, from }) => sameValues(valuesIn(record, fact), from))
  const facts = untouched.every(isOfLog) && !step.facts.every(isOfLog) ? [] : untouched
  const count = facts.reduce((most, { to }) => Math.max(most, to.length), 0)
  const drafts = Array.from({ length: count }, (_, side): Draft => ({
    date,
    kind: isRedo ? 'redone' : 'undone',
    text: `${isRedo ? 'Redone' : 'Undone'}: ${what}`,
    secret: true,
    set: Object.fromEntries(facts.flatMap(({ fact, to }) => (side < to.length ? [[fact, to[side]]] : []))),
  }))
  return {
    lines: nextLines(record, drafts, fingerprint([record.history.at(-1)?.id, drafts], TAG_LENGTH)),
    reverse: {
      serial,
      what,
      isRedo: !isRedo,
      facts: facts.map(({ fact, from, to }) => ({ fact, from: to, to: from })),
    },
  }
}
