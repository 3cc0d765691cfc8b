import { InputError } from '@gearwright/core/input-error'
import type { FromWorker, Job, JobResult, ToWorker } from './job'
import { joinParts, sendInParts, type Part } from './parts'

/** How long a cancelled worker has to tidy up. */
const GRACE = 2000

export interface WorkerProcess {
  postMessage(part: Part): void
  on(event: 'message', listener: (part: Part) => void): unknown
  on(event: 'exit', listener: () => void): unknown
  kill(): unknown
}

export interface JobControls {
  onProgress?(done: number, total: number): void
  signal?: AbortSignal
}

/** Runs one job in a fresh worker, so that a crash or a leak ends with it. Settles once the worker has gone. */
export function runJob<Given extends Job>(
  worker: WorkerProcess,
  job: Given,
  { onProgress, signal }: JobControls = {},
): Promise<JobResult<Given>> {
  return new Promise((resolve, reject) => {
    let outcome: FromWorker | undefined
    let deadline: NodeJS.Timeout | undefined
    const post = sendInParts<ToWorker>((part) => worker.postMessage(part))
    const cancel = () => {
      post({ kind: 'cancel' })
      deadline = setTimeout(() => worker.kill(), GRACE)
    }
    function receive(message: FromWorker) {
      if (message.kind === 'progress') return onProgress?.(message.done, message.total)
      outcome = message
      worker.kill()
    }
    worker.on('message', joinParts(receive))
    worker.on('exit', () => {
      clearTimeout(deadline)
      signal?.removeEventListener('abort', cancel)
      if (outcome?.kind === 'done') resolve(outcome.result as JobResult<Given>)
      else if (outcome?.kind === 'failed') reject(new (outcome.isInputError ? InputError : Error)(outcome.message))
      else reject(new InputError('The work stopped unexpectedly. Your library is unharmed, so try again.'))
    })
    post(job)
    signal?.addEventListener('abort', cancel)
  })
}
