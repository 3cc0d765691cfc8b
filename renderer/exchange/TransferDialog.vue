<script setup lang="ts">
import { sharing } from '@gearwright/core/exchange/share'
import { displayName } from '@gearwright/core/model/library'
import { computed, ref } from 'vue'
import { useCommands } from '../commands/commands'
import { dependentsOf, listSome, unneeded } from '../device-list/dependents'
import { describeDevices, removeDevices } from '../device-list/device-actions'
import AppDialog from '../ui/AppDialog.vue'
import { useDialogs } from '../ui/dialogs'
import RadioList from '../ui/RadioList.vue'
import { finishInSlices } from '../ui/slices'
import { useAttempt } from '../ui/use-attempt'
import WorkingNote from '../ui/WorkingNote.vue'
import { inBoth, joinAsMove } from '../workspace/moves'
import type { OpenLibrary } from '../workspace/open-library'
import { useWorkspace } from '../workspace/workspace'

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()
const workspace = useWorkspace()
const dialogs = useDialogs()
const commands = useCommands()

const { selected } = open
const dependents = dependentsOf(open.library, selected)
const takesDependents = ref(false)
const others = computed(() => workspace.libraries.filter((each) => each !== open))
const chosen = ref<string>()
const target = computed(() => others.value.find(({ handle }) => handle === chosen.value) ?? others.value[0])

const { attempt, failure, isBusy } = useAttempt()
const transfer = (action: 'Copy' | 'Move') => attempt((closing) => preview(action, closing))

async function preview(action: 'Copy' | 'Move', closing: AbortSignal) {
  const into = target.value
  if (!into) return
  await into.loaded
  const picked = takesDependents.value ? [...selected, ...dependents] : selected
  const what = describeDevices(picked)
  const stepBefore = into.history.next('undo')
  const ids = picked.map(({ id }) => id)
  // Only what has arrived, and has not changed here since and is not needed here, leaves this library.
  const onImported = async (arrived: ReadonlySet<string>) => {
    const unchanged = picked.filter((blueprint) => arrived.has(blueprint.id) && open.find(blueprint.id) === blueprint)
    const moved = unneeded(open.library, unchanged)
    if (action !== 'Move' || !moved.length) return
    await removeDevices(open, moved, `Move ${what} to ${into.library.name}`, inBoth(what, open, into))
    if (into.history.next('undo') !== stepBefore) joinAsMove(open, into, describeDevices(moved))
  }
  const theirs = await finishInSlices(sharing(open.library, ids, 'gm'), closing)
  emit('close')
  await dialogs.open(import('./ImportDialog.vue'), {
    open: into,
    title: `${action} ${what}`,
    theirs,
    action,
    onImported,
  })
}
</script>

<template>
  <AppDialog :title="`Copy or move ${describeDevices(selected)}`" :width="520" @close="emit('close')">
    <RadioList
      v-if="target"
      label="To"
      :options="
        others.map(({ handle, library, place }) => ({ value: handle, label: library.name, help: place.fileName }))
      "
      :model-value="target.handle"
      @update:model-value="chosen = $event"
    />
    <p v-else>No other library is open yet.</p>
    <div class="row">
      <button
        v-for="id in ['open-library', 'new-library'] as const"
        :key="id"
        type="button"
        class="button compact"
        @click="commands.run(id)"
      >
        {{ commands.label(id) }}
      </button>
    </div>
    <div v-if="dependents.length" class="callout warning">
      <div class="stack">
        <p>Needed by {{ listSome(dependents.map(displayName)) }}. A move leaves a copy of what is still needed here.</p>
        <label class="row"><input v-model="takesDependents" type="checkbox" />Take those devices along</label>
      </div>
    </div>
    <template #footer>
      <p v-if="failure" class="callout error grow" role="alert">{{ failure }}</p>
      <WorkingNote v-else-if="isBusy" class="grow" text="Gathering…" />
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button type="button" class="button" :disabled="!target || isBusy" @click="transfer('Move')">Move…</button>
      <button type="button" class="button primary" :disabled="!target || isBusy" @click="transfer('Copy')">
        Copy…
      </button>
    </template>
  </AppDialog>
</template>
