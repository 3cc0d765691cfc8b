<script setup lang="ts">
import { registryOf } from '@gearwright/core/library/library'
import { displayName } from '@gearwright/core/model/library'
import { computed, nextTick, ref } from 'vue'
import { COMMANDS } from '../../electron/api/commands'
import { useCommands } from '../commands/commands'
import { useListing } from '../device-list/listing'
import AppDialog from '../ui/AppDialog.vue'
import { readying, type PickerItem } from '../ui/picker'
import PickerList from '../ui/PickerList.vue'
import { finishInSlices, nextPaint } from '../ui/slices'
import { useWorkspace } from '../workspace/workspace'

interface Entry extends PickerItem {
  shortcut?: string
  run(): unknown
}

const emit = defineEmits<{ close: [] }>()
const commands = useCommands()
const workspace = useWorkspace()
const listing = useListing()
const query = ref('')

const commandEntries = COMMANDS.filter(({ id }) => id !== 'command-palette' && commands.isEnabled(id)).map(
  ({ id, label, menu, words }): Entry => ({
    key: id,
    label,
    group: menu,
    words,
    shortcut: commands.shortcut(id),
    run: () => commands.run(id),
  }),
)

function goToDevice(id: string) {
  listing.clearFilters()
  workspace.active?.selection.set([id])
  if (workspace.view === 'print') workspace.view = 'workshop'
}

const deviceEntries = computed(() => {
  const library = workspace.active?.library
  if (!library) return []
  const registry = registryOf(library)
  return library.blueprints.map((blueprint): Entry => ({
    key: `device/${blueprint.id}`,
    label: displayName(blueprint),
    help: `${registry.find(blueprint.rules)?.label ?? blueprint.rules} device`,
    run: () => goToDevice(blueprint.id),
  }))
})
void nextPaint().then(() => finishInSlices(readying(deviceEntries.value)))
const isSearching = computed(() => Boolean(query.value.trim()))
const entries = computed(() => (isSearching.value ? commandEntries.concat(deviceEntries.value) : commandEntries))

function run(entry: Entry) {
  emit('close')
  return nextTick(entry.run)
}
</script>

<template>
  <AppDialog title="Go to or do" :height="520" @close="emit('close')">
    <PickerList v-model:query="query" label="Type a command or a device’s name" :items="entries" @pick="run">
      <template #aside="{ item }"
        ><kbd v-if="item.shortcut" class="muted">{{ item.shortcut }}</kbd></template
      >
    </PickerList>
  </AppDialog>
</template>
