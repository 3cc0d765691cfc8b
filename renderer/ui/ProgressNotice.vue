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
    <button
      type="button"
      class="button compact"
      :disabled="isDone"
      :aria-keyshortcuts="shortcut"
      @click="emit('cancel')"
    >
      Cancel
    </button>
  </div>
</template>

<style scoped>
label {
  max-width: calc(100% - 90px);
}

progress {
  flex: none;
}
</style>
