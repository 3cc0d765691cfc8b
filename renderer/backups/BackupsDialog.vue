<script setup lang="ts">
import { lookPictures } from '@gearwright/core/library/styles'
import { restoreNeeds, restoreSetting } from '@gearwright/core/exchange/restore'
import type { Change } from '@gearwright/core/library/edits/changes'
import { diffing } from '@gearwright/core/library/edits/diff'
import { differencesOf } from '@gearwright/core/library/edits/differences'
import type { Library } from '@gearwright/core/library/library'
import { flatMapping } from '@gearwright/core/long-work'
import { formatNumber, listWords } from '@gearwright/core/text/format'
import { computed, ref, shallowRef, watch } from 'vue'
import type { BackupInfo, BackupMark } from '../../electron/api/results'
import { listSome } from '../device-list/dependents'
import { call } from '../host/bridge'
import { readBackup } from '../host/read-libraries'
import AppDialog from '../ui/AppDialog.vue'
import { formatDateTime } from '../ui/dates'
import EmptyState from '../ui/EmptyState.vue'
import { Gauge } from '../ui/gauge'
import MasterDetail from '../ui/MasterDetail.vue'
import { useNotices } from '../ui/notices'
import { nextPaint } from '../ui/slices'
import { useAttempt } from '../ui/use-attempt'
import { useGrowingCount } from '../ui/use-in-turn'
import { useLatest } from '../ui/use-latest'
import WorkingNote from '../ui/WorkingNote.vue'
import type { OpenLibrary } from '../workspace/open-library'

const MOST_LISTED = 200
/** In the order in which one is chosen to describe a backup. */
const MARK_NAMES: [BackupMark, string][] = [
  ['taken-back', 'Before an edit was taken back'],
  ['old-format', 'Last in the older format'],
  ['outside', 'Changed elsewhere'],
  ['opened', 'As opened'],
]
/** A change leads from the library to the backup, so what it adds has been deleted since. */
const SINCE = { added: 'Deleted since', changed: 'Changed since', deleted: 'Added since' }

const { open } = defineProps<{ open: OpenLibrary }>()
const emit = defineEmits<{ close: [] }>()
const { failure, attempt, isBusy } = useAttempt()

const backups = shallowRef<BackupInfo[]>()
const chosen = ref<string>()
const backup = shallowRef<Library>()
const gauge = new Gauge()

void attempt(async () => {
  backups.value = await call('listBackups', { handle: open.handle })
  chosen.value = backups.value[0]?.id
})
watch(chosen, (id, _, onCleanup) => {
  const reading = new AbortController()
  onCleanup(() => reading.abort())
  backup.value = undefined
  gauge.show(0)
  failure.value = undefined
  if (id === undefined) return
  readBackup(open.handle, id, { signal: reading.signal, onProgress: (share) => gauge.show(share) }).then(
    (library) => (backup.value = library),
    (error: Error) => reading.signal.aborted || (failure.value = error.message),
  )
})

const items = computed(() =>
  (backups.value ?? []).map(({ id, savedAt, blueprints, marks, summary }) => ({
    key: id,
    label: formatDateTime(savedAt),
    help: formatNumber(blueprints, ['device', 'devices']),
    mark: MARK_NAMES.find(([mark]) => marks.includes(mark))?.[1],
    summary,
  })),
)
const latest = useLatest(
  () => [open.library, backup.value],
  function* () {
    const [{ library }, old] = [open, backup.value]
    if (!old) return undefined
    // To restore is a new edit, which a merge must not take for an old one.
    const changes = yield* diffing(library, { ...old, lineage: library.lineage })
    return { library, old, changes, differences: yield* flatMapping(changes, (each) => differencesOf(library, [each])) }
  },
)
const compared = computed(() => (latest.value?.old === backup.value ? latest.value : undefined))
const differences = computed(() => compared.value?.differences ?? [])
const isCompared = computed(() => Boolean(compared.value))
/** Only another backup starts it again, so that restoring one row leaves the list where it is. */
const drawnCount = useGrowingCount(() => ({ length: isCompared.value ? MOST_LISTED : 0 }), MOST_LISTED / 10)
/** While the list catches up with an edit, there is nothing to restore from. */
const changes = computed(() => (compared.value?.library === open.library ? compared.value.changes : []))

