import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { nextPaint } from './slices'

/* For what is costly to show, so that no one frame has to show it all. */

let lastTurn = Promise.resolve()

/** Follows `source` a little behind, each time in a frame that no other caller has. */
export function useInTurn<Value>(source: () => Value): Readonly<ShallowRef<Value | undefined>> {
  const due = shallowRef<Value>()
  let latest: Value
  let isWaiting = false
  watch(
    source,
    (value) => {
      latest = value
      if (isWaiting) return
      isWaiting = true
      lastTurn = lastTurn.then(nextPaint).then(() => void ([due.value, isWaiting] = [latest, false]))
    },
    { immediate: true },
  )
  return due
}

/** How many items of a list to show so far. It starts again with each new list. */
export function useGrowingCount(list: () => { length: number }, step: number): Readonly<Ref<number>> {
  const count = ref(step)
  watch(
    list,
    async ({ length }, _, onCleanup) => {
      const running = new AbortController()
      onCleanup(() => running.abort())
      for (let shown = step; !running.signal.aborted; shown += step) {
        count.value = shown
        if (shown >= length) return
        await nextPaint()
      }
    },
    { immediate: true },
  )
  return count
}
