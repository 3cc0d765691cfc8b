<script setup lang="ts">
import { InputError } from '@gearwright/core/input-error'
import { findCopy } from '@gearwright/core/ledger/copies'
import type { Library } from '@gearwright/core/library/library'
import { displayName, type Blueprint } from '@gearwright/core/model/library'
import type { Edition } from '@gearwright/core/print/pieces/edition'
import { assessFor } from '@gearwright/core/print/pieces/face'
import { sidesToMake } from '@gearwright/core/print/preview'
import type { Resources } from '@gearwright/core/print/resources/resources'
import type { Scene } from '@gearwright/core/print/scene/scene'
import { ChevronLeft, ChevronRight, Maximize2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { usePrintSettings } from '../output/print-settings'
import { useDialogs } from '../ui/dialogs'
import IconButton from '../ui/IconButton.vue'
import { useInTurn } from '../ui/use-in-turn'
import CopyImageButton from './CopyImageButton.vue'
import SceneView from './SceneView.vue'
import { useLaidOut } from './use-laid-out'

/** One device's card, sheet or tag, as the print settings would print it, a side at a time. */
const props = defineProps<{
  blueprint: Blueprint
  library: Library
  piece: 'cards' | 'sheets' | 'tags'
  edition: Edition
  serial?: string
}>()
const settings = usePrintSettings()
const dialogs = useDialogs()

const wanted = ref(0)
watch([() => props.blueprint.id, () => props.piece], () => (wanted.value = 0))

function layOut(resources: Resources): { sides: (() => Scene)[]; scene?: Scene; failure?: string } {
  const { blueprint, library, piece, edition, serial } = props
  try {
    const sides = sidesToMake(blueprint, library, { ...settings.optionsFor(piece), edition }, resources, serial)
    return { sides, scene: (sides[wanted.value] ?? sides.at(-1))?.() }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const isPriced = findCopy(library, serial) ?? assessFor(edition, blueprint, library).device
    return { sides: [], failure: isPriced ? error.message : 'The preview returns when the design can be priced.' }
  }
}
// The rest of a newly chosen device is shown first. From then on this follows each key at once.
const dueId = useInTurn(() => props.blueprint.id)
const laidOut = useLaidOut(layOut, () => dueId.value === props.blueprint.id)
const drawn = computed(() => laidOut.value ?? { sides: [] })
const count = computed(() => drawn.value.sides.length)
const index = computed(() => Math.min(wanted.value, count.value - 1))
const scene = computed(() => drawn.value.scene)
const turn = (step: number) => (wanted.value = (index.value + step + count.value) % count.value)

function enlarge() {
  const [first, ...others] = drawn.value.sides.map((make) => make())
  const title = displayName(props.blueprint)
  return first && dialogs.open(import('./EnlargedDialog.vue'), { title, sides: [first, ...others], first: index.value })
}
</script>

<template>
  <div class="preview">
    <template v-if="scene">
      <SceneView
        class="side"
        :scene="scene"
        :label="`Preview of ${displayName(blueprint)}`"
        data-preview
        @click="enlarge"
      />
      <div class="turn help">
        <CopyImageButton class="copy" :scene="() => scene!" />
        <template v-if="count > 1">
          <IconButton class="compact" label="Previous side" :icon="ChevronLeft" data-repeats @click="turn(-1)" />
          {{ index + 1 }} / {{ count }}
          <IconButton class="compact" label="Next side" :icon="ChevronRight" data-repeats @click="turn(1)" />
        </template>
        <IconButton class="enlarge compact" label="Enlarge" :icon="Maximize2" @click="enlarge" />
      </div>
    </template>
    <p v-else class="muted">{{ drawn.failure }}</p>
  </div>
</template>

<style scoped>
.preview {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.side {
  flex: 1;
  cursor: zoom-in;
  user-select: none;
}

p {
  margin: auto;
  text-align: center;
}

.turn {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 4px;
  height: 26px;
  margin: 2px 0 -8px;
}

.copy {
  position: absolute;
  left: 0;
}

.enlarge {
  position: absolute;
  right: 0;
}
</style>
