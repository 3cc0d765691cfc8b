<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { isEscapeOut, modals } from './modals'
import ProgressNotice from './ProgressNotice.vue'
import { useRunningWork } from './running-work'

const work = useRunningWork()

// This listens before any dialog does, so that Escape stops a dialog's work and leaves what was typed in it.
useEventListener(
  'keydown',
  (event) => {
    const last = work.stoppable().at(-1)
    if (!last || !isEscapeOut(event) || [...modals].some((dialog) => !last.dialogs.has(dialog))) return
    event.preventDefault()
    event.stopImmediatePropagation()
    last.cancel()
  },
  { capture: true },
)
</script>

<template>
  <template v-for="{ id, label, gauge, stage, cancel } in work.running" :key="id">
    <ProgressNotice
      v-if="stage.value !== 'unseen'"
      :is-done="stage.value === 'done'"
      :text="label"
      :done="gauge.percent.value"
      :total="100"
      shortcut="Escape"
      @cancel="cancel"
    />
  </template>
</template>
