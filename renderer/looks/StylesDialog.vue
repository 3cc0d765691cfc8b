<script setup lang="ts">
import { allStyles, chosenStyle, defaultStyle } from '@gearwright/core/library/styles'
import { LIMITS } from '@gearwright/core/limits'
import { memoByIdentity } from '@gearwright/core/memo'
import { displayName } from '@gearwright/core/model/library'
import { styleName, type Style } from '@gearwright/core/model/style'
import { themeOf } from '@gearwright/core/print/pieces/themes'
import { computed, nextTick, ref, useId } from 'vue'
import { listSome } from '../device-list/dependents'
import AppDialog from '../ui/AppDialog.vue'
import { useDialogs } from '../ui/dialogs'
import MasterDetail from '../ui/MasterDetail.vue'
import { newId } from '../workspace/new-id'
import { useInTurn } from '../ui/use-in-turn'
import type { OpenLibrary } from '../workspace/open-library'
import { addCopy, removeStyle, setDefault } from './style-edits'
import StyleForm from './StyleForm.vue'
import StylePreview from './StylePreview.vue'

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()
const nameId = useId()

const styles = computed(() => allStyles(open.library))
const usual = computed(() => defaultStyle(open.library))
const wanted = ref(((open.current && chosenStyle(open.library, open.current)) ?? usual.value)?.id)
/** An undo may take away the one that was chosen. */
const look = computed(() => styles.value.find(({ id }) => id === wanted.value) ?? (styles.value[0] as Style))
const isOwn = (style: Style) => open.library.styles?.includes(style) ?? false

const items = computed(() =>
  styles.value.map((style) => ({
    key: style.id,
    label: styleName(style),
    group: isOwn(style) ? 'This library’s' : 'Built in',
    help: [style === usual.value ? 'Default' : [], style.tags ?? []].flat().join(' · '),
  })),
)
// To make every theme takes a frame.
const areSwatchesDue = useInTurn(() => true)
const swatchOf = memoByIdentity((style: Style) => {
  const { frame, trim, plate, ground, accent } = themeOf(style, {})
  const stops = [frame, trim, plate.ground, ground, accent].map(
    (colour, at) => `${colour} ${at * 20}% ${at * 20 + 20}%`,
  )
  return { background: `linear-gradient(to right, ${stops.join()})` }
})

async function copy() {
  const id = newId()
  open.edit('Add a style', [addCopy(open.library, look.value, id)])
  wanted.value = id
  await nextTick()
  const name = document.getElementById(nameId) as HTMLInputElement | null
  name?.focus()
  name?.select()
}

function askToRemove() {
  const style = look.value
  const run = () => open.editBeforeNextInput('Delete a style', removeStyle(open.library, style))
  const users = open.library.blueprints.filter(
    (blueprint) => (chosenStyle(open.library, blueprint) ?? usual.value) === style,
  )
  if (!users.length) return run()
  return useDialogs().open(import('../ui/QuestionDialog.vue'), {
    title: `Delete ${styleName(style)}?`,
    text: `It is the style of ${listSome(users.map(displayName))}. Each will print as if it had never been chosen.`,
    answers: [{ label: 'Delete the style', run }],
  })
}

const makeDefault = ({ target }: Event) =>
  open.edit('Change the default style', [
    setDefault(open.library, (target as HTMLInputElement).checked ? look.value.id : undefined),
  ])
</script>

<template>
  <AppDialog has-done title="Styles" :width="1240" :height="780" data-edits-library @close="emit('close')">
    <div class="columns">
      <MasterDetail :model-value="look.id" label="Styles" :items="items" @update:model-value="wanted = $event">
        <template #more="{ index }"
          ><span class="swatch" :style="areSwatchesDue && swatchOf(styles[index] ?? look)"
        /></template>
        <label class="row">
          <input type="checkbox" :checked="look === usual" @change="makeDefault" />
          The library’s default style
        </label>
        <StyleForm v-if="isOwn(look)" :open="open" :look="look" :name-id="nameId" />
        <p v-else class="muted">
          {{ look.name }} is built in. Copy it to change its colours, fonts, frame or back, or to give it to every
          device with a tag.
        </p>
        <div class="row" :class="{ last: isOwn(look) }">
          <button
            type="button"
            class="button"
            :disabled="(open.library.styles?.length ?? 0) >= LIMITS.styles"
            @click="copy"
          >
            Copy and edit
          </button>
          <button v-if="isOwn(look)" type="button" class="button" @click="askToRemove">Delete style</button>
        </div>
      </MasterDetail>
      <StylePreview :library="open.library" :blueprint="open.current" :style-id="look.id" />
    </div>
    <template #footer>
      <p class="grow help">A device prints in its own style, or else in that of a tag, or else in the default.</p>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
}

.columns .master-detail {
  grid-template-columns: 170px minmax(0, 1fr);
}

.swatch {
  display: block;
  height: 8px;
  margin: 2px 0;
  border: 1px solid var(--line);
  border-radius: 3px;
}
</style>
