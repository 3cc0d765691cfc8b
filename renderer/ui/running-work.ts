import { defineStore } from 'pinia'
import { shallowRef, type Ref } from 'vue'
import { Gauge } from './gauge'
import { modals } from './modals'
import { Cancelled } from './notices'

/** The progress of shorter work would only flash. */
export const LONG_MS = 300

export interface Job {
  /** "Change 200 copies" */
  label: string
  /** A sentence on how things stand once it is cancelled. */
  ifCancelled: string
  /** Cancels it too. */
  signal?: AbortSignal
}

interface Running {
  id: number
  label: string
  gauge: Gauge
  isLong: Ref<boolean>
  /** Those that were open when it began. */
  dialogs: ReadonlySet<HTMLDialogElement>
  cancel(): void
}

/** The work that the user is waiting for, so that each can show its progress and be cancelled. */
export const useRunningWork = defineStore('running-work', () => {
  const running = shallowRef<readonly Running[]>([])
  let lastId = 0

  /** `work` must throw the reason of its signal once that stops it. */
  function run<Result>(
    { label, ifCancelled, signal }: Job,
    work: (gauge: Gauge, stopping: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const [id, gauge, isLong, stopping] = [++lastId, new Gauge(), shallowRef(false), new AbortController()]
    const cancel = () => stopping.abort(new Cancelled(`Cancelled: ${label}. ${ifCancelled}`))
    const ending = work(gauge, stopping.signal)
    const timer = setTimeout(() => (isLong.value = true), LONG_MS)
    signal?.addEventListener('abort', cancel)
    running.value = [...running.value, { id, label, gauge, isLong, dialogs: new Set(modals), cancel }]
    return ending.finally(() => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
      running.value = running.value.filter((each) => each.id !== id)
    })
  }

  return { running, run }
})
