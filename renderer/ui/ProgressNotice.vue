<script setup lang="ts">
/** Long work that is under way, as a line among the messages. */
defineProps<{ text: string; done: number; total: number; shortcut?: string; isDone?: boolean }>()
const emit = defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="notice row">
    <label class="row"
      ><span class="clip">{{ text }}</span> <progress :value="isDone ? total : done" :max="total"
    /></label>
    <span v-if="isDone" class="muted">Finished</span>
    <button v-else type="button" class="button compact" :aria-keyshortcuts="shortcut" @click="emit('cancel')">
      Cancel
    </button>
  </div>
</template>

<style scoped>
/* The same height with or without its button. */
.notice {
  min-height: 35px;
}

label {
  max-width: calc(100% - 90px);
}

progress {
  flex: none;
}
</style>
