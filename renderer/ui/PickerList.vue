<script setup lang="ts" generic="T extends PickerItem">
import { formatNumber } from '@gearwright/core/text/format'
import { computed, ref, useId, watch } from 'vue'
import GameIcon from './GameIcon.vue'
import { pick, type PickerItem } from './picker'
import { revealInFrame } from './reveal'
import SearchBox from './SearchBox.vue'

/** A search box over a list: type, move with the arrows, and choose with Enter or a click. */
const { items } = defineProps<{ label: string; items: readonly T[] }>()
const emit = defineEmits<{ pick: [item: T] }>()
defineSlots<{ aside?(props: { item: T }): unknown }>()
const query = defineModel<string>('query', { default: '' })

const MOST_SHOWN = 120
const id = useId()
const active = ref(0)
const matches = computed(() => pick(items, query.value))
const shown = computed(() => matches.value.slice(0, MOST_SHOWN))
const startsGroup = (item: T, index: number) =>
  !query.value && item.group && item.group !== shown.value[index - 1]?.group

function activate(index: number) {
  active.value = (index + shown.value.length) % Math.max(1, shown.value.length)
  revealInFrame(() => document.getElementById(`${id}-${active.value}`))
}
watch(query, () => activate(0))

function pickActive() {
  const item = shown.value[active.value]
  if (item) emit('pick', item)
}
</script>

<template>
  <SearchBox
    v-model="query"
    type="text"
    role="combobox"
    autofocus
    aria-expanded="true"
    :label="label"
    :aria-controls="id"
    :aria-activedescendant="shown.length ? `${id}-${active}` : undefined"
    @keydown.down.prevent="activate(active + 1)"
    @keydown.up.prevent="activate(active - 1)"
    @keydown.enter.prevent="pickActive"
  />
  <div v-show="shown.length" :id="id" class="scroll list" role="listbox" aria-label="Matches" tabindex="-1">
    <template v-for="(item, index) in shown" :key="item.key">
      <div v-if="startsGroup(item, index)" class="heading" aria-hidden="true">{{ item.group }}</div>
      <div
        :id="`${id}-${index}`"
        class="item row"
        role="option"
        data-acts
        :aria-selected="index === active"
        @mousemove="active = index"
        @click="emit('pick', item)"
      >
        <GameIcon v-if="item.icon" :name="item.icon" :size="28" />
        <div class="grow">
          <div class="name clip">{{ item.label }}</div>
          <div v-if="item.help" class="help">{{ item.help }}</div>
        </div>
        <slot name="aside" :item="item" />
      </div>
    </template>
  </div>
  <p v-if="!shown.length" class="muted" role="status">Nothing matches “{{ query }}”. Try a shorter word.</p>
  <p v-else-if="matches.length > MOST_SHOWN" class="help">
    {{ formatNumber(matches.length - MOST_SHOWN) }} more. Type to narrow the list.
  </p>
</template>

<style scoped>
.list {
  margin: 0 -8px;
  overflow-wrap: anywhere;
}

.heading {
  padding: 12px 8px 4px;
}

.item {
  gap: 12px;
  padding: 6px 8px;
  border-radius: var(--radius);
  cursor: pointer;
  scroll-margin: 36px 0 4px;
}

.item > svg {
  color: var(--link);
}

.item[aria-selected='true'] {
  background: var(--selected);
}

.name {
  font-weight: 600;
}
</style>
