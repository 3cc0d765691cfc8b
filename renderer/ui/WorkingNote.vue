<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import type { Gauge } from './gauge'
import { LONG_MS } from './running-work'

/** Stands where a result will be. If that takes long it gains a bar, which without a `gauge` shows only that work goes on. */
defineProps<{ text: string; gauge?: Gauge }>()
const isLong = useTimeout(LONG_MS)
</script>

<template>
  <p class="muted" role="status">
    {{ text }}
    <progress v-if="isLong" :aria-label="text" v-bind="gauge && { value: gauge.percent.value }" max="100" />
  </p>
</template>

<style scoped>
progress {
  margin-left: 6px;
  vertical-align: middle;
}
</style>
