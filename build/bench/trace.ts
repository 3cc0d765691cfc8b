import type { Page } from '@playwright/test'
import { writeFileSync } from 'node:fs'

export interface Task {
  ms: number
  /** The part of it in which the thread had a core. */
  busyMs: number
  thread: 'window' | 'main'
}

/** Its times are in microseconds. */
interface TraceEvent {
  name: string
  pid: number
  tid: number
  ts: number
  dur?: number
  tdur?: number
  args?: { name?: string }
}

const TASKS = ['disabled-by-default-devtools.timeline', 'blink.user_timing']
const PROFILE = ['devtools.timeline', 'v8.execute', 'disabled-by-default-v8.cpu_profiler']

/**
 * The longest task during `work`, on the window's own thread or on the main one, through which its keys come.
 * With a `profile`, the whole trace is saved there.
 */
export async function traced(page: Page, profile: string | undefined, work: () => Promise<void>): Promise<Task> {
  const session = await page.context().newCDPSession(page)
  const events: TraceEvent[] = []
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])))
  const ended = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve))
  const includedCategories = profile ? [...TASKS, ...PROFILE] : TASKS
  await session.send('Tracing.start', { traceConfig: { includedCategories, excludedCategories: ['*'] } })
  // Starting a profile is itself a long task. The mark also tells which thread is the window's.
  await page.evaluate(() => void performance.mark('work'))
  await work()
  await session.send('Tracing.end')
  await ended
  await session.detach()
  if (profile) writeFileSync(profile, JSON.stringify(events))

  const mark = events.find(({ name }) => name === 'work')
  function longestBeside(event: TraceEvent | undefined, thread: Task['thread']): Task {
    const [longest] = events
      .filter(({ name, pid, tid }) => name === 'RunTask' && pid === event?.pid && tid === event.tid)
      .filter(({ ts }) => mark && ts > mark.ts)
      .map(({ dur = 0, tdur = 0 }) => ({ ms: dur / 1000, busyMs: tdur / 1000, thread }))
      .sort((a, b) => b.ms - a.ms)
    if (!longest) throw new Error(`The trace has no task of the ${thread} thread.`)
    return longest
  }
  const naming = events.find(({ args }) => args?.name === 'CrBrowserMain')
  const [own, main] = [longestBeside(mark, 'window'), longestBeside(naming, 'main')]
  return main.ms > own.ms ? main : own
}
