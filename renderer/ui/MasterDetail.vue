<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import GameIcon from './GameIcon.vue'
import type { PickerItem } from './picker'
import { revealInFrame } from './reveal'

/** A list on the left, and the form of its chosen item on the right. */
defineProps<{ label: string; items: readonly (PickerItem & { faulty?: boolean })[] }>()
const chosen = defineModel<string | undefined>({ required: true })

const list = useTemplateRef('list')
watch([chosen, list], () => revealInFrame(() => list.value?.querySelector('[aria-current=true]')))
</script>

<template>
  <div class="master-detail">
    <div class="master">
      <slot name="tools" />
      <ul ref="list" class="scroll" :aria-label="label">
        <li v-for="(item, index) in items" :key="item.key">
          <p v-if="item.group && item.group !== items[index - 1]?.group" class="heading">{{ item.group }}</p>
          <button type="button" class="row" :aria-current="item.key === chosen" @click="chosen = item.key">
            <GameIcon v-if="item.icon" :name="item.icon" :size="26" />
            <span class="grow">
              <span class="clip">{{ item.label }}</span>
              <span class="help clip" :class="{ faulty: item.faulty }">{{
                item.faulty ? 'Needs mending' : item.help
              }}</span>
              <slot name="more" :index="index" />
            </span>
          </button>
        </li>
      </ul>
    </div>
    <div :key="chosen" class="detail scroll stack panel"><slot /></div>
  </div>
</template>

<style scoped>
.master-detail {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 250px minmax(0, 1fr);
  gap: 14px;
  min-height: 0;
}

.master {
  display: flex;
  flex-direction: column;
  gap: 6px;
}

li button {
  gap: 10px;
  width: 100%;
  padding: 5px 9px;
  border-radius: var(--radius);
  outline-offset: -2px;
}

li button:hover {
  background: var(--hover);
}

li button[aria-current='true'] {
  background: var(--selected);
}

li .heading {
  padding: 8px 9px 3px;
}

li svg {
  color: var(--link);
}

.clip {
  display: block;
}

.clip:first-child {
  font-weight: 600;
}

.faulty {
  color: var(--error);
}

.detail {
  padding: 16px;
  overflow-wrap: anywhere;
}

.detail > :slotted(.last) {
  margin-top: auto;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
