import { mapping, type LongWork } from '@gearwright/core/long-work'
import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 4

/** Does long work a little at a time, so that the window's calls are answered meanwhile. */
export async function finishInSlices<Result>(work: LongWork<Result>): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ;) {
    const next = work.next()
    if (next.done) return next.value
    if (performance.now() > deadline) deadline = await setImmediate().then(() => performance.now() + SLICE_MS)
  }
}

export async function eachInSlices<T>(items: Iterable<T>, visit: (item: T) => unknown): Promise<void> {
  await finishInSlices(mapping(items, visit))
}
