<script setup lang="ts">
import { searchIcons } from '@gearwright/core/drawing/choosing/icon-search'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, ref, watch } from 'vue'
import { resources } from '../host/resources'
import GameIcon from '../ui/GameIcon.vue'
import SearchBox from '../ui/SearchBox.vue'
import { useGrowingCount } from '../ui/use-in-turn'
import ArtTile from './ArtTile.vue'
import TileGrid from './TileGrid.vue'

const BATCH = 96
/** What is shown before anything is typed. */
const MACHINERY =
  /(^|-)(gears?|cogs?|robot|mech|steam|clockwork|cannon|lantern|engine|tesla|drill|goggles|zeppelin|compass|gun|turret|machine|submarine|clock)(-|$)/

defineProps<{ chosen?: string }>()
const emit = defineEmits<{ choose: [icon: string] }>()

const names = computed(() => resources.value?.icons.names ?? new Set<string>())
const search = ref('')
const shownCount = ref(BATCH)
watch(search, () => (shownCount.value = BATCH))

const found = computed(() =>
  search.value.trim()
    ? searchIcons(search.value, names.value)
    : [...names.value].filter((name) => MACHINERY.test(name)),
)
// Each icon may be in a file of its own.
const drawnCount = useGrowingCount(() => found.value.slice(0, BATCH), BATCH / 8)
</script>

<template>
  <SearchBox v-model="search" :label="`Search ${formatNumber(names.size)} icons`" />
  <div v-if="found.length" class="scroll">
    <TileGrid label="Icons" :plate="58">
      <ArtTile
        v-for="name in found.slice(0, shownCount - BATCH + drawnCount)"
        :key="name"
        group="icon"
        bare
        :label="name.replaceAll('-', ' ')"
        :checked="name === chosen"
        @choose="emit('choose', name)"
      >
        <GameIcon :name="name" :size="46" />
      </ArtTile>
    </TileGrid>
    <button v-if="found.length > shownCount" type="button" class="button more" @click="shownCount += BATCH">
      Show more
    </button>
  </div>
  <p v-else class="muted" role="status">No icon answers to that. Try one plain English word, such as “lamp”.</p>
</template>

<style scoped>
.more {
  width: 100%;
  margin-top: 8px;
}
</style>
