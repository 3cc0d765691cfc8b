import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, ref, useId, watch, type Ref } from 'vue'
import type { Selection } from './selection'

const OVERSCAN = 4

/** The rows of a long list that are in view, with selection by mouse and keyboard. Nothing is kept for the others. */
export function useVirtualRows(
  ids: () => readonly string[],
  selection: () => Selection,
  scroller: Readonly<Ref<HTMLElement | null>>,
  rowHeight: number,
  /** Of a heading that sticks to the top of the scroller. */
  headHeight = 0,
) {
  const prefix = useId()
  const top = ref(0)
  const room = ref(0)
  function measure() {
    top.value = scroller.value?.scrollTop ?? 0
    room.value = (scroller.value?.clientHeight ?? 0) - headHeight
  }
  useEventListener(scroller, 'scroll', measure, { passive: true })
  // A new list waits for the frame's own layout, and does not force an earlier one.
  let measured: Element | undefined
  useResizeObserver(scroller, ([entry]) => {
    if (measured === entry?.target) measure()
    else reveal()
    measured = entry?.target
  })

  const first = computed(() => {
    // A list that has just shrunk is still scrolled past its end.
    const lowest = ids().length * rowHeight - room.value
    return Math.max(0, Math.floor(Math.min(top.value, lowest) / rowHeight) - OVERSCAN)
  })
  const end = computed(() => Math.min(ids().length, Math.ceil((top.value + room.value) / rowHeight) + OVERSCAN))
  const places = computed(() =>
    Array.from({ length: Math.max(0, end.value - first.value) }, (_, place) => {
      const index = first.value + place
      return { index, start: index * rowHeight, elementId: `${prefix}-${index}` }
    }),
  )
  const height = computed(() => `${ids().length * rowHeight}px`)
  const currentIndex = computed(() => {
    const { current } = selection()
    return current === undefined ? -1 : ids().indexOf(current)
  })
  const currentElementId = computed(() => places.value.find(({ index }) => index === currentIndex.value)?.elementId)

  function reveal() {
    measure()
    if (currentIndex.value < 0 || !scroller.value) return
    const start = currentIndex.value * rowHeight
    scroller.value.scrollTop = Math.min(start, Math.max(top.value, start + rowHeight - room.value))
    measure()
  }
  watch(currentIndex, () => requestAnimationFrame(reveal))

  function choose(id: string | undefined, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent) {
    if (id === undefined) return
    if (shiftKey) selection().extendTo(id, ids())
    else if (ctrlKey || metaKey) selection().toggle(id)
    else selection().set([id])
  }

  function onKeydown(event: KeyboardEvent) {
    const page = Math.floor((scroller.value?.clientHeight ?? 0) / rowHeight)
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    }
    const move = moves[event.key]
    if (move === undefined) return
    event.preventDefault()
    choose(ids()[Math.min(ids().length - 1, Math.max(0, currentIndex.value + move))], event)
  }

  return { places, height, currentElementId, choose, onKeydown }
}
