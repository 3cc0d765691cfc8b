<script setup lang="ts">
import { defineAsyncComponent, watchEffect, type Component } from 'vue'
import { useCommands } from '../commands/commands'
import { onCommand } from '../host/shortcuts'
import ExportProgress from '../output/ExportProgress.vue'
import { useDialogs } from '../ui/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import { noticesHeight } from '../ui/modals'
import NoticeStack from '../ui/NoticeStack.vue'
import WorkProgress from '../ui/WorkProgress.vue'
import WorkshopView from '../workshop/WorkshopView.vue'
import { useWorkspace, type View } from '../workspace/workspace'
import { createActions } from './actions'
import DisconnectedDialog from './DisconnectedDialog.vue'
import DropZone from './DropZone.vue'
import LibraryBanners from './LibraryBanners.vue'
import TopBar from './TopBar.vue'
import WelcomeBanner from './WelcomeBanner.vue'

const VIEWS: Record<View, Component> = {
  workshop: WorkshopView,
  table: defineAsyncComponent(() => import('../library/TableView.vue')),
  play: defineAsyncComponent(() => import('../play/PlayView.vue')),
  ledger: defineAsyncComponent(() => import('../ledger/LedgerView.vue')),
  desk: defineAsyncComponent(() => import('../desk/DeskView.vue')),
  print: defineAsyncComponent(() => import('../print/PrintView.vue')),
}

const workspace = useWorkspace()
const commands = useCommands()
const dialogs = useDialogs()

commands.register(createActions())
onCommand(commands.runFromKeys)
watchEffect(() => (document.title = [workspace.active?.library.name, 'Gearwright'].filter(Boolean).join(' · ')))
</script>

<template>
  <TopBar />
  <main :style="{ height: `calc(100% - 50px - ${noticesHeight}px)` }">
    <LibraryBanners />
    <WelcomeBanner v-if="workspace.startup?.firstStart && workspace.active" />
    <component
      :is="VIEWS[workspace.view]"
      v-if="workspace.active"
      :key="`${workspace.view}/${workspace.active.handle}`"
      :open="workspace.active"
    />
    <EmptyState
      v-else
      icon="bookshelf"
      title="No library is open"
      text="A library is one file that holds your devices."
    >
      <button
        v-for="id in ['new-library', 'open-library', 'open-starter'] as const"
        :key="id"
        type="button"
        class="button"
        @click="commands.run(id)"
      >
        {{ commands.label(id) }}
      </button>
    </EmptyState>
  </main>
  <component
    :is="component"
    v-for="{ id, component, props } in dialogs.stack"
    :key="id"
    v-bind="props"
    @close="dialogs.close(id)"
  />
  <DisconnectedDialog v-if="workspace.disconnection" :reason="workspace.disconnection" />
  <NoticeStack><ExportProgress /><WorkProgress /></NoticeStack>
  <DropZone />
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
}
</style>
