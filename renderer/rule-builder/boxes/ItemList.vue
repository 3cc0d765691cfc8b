<script setup lang="ts">
import { LIMITS } from '@gearwright/core/limits'
import { capitalise } from '@gearwright/core/text/format'
import { ChevronDown, Ellipsis, Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import AppMenu from '../../ui/AppMenu.vue'
import IconButton from '../../ui/IconButton.vue'
import { useGrowingCount } from '../../ui/use-in-turn'
import { boxId, useBuilder } from '../draft/builder'
import FaultNote from './FaultNote.vue'

/** A list of the rule set. The `more` slot is folded away, unless something in it is at fault. */
const props = defineProps<{
  at: string
  noun: string
  create: () => object
  most?: number
  /** Its items are lines of a table, and not panels. */
  lines?: boolean
  /** The fields in the `more` slot. */
  folded?: string
}>()
const emit = defineEmits<{ enter: [index: number] }>()
defineSlots<{
  default(props: { at: string }): unknown
  more?(props: { at: string }): unknown
  head?(): unknown
  actions?(): unknown
}>()
const builder = useBuilder()
const addButton = useTemplateRef('addButton')

const count = computed(() => (builder.valueAt(props.at) as unknown[] | undefined)?.length ?? 0)
// A page's boxes are too many for one frame.
const atFirst = { length: count.value }
const grown = useGrowingCount(() => atFirst, props.lines ? 2 : 1)
const isWhole = computed<boolean>(
  (was) => was || grown.value >= atFirst.length || builder.sought.value.startsWith(props.at),
)
const shownCount = computed(() => (isWhole.value ? count.value : Math.min(grown.value, count.value)))
const placeOf = (index: number) => `${props.at}.${index}`
const nameOf = (index: number) => `${props.noun} ${index + 1}`
const unfolded = ref<number>()
const atFault = computed(() => {
  const fields = props.folded?.split(' ') ?? []
  const isAtFault = (index: number) => fields.some((field) => builder.faultAt(`${placeOf(index)}.${field}`))
  return Array.from({ length: count.value }, (_, index) => Number(isAtFault(index))).join('')
})
const isUnfolded = (index: number) => unfolded.value === index || atFault.value[index] === '1'

async function focus(index: number, selector: string) {
  await builder.reveal(placeOf(index))
  const control = document.getElementById(boxId(placeOf(index)))?.querySelector<HTMLElement>(selector)
  ;(control ?? addButton.value)?.focus()
  if (control instanceof HTMLInputElement) control.select()
}

function add() {
  const index = count.value
  builder.set(placeOf(index), props.create())
  return focus(index, 'input, textarea, select')
}

function move(index: number, to: number) {
  builder.move(props.at, index, to)
  unfolded.value = undefined
  return focus(to, ':scope > .tools [aria-haspopup]')
}

function remove(index: number) {
  unfolded.value = undefined
  return builder.remove(placeOf(index), () => focus(index, ':scope > .tools [aria-haspopup]'))
}

const menuOf = (index: number) => [
  [
    { label: 'Move up', disabled: index === 0, run: () => move(index, index - 1) },
    { label: 'Move down', disabled: index === count.value - 1, run: () => move(index, index + 1) },
  ],
  [{ label: 'Remove', run: () => remove(index) }],
]
</script>

<template>
  <div :id="boxId(at)" class="items" :class="{ lines, folds: $slots.more }">
    <div v-if="count && $slots.head" class="head"><slot name="head" /></div>
    <div
      v-for="(_, index) in shownCount"
      :id="boxId(placeOf(index))"
      :key="index"
      class="item"
      :class="{ panel: !lines }"
      role="group"
      :aria-label="capitalise(nameOf(index))"
      @focusin="emit('enter', index)"
    >
      <div class="main"><slot :at="placeOf(index)" /><FaultNote :at="placeOf(index)" /></div>
      <div class="tools">
        <IconButton
          v-if="$slots.more"
          class="compact unfold"
          :label="`Details of ${nameOf(index)}`"
          :icon="ChevronDown"
          :aria-expanded="isUnfolded(index)"
          @click="unfolded = unfolded === index ? undefined : index"
        />
        <AppMenu v-slot="{ button }" :groups="menuOf(index)" align="end">
          <IconButton v-bind="button" class="compact" :label="`Move or remove ${nameOf(index)}`" :icon="Ellipsis" />
        </AppMenu>
      </div>
      <div v-if="isUnfolded(index)" class="more" @focusin="unfolded = index">
        <slot name="more" :at="placeOf(index)" />
      </div>
    </div>
    <FaultNote :at="at" />
    <div v-show="isWhole" class="row adders">
      <button
        ref="addButton"
        type="button"
        class="button compact"
        :disabled="count >= (most ?? LIMITS.ruleSetItems)"
        @click="add"
      >
        <Plus aria-hidden="true" />Add {{ noun }}
      </button>
      <slot name="actions" />
    </div>
  </div>
</template>

<style scoped>
.items {
  --tools: 26px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.folds {
  --tools: 52px;
}

.lines {
  gap: 4px;
}

.item,
.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr) var(--tools);
  gap: 6px;
}

.panel {
  padding: 8px 8px 10px 12px;
}

.main,
.more {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.tools {
  display: flex;
  padding-top: 1px;
  color: var(--muted);
}

.unfold[aria-expanded='true'] :deep(svg) {
  rotate: 180deg;
}

.more {
  grid-column: 1 / -1;
  padding: 8px 4px 0 0;
  border-top: 1px dashed var(--line);
}

.lines > .item > .more {
  margin-bottom: 6px;
  padding: 8px 12px 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--raised);
}

.lines > .adders {
  margin-top: 2px;
}
</style>
