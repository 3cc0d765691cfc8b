<script setup lang="ts">
import ProgressNotice from '../ui/ProgressNotice.vue'
import { useRunningExports } from './running-exports'

const exports = useRunningExports()
</script>

<template>
  <template v-for="{ id, what, done, total } in exports.running" :key="id">
    <ProgressNotice
      v-if="total !== undefined"
      :text="`Writing ${what}`"
      :done="done"
      :total="total"
      @cancel="exports.cancel(id)"
    />
  </template>
</template>
