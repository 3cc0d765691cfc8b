import type { Resources } from '@gearwright/core/print/resources/resources'
import { computed, ref, type ComputedRef } from 'vue'
import { resources } from '../host/resources'

/** A layout that may show machines. While their files are read, or it is not yet due, the last whole layout stays on show. */
export function useLaidOut<Layout>(
  layOut: (resources: Resources) => Layout,
  isDue = () => true,
): ComputedRef<Layout | undefined> {
  const arrivals = ref(0)
  return computed((last) => {
    void arrivals.value
    const loaded = resources.value
    if (!loaded || !isDue()) return last
    const { result, arriving } = loaded.drawings.watching(() => layOut(loaded))
    void arriving?.then(() => arrivals.value++)
    return arriving ? last : result
  })
}
