<script setup lang="ts">
import { allStyles, defaultStyle, findStyle, styleOfTags } from '@gearwright/core/library/styles'
import type { Blueprint } from '@gearwright/core/model/library'
import { styleName } from '@gearwright/core/model/style'
import { Palette } from '@lucide/vue'
import { computed, useId } from 'vue'
import { usePrintSettings } from '../output/print-settings'
import { useDialogs } from '../ui/dialogs'
import IconButton from '../ui/IconButton.vue'
import { steady } from '../ui/steady'
import { setOnBlueprint } from '../workspace/blueprint-edits'
import type { OpenLibrary } from '../workspace/open-library'

const { open, blueprint } = defineProps<{ open: OpenLibrary; blueprint: Blueprint }>()
const dialogs = useDialogs()
const settings = usePrintSettings()
const id = useId()

const otherwise = computed(() => {
  const [tagged, usual] = [styleOfTags(open.library, blueprint), defaultStyle(open.library)]
  return tagged ? `By its tag: ${styleName(tagged)}` : usual ? `Default: ${styleName(usual)}` : 'Default'
})
const chosen = computed(() => findStyle(open.library, blueprint.style)?.id ?? '')
const styles = steady(() => allStyles(open.library).map((style) => ({ value: style.id, label: styleName(style) })))
const forced = computed(() => findStyle(open.library, settings.optionsFor('cards').style))

const choose = ({ target }: Event) =>
  setOnBlueprint(open, blueprint, ['style'], (target as HTMLSelectElement).value || undefined)
const manage = () => dialogs.open(import('../looks/StylesDialog.vue'), { open })
</script>

<template>
  <div class="field">
    <label class="label" :for="id">Print style</label>
    <div class="row">
      <select :id="id" v-memo="[chosen, otherwise, styles]" class="input" :value="chosen" @change="choose">
        <option value="">{{ otherwise }}</option>
        <option v-for="{ value, label } in styles" :key="value" :value="value">{{ label }}</option>
      </select>
      <IconButton label="Edit the styles" :icon="Palette" @click="manage" />
    </div>
    <p v-if="forced" class="help">The Print view is set to {{ styleName(forced) }} for every card.</p>
  </div>
</template>