const saveCopy = (id: string) =>
  attempt(async () => {
    const place = await call('saveBackupAs', { handle: open.handle, id })
    if (place) useNotices().tell({ text: `Saved the backup as ${place.fileName}.` })
  })

function restoreOne(change: Change) {
  const pictures = change.op === 'set' ? lookPictures({ [change.key]: change.value }) : []
  const { changes: restoring, kept } = restoreSetting(open.library, change)
  open.edit('Restore from a backup', [
    ...changes.value.filter((each) => each.op === 'picture' && pictures.includes(each.id)),
    ...(change.op === 'put' && backup.value ? restoreNeeds(open.library, backup.value, change.blueprint.id) : []),
    ...restoring,
  ])
  if (kept.length) useNotices().tell({ text: `Kept what the backup lacks and your devices use: ${listSome(kept)}.` })
}

const restoreAll = () =>
  attempt(async (closing) => {
    await open.editInSlices('Restore a backup', changes.value, { signal: closing })
    // The new list has a frame to itself, before the dialog closes.
    await nextPaint()
    if (!open.current) open.selection.set(open.library.blueprints.slice(0, 1).map(({ id }) => id))
    emit('close')
  })
</script>

<template>
  <AppDialog title="Backups" :width="820" :height="560" data-edits-library @close="emit('close')">
    <p v-if="failure" class="callout error" role="alert">{{ failure }}</p>
    <MasterDetail v-if="items.length" v-model="chosen" label="Backups" :items="items">
      <template #more="{ index }">
        <span v-if="items[index]?.mark" class="help mark">{{ items[index].mark }}</span>
        <span v-if="items[index]?.summary" class="help summary">{{ items[index].summary }}</span>
      </template>
      <template v-if="!compared">
        <WorkingNote v-if="!failure" text="Reading the backup…" :gauge="gauge" />
      </template>
      <p v-else-if="!differences.length" class="muted">This backup is the same as the library is now.</p>
      <table v-else class="data-table" aria-label="Differences">
        <tbody>
          <tr v-for="({ name, kind, fields, change }, index) in differences.slice(0, drawnCount)" :key="index">
            <th scope="row">{{ name }}</th>
            <td class="muted">{{ SINCE[kind] }}{{ fields.length ? `: ${listWords(fields)}` : '' }}</td>
            <td>
              <button
                v-if="kind !== 'deleted'"
                type="button"
                class="button compact"
                :aria-label="`Restore ${name}`"
                :disabled="!changes.length"
                @click="restoreOne(change)"
              >
                Restore
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="differences.length > MOST_LISTED" class="help">
        And {{ formatNumber(differences.length - MOST_LISTED) }} more.
      </p>
    </MasterDetail>
    <EmptyState
      v-else-if="backups"
      icon="backward-time"
      title="No backups yet"
      text="Gearwright makes them by itself as you work on this library. Come back after some edits."
    />
    <template #footer>
      <p class="grow help">Restoring can be undone.</p>
      <button v-if="chosen" type="button" class="button" @click="saveCopy(chosen)">Save as a file…</button>
      <button type="button" class="button" @click="emit('close')">{{ isBusy && backup ? 'Cancel' : 'Done' }}</button>
      <button type="button" class="button primary" :disabled="!changes.length || isBusy" @click="restoreAll">
        Restore the whole backup
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.mark {
  display: block;
  font-weight: 600;
}

.summary {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

th {
  overflow-wrap: anywhere;
}

td:last-child {
  text-align: right;
}
</style>
