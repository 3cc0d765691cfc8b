<script setup lang="ts">
import { formNamed, variantNamed } from '@gearwright/core/looks/names'
import type { ArtChoice } from '@gearwright/core/model/art'
import { computed } from 'vue'
import ArtThumb from '../pictures/ArtThumb.vue'
import EngravedThumb from '../pictures/EngravedThumb.vue'
import { useGrowingCount } from '../ui/use-in-turn'
import ArtTile from './ArtTile.vue'
import { formLabel, variantLabel } from './labels'
import TileGrid from './TileGrid.vue'
import type { Wardrobe } from './wardrobe'

const { wardrobe } = defineProps<{ wardrobe: Wardrobe }>()
const emit = defineEmits<{ choose: [choice: ArtChoice] }>()

const formCount = computed(() => wardrobe.forms.length)
const drawnCount = useGrowingCount(() => ({ length: formCount.value }), 12)
const shown = computed(() => wardrobe.art.machine)
const isUnchosen = computed(() => {
  const { form, variant, icon, picture } = wardrobe.choice
  return !form && !variant && !icon && !picture
})
/** Only what the GM has chosen is checked, so that what merely happens to be shown can be chosen too. */
const pinned = computed(() => {
  const form = formNamed(shown.value?.form)
  return form && { form: formNamed(wardrobe.choice.form), variant: variantNamed(form, wardrobe.choice.variant) }
})
const variants = computed(() => {
  const form = formNamed(shown.value?.form)
  return form ? wardrobe.variants(form) : []
})
</script>

<template>
  <div class="scroll grow">
    <TileGrid label="Forms" :plate="108">
      <ArtTile group="form" label="Chosen for me" :checked="isUnchosen" @choose="emit('choose', {})">
        <ArtThumb class="unframed" :art="wardrobe.unchosen" :size="108" />
      </ArtTile>
      <ArtTile
        v-for="machine in wardrobe.forms.slice(0, drawnCount)"
        :key="machine.form"
        group="form"
        :label="formLabel(machine)"
        :checked="machine.form === pinned?.form"
        @choose="emit('choose', { form: machine.form })"
      >
        <EngravedThumb :subject="machine" :size="100" />
      </ArtTile>
    </TileGrid>
  </div>
  <div class="variants">
    <h3 class="heading">Variants</h3>
    <TileGrid v-if="shown" label="Variants" :plate="88">
      <ArtTile
        v-for="(machine, place) in variants"
        :key="place"
        group="variant"
        :label="variantLabel(machine)"
        :checked="machine.variant === pinned?.variant"
        :note="!pinned?.variant && machine.variant === shown.variant ? 'Shown' : undefined"
        @choose="emit('choose', { form: machine.form, variant: String(machine.variant) })"
      >
        <EngravedThumb :subject="machine" :size="82" />
      </ArtTile>
    </TileGrid>
    <p v-else class="muted">
      It is shown as {{ wardrobe.art.picture ? 'a picture' : 'an icon' }}. Choose a form to draw it as a machine.
    </p>
  </div>
</template>

<style scoped>
.variants {
  flex: none;
  min-height: 140px;
}

.heading {
  margin-bottom: 4px;
}

.thumb.unframed {
  background: none;
}
</style>
