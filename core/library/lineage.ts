import { compareText, own } from '../json'
import { visiting, type LongWork } from '../long-work'
import { memoByIdentity } from '../memo'
import type { Lineage } from '../model/library'
import { hashText } from '../text/hash'

const SHELVES = 256
const shelfOf = (at: string) => hashText(at) % SHELVES

export const entryAt = (lineage: Lineage | undefined, at: string): string | undefined => own(lineage?.[shelfOf(at)], at)

/** Copies only the shelves that it changes. A place without an entry is forgotten. */
export function* withEntries(
  lineage: Lineage | undefined,
  entries: Iterable<readonly [at: string, entry: string | undefined]>,
): LongWork<Lineage | undefined> {
  const changed = new Map<number, Map<string, string>>()
  yield* visiting(entries, ([at, entry]) => {
    const number = shelfOf(at)
    const shelf = changed.get(number) ?? new Map(Object.entries(lineage?.[number] ?? {}))
    changed.set(number, shelf)
    if (entry) shelf.set(at, entry)
    else shelf.delete(at)
  })
  if (!changed.size) return lineage
  const shelves = Object.entries(lineage ?? {}).filter(([number]) => !changed.has(Number(number)))
  for (const [number, shelf] of changed) {
    if (shelf.size) shelves.push([String(number), Object.fromEntries(shelf)])
    yield
  }
  return shelves.length ? Object.fromEntries(shelves) : undefined
}

/** As a file has it. */
export const flatLineage = memoByIdentity((lineage: Lineage): Record<string, string> => {
  const entries = Object.values(lineage).flatMap((shelf) => Object.entries(shelf))
  return Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)))
})

/** The places whose entries differ. */
export const placesApart = (a: Lineage | undefined, b: Lineage | undefined): string[] =>
  Object.keys({ ...a, ...b }).flatMap((number) => {
    const [one, other] = [a?.[Number(number)], b?.[Number(number)]]
    return one === other ? [] : Object.keys({ ...one, ...other }).filter((at) => own(one, at) !== own(other, at))
  })
