<script setup lang="ts">
import type { Resources } from '@gearwright/core/print/resources/resources'
import { engravingsIn, iconsIn, picturesDrawn, type Scene } from '@gearwright/core/print/scene/scene'
import { svgParts } from '@gearwright/core/print/svg'
import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue'
import { dataUrlOf } from '../host/data-url'
import { OWN_DRAG } from '../host/dropped-files'
import { handingOver, unturnedUrl } from '../pictures/picture-url'
import { useDrawn } from '../ui/use-drawn'
import { imageOf } from './image-of'
import { patchChildren } from './patch-children'

/** A pointer that is only crossing has left by then. */
const CROSSING_MS = 150

/** A piece that saves ink has no ground of its own, and the window behind it may be dark. */
function onPaper({ width, height, marks }: Scene): Scene {
  return { width, height, marks: [{ type: 'rect', x: 0, y: 0, width, height, fill: '#ffffff' }, ...marks] }
}

const { scene } = defineProps<{ scene: Scene; label: string }>()

const draw = (resources: Resources) =>
  svgParts(onPaper(scene), resources, { addressOf: unturnedUrl, setsPlainly: true })

function needs({ drawings }: Resources) {
  const pieces = [...engravingsIn(scene.marks)].filter((piece) => !drawings.ink(piece))
  return [...(pieces.length ? [drawings.load(pieces)] : []), ...handingOver(picturesDrawn(scene.marks))]
}
const svg = useDrawn(() => iconsIn(scene.marks), draw, needs)
const drawing = useTemplateRef('drawing')
watchPostEffect(() => svg.value && drawing.value && patchChildren(drawing.value, svg.value.children))

// A drag cannot wait, so an unseen image is laid over the scene soon after the pointer arrives.
const dragged = shallowRef<string>()
async function layImage() {
  const drawn = scene
  const address = dragged.value ?? (await dataUrlOf(await imageOf(drawn)))
  if (drawn === scene) dragged.value = address
}
const waiting = useTimeoutFn(() => void layImage(), CROSSING_MS, { immediate: false })
/** Moving on does not put it off, since a hand that reaches for the preview never rests before it presses. */
const onPointerMove = () => dragged.value || waiting.isPending.value || waiting.start()
watch(
  () => scene,
  () => {
    waiting.stop()
    dragged.value = undefined
  },
)
</script>

<template>
  <div
    class="scene"
    role="img"
    :aria-label="label"
    @pointermove="onPointerMove"
    @pointerleave="waiting.stop()"
    @wheel.passive="waiting.stop()"
  >
    <svg v-if="svg" ref="drawing" v-bind="svg.attributes" />
    <img v-if="dragged" :src="dragged" alt="" @dragstart="$event.dataTransfer?.setData(OWN_DRAG, label)" />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  contain: size layout;
}

.scene > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

svg {
  font-kerning: none;
  font-variant-ligatures: none;
}

img {
  object-fit: contain;
  opacity: 0;
}
</style>
