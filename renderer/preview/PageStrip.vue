<script setup lang="ts">
import type { Scene, Size } from '@gearwright/core/print/scene/scene'
import { ZoomIn, ZoomOut } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import IconButton from '../ui/IconButton.vue'
import CopyImageButton from './CopyImageButton.vue'
import PlannedPage from './PlannedPage.vue'

const MARGIN = 16
/** Leaves room for the zoom buttons. */
const TOP = 40
const CAPTION = 34
/** Browsers cannot scroll much further than this. */
const TALLEST_STRIP = 30_000_000
const ZOOM_STEP = 1.5
/** Pixels to a point: about four times life size. */
const LARGEST_SCALE = 5
const READING_SCALE = 1.9

/** Pages of one size, one under another. Only those in sight are drawn. */
const {
  count,
  page,
  size,
  first = 0,
} = defineProps<{
  count: number
  page: (index: number) => Scene
  size: Size
  noun: string
  /** The index of the page that it opens at. */
  first?: number
}>()
const scroller = useTemplateRef('scroller')
const room = useElementSize(scroller)

const fittingScale = computed(() => {
  const { width, height } = size
  return Math.max(0.2, Math.min((room.width.value - 2 * MARGIN) / width, (room.height.value - TOP - CAPTION) / height))
})
const zoomedScale = ref(0)
const scale = computed(() => Math.max(fittingScale.value, zoomedScale.value))
const isZoomed = computed(() => scale.value > fittingScale.value)
const pageSize = computed(() => ({
  width: Math.round(size.width * scale.value),
  height: Math.round(size.height * scale.value),
}))
const pitch = computed(() => pageSize.value.height + CAPTION)

const virtualizer = useVirtualizer(
  computed(() => ({
    // Until the room is known, the pages would be drawn at their smallest, and many at once.
    enabled: room.height.value > 0,
    count: Math.min(count, Math.floor(TALLEST_STRIP / pitch.value)),
    getScrollElement: () => scroller.value,
    estimateSize: () => pitch.value,
    paddingStart: TOP,
    overscan: 0,
  })),
)
watch(pitch, () => virtualizer.value.measure())
watch(room.height, (_, before) => before || scroller.value?.scrollTo(0, first * pitch.value), { flush: 'post' })

/** Keeps what is under the pointer, or else in the middle, where it is. */
async function zoomTo(wanted: number, pointer?: MouseEvent) {
  const view = scroller.value
  if (!view) return
  const { left, top } = view.getBoundingClientRect()
  const x = pointer ? pointer.clientX - left : view.clientWidth / 2
  const y = pointer ? pointer.clientY - top : view.clientHeight / 2
  const across = (view.scrollLeft + x - view.scrollWidth / 2) / scale.value
  const down = (view.scrollTop + y - TOP) / pitch.value
  zoomedScale.value = wanted > fittingScale.value * 1.01 ? Math.min(wanted, LARGEST_SCALE) : 0
  await nextTick()
  const wholePage = Math.floor(Math.max(0, down)) * pitch.value
  view.scrollTo(
    across * scale.value + view.scrollWidth / 2 - x,
    isZoomed.value ? down * pitch.value + TOP - y : wholePage,
  )
}

const toggleZoom = (click: MouseEvent) =>
  zoomTo(isZoomed.value ? 0 : Math.max(READING_SCALE, scale.value * ZOOM_STEP), click)
</script>

<template>
  <div class="pages">
    <div
      ref="scroller"
      class="strip scroll"
      :class="{ zoomed: isZoomed }"
      tabindex="0"
      role="group"
      :aria-label="`${noun}s`"
      @wheel.ctrl.prevent="zoomTo(scale * Math.exp(-$event.deltaY / 400), $event)"
    >
      <div :style="{ height: `${virtualizer.getTotalSize()}px`, minWidth: `${pageSize.width + 2 * MARGIN}px` }">
        <figure v-for="{ index, start } in virtualizer.getVirtualItems()" :key="index" :style="{ top: `${start}px` }">
          <PlannedPage
            :page="page"
            :index="index"
            :label="`${noun} ${index + 1}`"
            :style="{ width: `${pageSize.width}px`, height: `${pageSize.height}px` }"
            @click="toggleZoom"
          />
          <figcaption class="help row">
            {{ noun }} {{ index + 1 }} of {{ count }}
            <CopyImageButton
              :label="`Copy ${noun.toLowerCase()} ${index + 1} as an image`"
              :scene="() => page(index)"
            />
          </figcaption>
        </figure>
      </div>
    </div>
    <div class="zoom panel row">
      <IconButton
        class="compact"
        label="Zoom out"
        :icon="ZoomOut"
        :disabled="!isZoomed"
        data-repeats
        @click="zoomTo(scale / ZOOM_STEP)"
      />
      <button type="button" class="button quiet compact" :disabled="!isZoomed" @click="zoomTo(0)">Fit</button>
      <IconButton
        class="compact"
        label="Zoom in"
        :icon="ZoomIn"
        :disabled="scale >= LARGEST_SCALE"
        data-repeats
        @click="zoomTo(scale * ZOOM_STEP)"
      />
    </div>
  </div>
</template>

<style scoped>
.pages {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}

.strip {
  flex: 1;
  overflow-y: scroll;
  outline-offset: -2px;
  user-select: none;
}

.strip > div {
  position: relative;
}

figure {
  position: absolute;
  inset-inline: 0;
  display: grid;
  justify-items: center;
  gap: 2px;
}

[data-page] {
  cursor: zoom-in;
}

.zoomed [data-page] {
  cursor: zoom-out;
}

.zoom {
  position: absolute;
  right: 16px;
  top: 6px;
  gap: 0;
}
</style>
