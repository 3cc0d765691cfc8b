import type { Resources } from '@gearwright/core/print/resources/resources'
import { shallowRef, watchEffect, type ShallowRef } from 'vue'
import { resources } from '../host/resources'
import { nextTask } from './slices'

/**
 * Draws at once with the icons that are loaded, and again when the others have arrived. A drawing that lacked a piece
 * of a machine would look broken, so while anything that it `needs` is on its way, the last drawing stays.
 */
export function useDrawn<Drawing>(
  iconNames: () => Iterable<string>,
  draw: (resources: Resources) => Drawing,
  needs: (resources: Resources) => Promise<unknown>[] = () => [],
): Readonly<ShallowRef<Drawing | undefined>> {
  const drawn = shallowRef<Drawing>()
  watchEffect((onCleanup) => {
    const loaded = resources.value
    if (!loaded) return
    const icons = [...iconNames()].filter((name) => loaded.icons.outline(name) === undefined)
    const needed = needs(loaded)
    if (!needed.length) drawn.value = draw(loaded)
    if (!icons.length && !needed.length) return
    let isCurrent = true
    onCleanup(() => (isCurrent = false))
    // Each request costs the window a little, and a new view makes many.
    void Promise.all([nextTask().then(() => loaded.icons.load(icons)), ...needed]).then(() => {
      if (isCurrent) drawn.value = draw(loaded)
    })
  })
  return drawn
}
