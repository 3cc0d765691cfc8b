<script setup lang="ts">
import { buildOfCopy, findCopy, isValid, recordsOf } from '@gearwright/core/ledger/copies'
import { assessCopy } from '@gearwright/core/ledger/device'
import { shownCopy } from '@gearwright/core/ledger/settle-copy'
import { stateOf } from '@gearwright/core/library/record/fold'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { displayName } from '@gearwright/core/model/library'
import { formatNumber } from '@gearwright/core/text/format'
import { Plus, ScanLine } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '../commands/commands'
import ClashList from '../copies/ClashList.vue'
import CopyLog from '../copies/CopyLog.vue'
import DeviceSecrets from '../copies/DeviceSecrets.vue'
import { showInLedger } from '../copies/ledger-query'
import { usePlayState } from '../copies/play-state'
import LibraryPane from '../device-list/LibraryPane.vue'
import PreviewBoard from '../preview/PreviewBoard.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useInTurn } from '../ui/use-in-turn'
import type { OpenLibrary } from '../workspace/open-library'
import CopyRecord from './CopyRecord.vue'
import CopyState from './CopyState.vue'
import CopyTiles from './CopyTiles.vue'
import ProcedureList from './ProcedureList.vue'

const { open } = defineProps<{ open: OpenLibrary }>()
const play = usePlayState()
const commands = useCommands()

const MOST_TILES = 60

const blueprint = computed(() => play.blueprintOn(open))
const records = computed(() => (blueprint.value ? recordsOf(open.library, blueprint.value.id) : []))
const wanted = computed(() => {
  const found = findCopy(open.library, play.serial)
  return found && isValid(found) && buildOfCopy(open.library, found)?.blueprint.id === blueprint.value?.id
    ? found
    : undefined
})
/** The first few and the chosen one, so that thousands cost no more. The Ledger has them all. */
const copies = computed(() => {
  const first: BuiltCopy[] = []
  for (const record of records.value) if (isValid(stateOf(record)) && first.push(stateOf(record)) === MOST_TILES) break
  if (wanted.value && !first.includes(wanted.value)) first.push(wanted.value)
  return first.map((each) => shownCopy(open.library, each))
})
const copy = computed(() => copies.value.find(({ serial }) => serial === wanted.value?.serial) ?? copies.value[0])
const assessment = computed(() =>
  copy.value ? assessCopy(open.library, copy.value) : blueprint.value && open.assess(blueprint.value),
)

// The whole view is too much for one frame.
const [areProceduresDue, isRecordDue] = [useInTurn(() => true), useInTurn(() => true)]
</script>

<template>
  <div class="play">
    <LibraryPane :open="open">
      <button type="button" class="button primary" @click="commands.run('view-desk')">
        <ScanLine aria-hidden="true" />Look up a serial
      </button>
    </LibraryPane>
    <template v-if="blueprint && assessment?.ruleSet && (assessment.device || copy)">
      <section class="scroll graph-paper bench stack" aria-label="At the table" data-edits-library>
        <h2>{{ displayName(blueprint) }}</h2>
        <p v-if="!open.current" class="callout">
          Its blueprint has been deleted. Its copies play on as they were built.
        </p>
        <div class="row">
          <h3 class="heading grow">Built copies</h3>
          <button
            v-if="records.length"
            type="button"
            class="link small"
            @click="showInLedger(open, { blueprintId: blueprint.id }, copy && [copy.serial])"
          >
            {{ formatNumber(records.length) }} in the Ledger
          </button>
          <button v-if="open.current" type="button" class="button compact" @click="play.addCopy(open, blueprint)">
            <Plus aria-hidden="true" />Add a finished copy
          </button>
        </div>
        <template v-if="copy">
          <CopyTiles :copies="copies" :chosen="copy" @choose="play.serial = $event" />
          <ClashList v-if="copy.clashes.length" :open="open" :copy="copy" />
          <CopyState :key="copy.serial" :open="open" :copy="copy" />
        </template>
        <p v-else class="muted">
          {{
            assessment.ruleSet.procedures.length
              ? 'None yet. Build one by the rules below, or add one that was bought or found.'
              : 'None yet. Add one to keep track of who has it.'
          }}
        </p>
        <DeviceSecrets :library="open.library" :assessment="assessment" />
        <ProcedureList
          v-if="areProceduresDue"
          :open="open"
          :blueprint="blueprint"
          :rule-set="assessment.ruleSet"
          :copy="copy"
        />
        <CopyRecord
          v-if="copy && isRecordDue"
          :key="copy.serial"
          :open="open"
          :rule-set="assessment.ruleSet"
          :copy="copy"
        />
      </section>
      <section class="record" aria-label="This copy" data-edits-library>
        <PreviewBoard :open="open" :blueprint="blueprint" :serial="copy?.serial" />
        <CopyLog v-if="copy && isRecordDue" :key="copy.serial" :open="open" :copy="copy" />
        <p v-else-if="!copy" class="muted no-log">Each built copy keeps a log here of what happens to it.</p>
      </section>
    </template>
    <div v-else class="rest graph-paper">
      <EmptyState
        icon="rolling-dices"
        :title="blueprint ? 'This design cannot be priced' : 'Pick a device'"
        :text="
          assessment?.problems[0]?.message ?? 'Then build it, use it, break it and mend it here, by its own rules.'
        "
      >
        <button type="button" class="button" @click="commands.run('view-workshop')">Go to the workshop</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.play {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / var(--list-width) minmax(0, 1fr) var(--preview-width);
  min-height: 0;
}

.bench {
  padding: 14px 22px 40px;
}

h2 {
  font: 700 30px/1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.record {
  display: grid;
  grid-template: minmax(0, 11fr) minmax(0, 9fr) / minmax(0, 1fr);
  border-left: 1px solid var(--line);
  background: var(--paper);
}

.no-log {
  padding: 16px;
}

.rest {
  display: flex;
  grid-column: span 2;
}
</style>
