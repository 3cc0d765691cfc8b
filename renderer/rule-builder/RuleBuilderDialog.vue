<script setup lang="ts">
import { devicesUnder } from '@gearwright/core/library/edits/rule-sets/apply'
import {
  draftOf,
  finished,
  hasDraft,
  ownRuleSetIds,
  storedWithId,
} from '@gearwright/core/library/edits/rule-sets/draft'
import type { OwnRuleSet } from '@gearwright/core/model/own-rule-set'
import type { RuleSetFault } from '@gearwright/core/rulesets/own/reading/faults'
import { Copy, Plus, Share2, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { useCommands } from '../commands/commands'
import { addDevices } from '../device-list/device-actions'
import { focusPath } from '../fields/form'
import ActionButton from '../ui/ActionButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useDialogs } from '../ui/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import { useNotices } from '../ui/notices'
import { useEditorPage } from '../workspace/editor-page'
import { newId } from '../workspace/new-id'
import { useInTurn } from '../ui/use-in-turn'
import type { OpenLibrary } from '../workspace/open-library'
import { BOXES, provideBuilder } from './draft/builder'
import DraftStatus from './DraftStatus.vue'
import { pageOf, PAGES } from './page-list'
import PageList from './PageList.vue'
import PagePane from './PagePane.vue'
import { askToDelete, discardDraft, nameOf, shareRuleSet, startRuleSet } from './rule-set-actions'
import SamplePane from './SamplePane.vue'
import StartPage from './StartPage.vue'
import { useApplying } from './use-applying'
import { useSample } from './use-sample'

const { open, startsNew } = defineProps<{ open: OpenLibrary; startsNew?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const ids = computed(() => ownRuleSetIds(open.library))
const wanted = ref(
  ids.value.find((each) => hasDraft(open.library, each)) ??
    ids.value.find((each) => devicesUnder(open.library, each).some(({ id }) => id === open.current?.id)),
)
/** A deletion or an undo may take away the one that was chosen. */
const id = computed(() => ids.value.find((each) => each === wanted.value) ?? ids.value.at(-1) ?? '')
const isStarting = ref(startsNew)
const showsStart = computed(() => isStarting.value || !ids.value.length)
const isEditable = computed(() => Boolean(draftOf(open.library, id.value)))
const isApplied = computed(() => Boolean(storedWithId(open.library, id.value)))
const page = shallowRef(PAGES[0])

const builder = provideBuilder(open, () => id.value)
const { sample, isStale } = useSample(open, builder)
// The whole dialog is too much for one frame.
const isSampleDue = useInTurn(() => true)
const { isDraft, errors, plan, isApplying, apply } = useApplying(open, builder, (applied) => (wanted.value = applied))

function choose(chosen: string) {
  wanted.value = chosen
  builder.sample.value = undefined
}

async function goTo({ path, from, to }: Pick<RuleSetFault, 'path' | 'from' | 'to'>) {
  page.value = pageOf(path)
  await builder.reveal(path.join('.'))
  focusPath(BOXES, path)
  const box = document.activeElement
  if (box instanceof HTMLTextAreaElement && from !== undefined) box.setSelectionRange(from, to ?? from)
}

function start(rules: OwnRuleSet) {
  choose(startRuleSet(open, rules))
  isStarting.value = false
  return goTo({ path: ['name'] })
}

// The button that was pressed has gone, and the keyboard must not be left nowhere.
watch([showsStart, isDraft, id], async () => {
  await nextTick()
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('[data-rule-builder] :is([autofocus], input:checked)')?.focus()
})

function close() {
  // Leaving a box finishes a key that was being typed.
  ;(document.activeElement as HTMLElement | null)?.blur()
  if (isDraft.value && !showsStart.value)
    useNotices().tell({
      text: `The draft of ${nameOf(open.library, id.value)} is saved, but not applied.`,
      actions: [{ label: 'Open it', run: () => useCommands().run('rule-sets') }],
    })
  emit('close')
}

async function makeDevice() {
  addDevices(open, [{ id: newId(), name: 'New device', rules: id.value, design: sample.value?.blueprint.design ?? {} }])
  useDialogs().closeAll()
  await useEditorPage().showDesign()
  document.querySelector<HTMLInputElement>('[data-device-name]')?.select()
}
</script>

<template>
  <AppDialog title="Your own rule sets" :width="1320" :height="820" data-edits-library data-rule-builder @close="close">
    <StartPage v-if="showsStart" @start="start" />
    <div v-else class="columns">
      <div class="side scroll">
        <select
          class="input"
          aria-label="Rule set"
          :value="id"
          @change="choose(($event.target as HTMLSelectElement).value)"
        >
          <option v-for="each in ids" :key="each" :value="each">{{ nameOf(open.library, each) }}</option>
        </select>
        <PageList v-if="isEditable" v-model="page" />
        <div class="actions">
          <button type="button" class="button quiet compact" @click="isStarting = true">
            <Plus aria-hidden="true" />New rule set
          </button>
          <button
            v-if="isEditable"
            type="button"
            class="button quiet compact"
            @click="start(finished(builder.rules.value))"
          >
            <Copy aria-hidden="true" />Duplicate
          </button>
          <button
            type="button"
            class="button quiet compact"
            :disabled="isDraft"
            :title="isDraft ? 'Apply the draft first' : 'Save these rules alone, for another GM to import'"
            @click="shareRuleSet(open, id)"
          >
            <Share2 aria-hidden="true" />Share…
          </button>
          <button type="button" class="button quiet compact" @click="askToDelete(open, id)">
            <Trash2 aria-hidden="true" />Delete
          </button>
        </div>
      </div>
      <template v-if="isEditable">
        <PagePane :key="`${id}/${page.title}`" :page="page" />
        <SamplePane v-if="isSampleDue" :sample="sample" :is-stale="isStale" @design="builder.sample.value = $event" />
      </template>
      <EmptyState
        v-else
        icon="broken-tablet"
        title="This one is malformed"
        text="It was written by hand in a shape that cannot be shown here. A device that uses it says which field to mend in the file."
      />
    </div>
    <template #footer>
      <button v-if="showsStart && ids.length" type="button" class="button" @click="isStarting = false">
        Back to {{ nameOf(open.library, id) }}
      </button>
      <DraftStatus v-if="!showsStart && isEditable" :errors="errors" :plan="plan" :is-draft="isDraft" @mend="goTo" />
      <button
        v-if="!showsStart && isDraft && isApplied"
        type="button"
        class="button quiet"
        @click="discardDraft(open, id)"
      >
        Discard the draft
      </button>
      <button type="button" class="button" @click="close">{{ isDraft || showsStart ? 'Close' : 'Done' }}</button>
      <ActionButton
        v-if="!showsStart && isEditable"
        :disabled="errors.length > 0"
        :aria-busy="isApplying"
        @click="isDraft ? apply() : makeDevice()"
      >
        {{ isDraft ? 'Apply' : 'Make a device' }}
      </ActionButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: 164px minmax(0, 1fr) clamp(280px, 26vw, 360px);
  gap: 18px;
}

.side {
  display: flex;
  flex-direction: column;
  gap: 10px;
  margin: -2px;
  padding: 2px;
}

.side > select {
  flex: none;
  font-weight: 600;
}

.actions {
  display: grid;
  justify-items: start;
  margin-top: auto;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
