import { finish, type LongWork } from '@gearwright/core/long-work'
import { shallowReactive } from 'vue'
import type { Gauge } from '../ui/gauge'
import { useRunningWork, type Job } from '../ui/running-work'
import { finishSoon, nextTask } from '../ui/slices'

export type EditJob = Job & { isPressing?: boolean }

/** The large edits, undos and redos that are being worked out. None changes anything until its last moment. */
const running = shallowReactive(new Set<Promise<void>>())

/** The work of those that the user takes for made already. */
const pressing = new Set<LongWork<void>>()

export const isEditRunning = (): boolean => running.size > 0

export function runEdit(job: EditJob, work: (gauge: Gauge) => LongWork<void>): Promise<void> {
  const ending = useRunningWork().run(job, (gauge, stopping) => {
    const steps = work(gauge)
    if (job.isPressing) pressing.add(steps)
    return finishSoon(steps, stopping).finally(() => pressing.delete(steps))
  })
  running.add(ending)
  return ending.finally(() => running.delete(ending))
}

/** For just before a key or a click is handled, since that may build on them. */
export const finishPressingEdits = (): void => pressing.forEach(finish)

/** Runs `next` once no edit is running, and tells it whether all those that it waited for were made. */
export async function afterEdits(next: (areMade: boolean) => unknown): Promise<void> {
  let areMade = true
  while (isEditRunning()) {
    const endings = await Promise.allSettled(running)
    areMade &&= endings.every(({ status }) => status === 'fulfilled')
    // Whoever asked for it has its last word first.
    await nextTask()
  }
  await next(areMade)
}
