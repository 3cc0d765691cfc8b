<script setup lang="ts">
import type { Assessment } from '@gearwright/core/library/assessment/assess'
import { watchDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { chooser } from '../host/resources'
import ArtThumb from '../pictures/ArtThumb.vue'
import { useWorkspace } from '../workspace/workspace'

const PAUSE_MS = 250

const { assessment } = defineProps<{ assessment: Assessment; size: number }>()
const workspace = useWorkspace()

// While a device is typed in, each frame is left to its figures and its preview.
const rested = shallowRef(assessment)
watchDebounced(
  () => assessment,
  () => (rested.value = assessment),
  { debounce: PAUSE_MS },
)
const shown = computed(() => (rested.value.blueprint.id === assessment.blueprint.id ? rested.value : assessment))

// The library is new at each keystroke, and its pictures are not.
const pictures = computed(() => workspace.active?.library.pictures)
const art = computed(() => chooser.value?.(shown.value, { pictures: pictures.value }))
</script>

<template>
  <ArtThumb :art="art" :size="size" />
</template>
