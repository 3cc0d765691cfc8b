/**
 * Work with a bare `yield` wherever it could pause. Whoever runs it decides whether to give way there, or to drop it.
 * Work that streams also yields each thing that it has `Made`.
 */
export type LongWork<Result, Made = never> = Generator<Made | undefined, Result, void>

/** Does all of the work at once. */
export function finish<Result>(work: LongWork<Result>): Result {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
  }
}

/** Work that has been done already. */
export function* ready<Result>(result: Result): LongWork<Result> {
  yield
  return result
}

/** Does all of the work at once, and gives what it made. */
export const allMade = <Made>(work: LongWork<void, Made>): Made[] => [...work].filter((made) => made !== undefined)

/** Maps a list, and could pause after each item. */
export function* mapping<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result): LongWork<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    results.push(map(item))
    yield
  }
  return results
}

export function* flatMapping<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => readonly Result[],
): LongWork<Result[]> {
  const results: Result[] = []
  yield* mapping(items, (item) => results.push(...map(item)))
  return results
}

const CHEAP_ITEMS_AT_ONCE = 500

/** Goes through a long list whose items each take too little to pause for. */
export function* visiting<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): LongWork<void> {
  let count = 0
  for (const item of items) {
    visit(item)
    if (++count % CHEAP_ITEMS_AT_ONCE === 0) yield
  }
}

export function* filtering<Item>(items: Iterable<Item>, keeps: (item: Item) => unknown): LongWork<Item[]> {
  const kept: Item[] = []
  yield* visiting(items, (item) => keeps(item) && kept.push(item))
  return kept
}

const SORTED_AT_ONCE = 1000

/** A stable sort, by halves. To sort two sorted halves is only to merge them. */
export function* sorting<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): LongWork<Item[]> {
  if (items.length <= SORTED_AT_ONCE) return [...items].sort(compare)
  const first = yield* sorting(items.slice(0, items.length / 2), compare)
  yield
  const second = yield* sorting(items.slice(items.length / 2), compare)
  yield
  return first.concat(second).sort(compare)
}
