import { actAtDesk, recordTag as tagChanges, scan, type DeskAction, type Renewal } from '@gearwright/core/ledger/desk'
import type { Change } from '@gearwright/core/library/edits/changes'
import { finish } from '@gearwright/core/long-work'
import type { Blueprint } from '@gearwright/core/model/library'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { stampNow } from '../copies/copy-edits'
import { useToday } from '../copies/use-today'
import { now, today } from '../ui/dates'
import { datingNow, type OpenLibrary } from '../workspace/open-library'
import { useWorkspace } from '../workspace/workspace'
import { openName } from './open-name'

/** Something done at the desk, with the way to take it back whatever has been done since. */
interface Done {
  id: number
  time: string
  serial: string
  text: string
  open: OpenLibrary
  undo: Change[]
  /** In place of `text`, until it is on a disk. */
  doubt?: string
}

interface Outcome {
  text: string
  isRefused?: true
  isWaiting?: true
}

const MOST_KEPT = 30
const RECORDING = 'Recording…'
const NOT_SAVED = 'Not saved'

export const useDesk = defineStore('desk', () => {
  const workspace = useWorkspace()
  const date = useToday()
  const typed = ref<string>()
  /** What every scan does. */
  const mode = ref<DeskAction | 'look'>('look')
  const renewal = shallowRef<Renewal>()
  const showsSecrets = ref(false)
  const outcome = shallowRef<Outcome>()
  const history = shallowRef<readonly Done[]>([])
  /** Tells one scan from the next, even of the same tag. */
  const scans = ref(0)
  let lastId = 0
  /** The action that was recorded last, and the ledger as it left it. */
  let latest: { serial: string; action: DeskAction; ledger: unknown } | undefined

  const libraries = computed(() => [
    ...new Set([...(workspace.active ? [workspace.active] : []), ...workspace.libraries]),
  ])
  const isWaiting = computed(() => libraries.value.some(({ isLoading }) => isLoading))
  const tag = computed(() => (typed.value === undefined ? undefined : scan(libraries.value, typed.value, date.value)))
  const done = computed(() => history.value.filter(({ open }) => workspace.libraries.includes(open)))

  /** Says that a thing is done only once it would outlast a crash. */
  async function confirm(open: OpenLibrary, result: Outcome): Promise<boolean> {
    const waiting = (outcome.value = { text: RECORDING, isWaiting: true })
    const isSafe = await open.secure()
    if (outcome.value === waiting) outcome.value = isSafe ? result : { text: NOT_SAVED, isRefused: true }
    return isSafe
  }

  function record(open: OpenLibrary, serial: string, result: Outcome, changes: Change[]): void {
    if (!changes.length) return void (outcome.value = result)
    const { text } = result
    open.edit(`${text}: ${serial}`, changes)
    const undo = open.history.next('undo')?.changes ?? []
    const step: Done = { id: ++lastId, time: now().slice(-5), serial, text, open, undo, doubt: RECORDING }
    history.value = [step, ...history.value].slice(0, MOST_KEPT)
    void confirm(open, result).then((isSafe) => {
      const doubt = isSafe ? undefined : `${NOT_SAVED}: ${text}`
      history.value = history.value.map((each) => (each === step ? { ...step, doubt } : each))
    })
  }

  function act(action: DeskAction): void {
    date.value = today()
    if (!tag.value) return
    if (!('copy' in tag.value)) return void (outcome.value = { text: 'Nothing was recorded', isRefused: true })
    const {
      serial,
      holders: [open],
    } = tag.value
    const result = actAtDesk(open.library, serial, action, { today: date.value, renewal: renewal.value }, stampNow())
    // A scanner that fires twice, or a key that is pressed twice.
    const isRepeat = latest?.serial === serial && latest.action === action && latest.ledger === open.library.ledger
    record(open, serial, result, result.isRestated && isRepeat ? [] : result.changes)
    latest = { serial, action, ledger: open.library.ledger }
  }

  /** The next player must not see the last one's secrets. */
  function look(text: string): void {
    date.value = today()
    typed.value = text
    scans.value++
    showsSecrets.value = false
    outcome.value = undefined
  }

  function recordTag(open: OpenLibrary, blueprint: Blueprint, serial: string): void {
    const text = `Recorded as ${openName(blueprint, open.library)}`
    record(open, serial, { text }, tagChanges(open.library, blueprint, serial, stampNow()))
  }

  function takeBack(step = done.value[0]): void {
    if (!step) return
    const { open, serial, text, undo } = step
    open.edit(`Take back: ${serial}`, finish(datingNow(undo)))
    history.value = history.value.filter(({ id }) => id !== step.id)
    look(serial)
    void confirm(open, { text: `Taken back: ${text}` })
  }

  return {
    libraries,
    isWaiting,
    typed,
    tag,
    scans,
    mode,
    renewal,
    showsSecrets,
    outcome,
    done,
    look,
    act,
    recordTag,
    takeBack,
  }
})
