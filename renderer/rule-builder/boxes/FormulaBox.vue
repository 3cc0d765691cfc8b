<script setup lang="ts">
import type { Completion, Completions } from '@gearwright/core/formulas/completions'
import type { Span } from '@gearwright/core/formulas/tree'
import { computed, ref, shallowRef, useId, useTemplateRef } from 'vue'
import { revealInFrame } from '../../ui/reveal'

/** A formula, or a text with formulas in braces. It underlines the place of a fault, and completes names. */
defineOptions({ inheritAttrs: false })
const props = defineProps<{
  value: string
  isPhrase?: boolean
  fault?: Partial<Span>
  complete: (text: string, caret: number) => Completions
}>()
const emit = defineEmits<{ set: [value: string] }>()

const id = useId()
const box = useTemplateRef('box')
const offer = shallowRef<Completions>()
const active = ref(0)

/** A fault at the very end has no letter to underline, so it is given a space. */
const stretches = computed(() => {
  const { value, fault: { from, to = 0 } = {} } = props
  if (from === undefined) return [value]
  const end = Math.max(to, from + 1)
  return [value.slice(0, from), value.slice(from, end) || '\u00a0', value.slice(end)]
})

/** Unless she asks, names are offered once one is begun, and until it is whole. */
function suggest(asked = false) {
  if (!box.value) return
  const { value, selectionStart: caret } = box.value
  const found = props.complete(value, caret)
  const isBegun = /\p{L}[\p{L}\p{N}_]*\.?$|\{$|[=>]\s*["']$/u.test(value.slice(0, caret))
  const isWhole = found.offers.some(({ insert }) => insert === value.slice(found.from, found.to))
  offer.value = found.offers.length && (asked || (isBegun && !isWhole)) ? found : undefined
  activate(0)
}

function activate(index: number) {
  active.value = index
  revealInFrame(() => document.getElementById(`${id}-${index}`))
}

function type({ target }: Event) {
  emit('set', (target as HTMLTextAreaElement).value)
  suggest()
}

function take(name: Completion | undefined) {
  if (!box.value || !offer.value || !name) return
  const { from, to } = offer.value
  const hasBracket = name.insert.endsWith('(') && box.value.value[to] === '('
  box.value.setRangeText(name.insert, from, to + Number(hasBracket), 'end')
  emit('set', box.value.value)
  offer.value = undefined
}

function onKeydown(event: KeyboardEvent) {
  const { key, ctrlKey, shiftKey, isComposing } = event
  const names = offer.value?.offers
  const step = { ArrowDown: 1, ArrowUp: -1 }[key]
  if (isComposing) return
  if (key === ' ' && ctrlKey) suggest(true)
  else if (key === 'Enter' || (names && key === 'Tab' && !shiftKey)) take(names?.[active.value])
  else if (names && step) activate((active.value + step + names.length) % names.length)
  else if (names && key === 'Escape') offer.value = undefined
  else return void (/^(Arrow|Home|End)/.test(key) && (offer.value = undefined))
  event.preventDefault()
}
</script>

<template>
  <div class="formula" :class="{ code: !isPhrase }">
    <div class="input under" aria-hidden="true">
      <span>{{ stretches[0] }}</span><mark v-if="stretches[1]">{{ stretches[1] }}</mark
      ><span>{{ stretches[2] }}&#8203;</span>
    </div>
    <textarea
      ref="box"
      v-bind="$attrs"
      class="input"
      rows="1"
      aria-autocomplete="list"
      :aria-controls="offer && id"
      :aria-activedescendant="offer && `${id}-${active}`"
      :data-takes-escape="offer && ''"
      :spellcheck="isPhrase"
      :value="value"
      @input="type"
      @keydown="onKeydown"
      @click="offer = undefined"
      @blur="offer = undefined"
    />
    <ul v-if="offer" :id="id" class="panel" role="listbox" aria-label="Names" tabindex="-1" @mousedown.prevent>
      <li
        v-for="(name, index) in offer.offers"
        :id="`${id}-${index}`"
        :key="name.insert"
        class="row"
        role="option"
        :aria-selected="index === active"
        @click="take(name)"
      >
        <span class="mono">{{ name.label }}</span>
        <span class="help clip">{{ name.help }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.formula {
  position: relative;
}

.code .input {
  font: 13px/20px var(--font-mono);
  font-variant-ligatures: none;
}

/* The same text lies unseen under the box. It gives the box its height, and carries the underline. */
.under,
textarea.input {
  padding: calc(var(--control) / 2 - 11px) 9px;
  line-height: 20px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.under {
  height: auto;
  border-color: transparent;
  color: transparent;
}

textarea.input {
  position: absolute;
  inset: 0;
  overflow: hidden;
  height: 100%;
  background: none;
  resize: none;
}

mark {
  border-radius: 2px;
  background: var(--error-wash);
  color: transparent;
  text-decoration: underline wavy var(--error);
  text-decoration-skip-ink: none;
  text-underline-offset: 3px;
}

ul {
  position: absolute;
  z-index: 2;
  top: calc(100% + 3px);
  overflow: auto;
  width: min(100%, 380px);
  min-width: 220px;
  max-height: 168px;
  padding: 3px;
  box-shadow: var(--shadow);
}

li {
  justify-content: space-between;
  padding: 3px 7px;
  border-radius: 4px;
  cursor: pointer;
}

li:hover {
  background: var(--hover);
}

li > .mono {
  flex: none;
}

li[aria-selected='true'] {
  background: var(--selected);
}
</style>
