<script setup lang="ts">
import type { Scene } from '@gearwright/core/print/scene/scene'
import AppDialog from '../ui/AppDialog.vue'
import PageStrip from './PageStrip.vue'

const { sides } = defineProps<{ title: string; sides: readonly [Scene, ...Scene[]]; first?: number }>()
const emit = defineEmits<{ close: [] }>()

const isWide = sides[0].width > sides[0].height
const sideAt = (index: number) => sides[index] ?? sides[0]
</script>

<template>
  <AppDialog :title="title" :width="isWide ? 1600 : 760" :height="1200" @close="emit('close')">
    <PageStrip
      class="board cyanotype gridded"
      noun="Side"
      :count="sides.length"
      :page="sideAt"
      :size="sideAt(0)"
      :first="first"
    />
  </AppDialog>
</template>

<style scoped>
.board {
  border-radius: 8px;
}
</style>
