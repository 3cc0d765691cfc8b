import { defineStore } from 'pinia'
import { shallowRef, type Ref } from 'vue'
import { Gauge } from './gauge'
import { modals } from './modals'
import { Cancelled, useNotices } from './notices'

/** The progress of shorter work would only flash. */
export const LONG_MS = 300
const LINGER_MS = 600

export interface Job {
  /** "Change 200 copies" */
  label: string
  /** A sentence on how things stand once it is cancelled. */
  ifCancelled: string
  /** A dialog's own work ends with the dialog. */
  signal?: AbortSignal
  /** The library that it works on. */
  owner?: object
}

interface Running extends Job {
  id: number
  gauge: Gauge
  /** The bar of work that is `done` stays a moment, so that a late click on its Cancel meets nothing else. */
  stage: Ref<'unseen' | 'shown' | 'done'>
  /** Those that were open when it began. */
  dialogs: ReadonlySet<Element | null>
  cancel(): void
}

/** The work that the user is waiting for, so that each can show its progress and be cancelled. */
export const useRunningWork = defineStore('running-work', () => {
  const running = shallowRef<readonly Running[]>([])
  let lastId = 0

  /** `work` must throw the reason of its signal once that stops it. */
  function run<Result>(job: Job, work: (gauge: Gauge, stopping: AbortSignal) => Promise<Result>): Promise<Result> {
    const { label, ifCancelled, signal } = job
    const [id, gauge, stopping] = [++lastId, new Gauge(), new AbortController()]
    const stage: Running['stage'] = shallowRef('unseen')
    const cancel = () => stopping.abort(new Cancelled(`“${label}” was cancelled. ${ifCancelled}`))
    const remove = () => (running.value = running.value.filter((each) => each.id !== id))
    const ending = work(gauge, stopping.signal)
    const timer = setTimeout(() => {
      useNotices().clearNews()
      stage.value = 'shown'
    }, LONG_MS)
    signal?.addEventListener('abort', cancel)
    running.value = [...running.value, { ...job, id, gauge, stage, dialogs: new Set(modals), cancel }]
    return ending
      .then((result) => {
        if (stage.value === 'shown') stage.value = 'done'
        return result
      })
      .finally(() => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', cancel)
        if (stage.value === 'done') setTimeout(remove, LINGER_MS)
        else remove()
      })
  }

  /** What Escape may be meant for. Hard on the heels of a quick edit, it is meant for something else. */
  const stoppable = (): Running[] =>
    running.value.filter(({ stage, signal }) => stage.value === 'shown' || (stage.value === 'unseen' && signal))

  return { running, run, stoppable }
})
