import type { LongWork } from '@gearwright/core/long-work'

const SLICE_MS = 6

/** Lets the window paint and take input before the work goes on. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    // A timer would wait 4 ms each time, and far longer in a hidden window.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve()
    port2.postMessage(null)
  })

const LONGEST_PAINT_MS = 100

/** A hidden window paints nothing, so this does not wait for long. */
export const nextPaint = (): Promise<void> =>
  new Promise<unknown>((resolve) => {
    requestAnimationFrame(resolve)
    setTimeout(resolve, LONGEST_PAINT_MS)
  }).then(nextTask)

/** When the slice of the present task ends. Work that starts as other work finishes has only what is left of it. */
let sliceEnd: number | undefined
function startSlice(): number {
  if (sliceEnd === undefined) void nextTask().then(() => (sliceEnd = undefined))
  return (sliceEnd = performance.now() + SLICE_MS)
}

/** Runs long work a few milliseconds at a time. It throws once `signal` has stopped it. */
export async function finishInSlices<Result>(work: LongWork<Result>, signal?: AbortSignal): Promise<Result> {
  let deadline = sliceEnd ?? startSlice()
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
    if (performance.now() > deadline) {
      await nextTask()
      deadline = startSlice()
    }
    signal?.throwIfAborted()
  }
}

const STEPS_AT_ONCE = 100

/** Short work is done, or has thrown, by the time that this returns, however slow the machine. */
export function finishSoon(work: LongWork<void>, signal?: AbortSignal): Promise<void> {
  for (let step = 0; step < STEPS_AT_ONCE; step++) if (work.next().done) return Promise.resolve()
  return finishInSlices(work, signal)
}

const ITEMS_BETWEEN_PAUSES = 8

/** Maps a long list a few milliseconds at a time. It gives `undefined` if `signal` stopped it. */
export function mapInSlices<T, Result>(
  items: readonly T[],
  map: (item: T) => Result,
  signal?: AbortSignal,
): Promise<Result[] | undefined> {
  function* untilStopped(): LongWork<Result[] | undefined> {
    const results: Result[] = []
    for (const item of items) {
      if (results.push(map(item)) % ITEMS_BETWEEN_PAUSES === 0) yield
      if (signal?.aborted) return undefined
    }
    return results
  }
  return finishInSlices(untilStopped())
}
