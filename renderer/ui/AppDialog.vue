<script setup lang="ts">
import { X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { nextTick, onBeforeUnmount, onMounted, ref, useId, useTemplateRef } from 'vue'
import IconButton from './IconButton.vue'
import { isEscapeOut, modals, noticesHeight, topLayer } from './modals'
import { gatherRefusals } from './refusals'
import { useRunningWork } from './running-work'

/** A modal dialog that is open for as long as it is mounted. With `height`, its body scrolls by itself. */
const { width = 560, height } = defineProps<{
  title: string
  width?: number
  height?: number
  cannotClose?: boolean
  /** Its changes apply at once, so its footer ends in a button that only closes it. */
  hasDone?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
const titleId = useId()
const keepButton = useTemplateRef('keepButton')
gatherRefusals()

const NO_WORK =
  '[type=search], [role=searchbox], [role=combobox], [type=checkbox], [type=radio], select, [data-edits-library] *, [data-keeps-text] *'
/** The boxes whose text would be lost with the dialog. */
const typedIn = new Set<HTMLInputElement>()
const isAsking = ref(false)

function noteTyping({ target }: Event) {
  const box = target as HTMLInputElement
  if (!box.matches(NO_WORK) && box.closest('dialog') === dialog.value) typedIn.add(box)
  isAsking.value = false
}

const typedWork = () => [...typedIn].filter((box) => box.isConnected && box.value.trim())

function carryOn() {
  isAsking.value = false
  typedWork().at(-1)?.focus()
}

function discard() {
  isAsking.value = false
  emit('close')
}

async function leave() {
  for (const { dialogs, cancel } of useRunningWork().stoppable()) if (dialogs.has(dialog.value)) cancel()
  if (!typedWork().length) return emit('close')
  isAsking.value = true
  await nextTick()
  keepButton.value?.focus()
}

// The key is taken here, since a browser closes a dialog on the second Escape whatever it is told.
useEventListener(
  'keydown',
  (event) => {
    if (!isEscapeOut(event) || topLayer.value !== dialog.value) return
    event.preventDefault()
    event.stopImmediatePropagation()
    return isAsking.value ? carryOn() : leave()
  },
  { capture: true },
)

onMounted(() => {
  if (!dialog.value) return
  dialog.value.showModal()
  modals.add(dialog.value)
})
// Closing before removal hands the focus back to where it was.
onBeforeUnmount(() => {
  if (!dialog.value) return
  modals.delete(dialog.value)
  dialog.value.close()
  // Chromium gives a box its focus back without its caret, and whatever is typed or scanned next goes nowhere.
  const box = document.activeElement
  if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) {
    box.blur()
    box.focus({ preventScroll: true })
  }
})
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    :style="{
      width: `${width}px`,
      height: height && `${height}px`,
      maxHeight: `calc(100vh - ${Math.max(48, 2 * noticesHeight + 8)}px)`,
    }"
    @cancel.self.prevent="leave"
    @input="noteTyping"
  >
    <h2 :id="titleId" class="clip">{{ title }}</h2>
    <div class="body" :class="height ? 'fixed' : 'scroll stack'"><slot /></div>
    <div v-if="isAsking" class="footer row">
      <p class="grow" role="alert">Close, and lose what you typed?</p>
      <button type="button" class="button" @click="discard">Discard</button>
      <button ref="keepButton" type="button" class="button primary" @click="carryOn">Keep editing</button>
    </div>
    <div v-else-if="$slots.footer" class="footer row">
      <slot name="footer" /><button v-if="hasDone" type="button" class="button primary" @click="emit('close')">
        Done
      </button>
    </div>
    <IconButton v-if="!cannotClose" class="close" label="Close" :icon="X" @click="leave" />
  </dialog>
</template>

<style scoped>
dialog {
  --control: 32px;
  flex-direction: column;
  overflow: hidden;
  max-width: calc(100vw - 48px);
  padding: 0;
  border: 1px solid var(--line);
  border-top: 4px solid var(--primary);
  border-radius: 10px;
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
}

dialog[open] {
  display: flex;
}

dialog::backdrop {
  background: #06122299;
}

h2 {
  flex: none;
  padding: 14px 56px 8px 20px;
  font: 700 24px/1.2 var(--font-display);
}

.body {
  flex: 1 1 auto;
  padding: 4px 20px 18px;
}

.fixed {
  display: flex;
  /* To measure its content would lay out every preview in it again, twice, at each change. */
  flex-basis: 0;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}

.footer {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
  background: var(--desk);
}

.close {
  position: absolute;
  top: 12px;
  right: 12px;
}
</style>
