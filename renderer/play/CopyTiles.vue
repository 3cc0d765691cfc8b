<script setup lang="ts">
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { useTemplateRef, watch } from 'vue'
import ConditionChip from '../copies/ConditionChip.vue'
import { revealInFrame } from '../ui/reveal'

const { chosen } = defineProps<{ copies: readonly BuiltCopy[]; chosen?: BuiltCopy }>()
const emit = defineEmits<{ choose: [serial: string] }>()

const tiles = useTemplateRef('tiles')
watch([tiles, () => chosen?.serial], () => revealInFrame(() => tiles.value?.querySelector('[aria-pressed=true]')))
</script>

<template>
  <div ref="tiles" class="tiles scroll" role="group" aria-label="Built copies">
    <button
      v-for="copy in copies"
      :key="copy.serial"
      type="button"
      class="panel"
      :aria-pressed="copy === chosen"
      @click="emit('choose', copy.serial)"
    >
      <span class="mono clip">{{ copy.serial }}</span>
      <span class="row clip">
        <ConditionChip v-if="!copy.owner || copy.condition !== 'working'" :condition="copy.condition" />
        <span class="clip small">{{ copy.owner }}</span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fill, minmax(165px, 1fr));
  gap: 6px;
  max-height: 146px;
}

button {
  display: grid;
  align-content: start;
  gap: 2px;
  padding: 6px 10px;
  outline-offset: -2px;
}

button:hover {
  background: var(--selected);
}

[aria-pressed='true'] {
  border-color: var(--primary);
  box-shadow: inset 0 0 0 1px var(--primary);
}
</style>
