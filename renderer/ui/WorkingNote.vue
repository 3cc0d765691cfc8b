<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { LONG_MS } from './running-work'

/** Stands where a result will be. If that takes long it gains a bar, which without `percent` shows only that work goes on. */
defineProps<{ text: string; percent?: number }>()
const isLong = useTimeout(LONG_MS)
</script>

<template>
  <p class="muted" role="status">
    {{ text }}
    <progress v-if="isLong" :aria-label="text" v-bind="percent === undefined ? {} : { value: percent }" max="100" />
  </p>
</template>

<style scoped>
progress {
  margin-left: 6px;
  vertical-align: middle;
}
</style>
