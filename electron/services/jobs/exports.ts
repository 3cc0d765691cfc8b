import { InputError } from '@gearwright/core/input-error'
import type { PrintOptions } from '@gearwright/core/print/pieces/options'
import type { Emit } from '../../api/contract'
import type { ExportFormatId } from '../../api/formats'
import type { ExportOutcome } from '../../api/results'
import { removeDeadDrafts } from '../files/drafts'
import { placeOf } from '../storage/folders'
import type { Job } from './job'
import { runJob, type WorkerProcess } from './run-job'
import { saveTags, type Recorder } from './save-tags'

type WritingJob = Extract<Job, { path: string }>

const DESIGN_PIECES: readonly PrintOptions['piece'][] = ['cards', 'mishap-cards', 'sheets', 'calibration']
const DESIGN_FORMATS: readonly ExportFormatId[] = [
  'markdown',
  'png',
  'tabletop',
  'drawing-svg',
  'drawing-png',
  'rpg-cards',
  'foundry',
]

/** A ledger can be most of a library, and sending it to a worker holds this process up. */
function withoutIdleLedger(job: WritingJob): WritingJob {
  const showsOnlyDesigns =
    job.kind === 'pdf'
      ? DESIGN_PIECES.includes(job.options.piece) && !job.items.some(({ serials }) => serials)
      : DESIGN_FORMATS.includes(job.format) && !job.serials
  return showsOnlyDesigns ? { ...job, library: { ...job.library, ledger: undefined } } : job
}

/** The exports of this run: those under way, and the files that the finished ones wrote. */
export class Exports {
  readonly #running = new Map<string, { controller: AbortController; writing?: Promise<unknown> }>()
  readonly #written = new Set<string>()

  constructor(
    private readonly startWorker: () => WorkerProcess,
    private readonly emit: Emit,
  ) {}

  /** `prepare` asks the user where to save, and gives nothing if they cancel. Tags come with a way to `record` them. */
  async run(id: string, prepare: () => Promise<WritingJob | undefined>, record?: Recorder): Promise<ExportOutcome> {
    const controller = new AbortController()
    this.#running.set(id, { controller })
    try {
      const job = await prepare()
      if (!job || controller.signal.aborted) return { status: 'cancelled' }
      const writing = this.#write(id, job, controller.signal, record)
      this.#running.set(id, { controller, writing })
      return await writing
    } finally {
      this.#running.delete(id)
    }
  }

  cancel(id: string): void {
    this.#running.get(id)?.controller.abort()
  }

  async cancelAll(): Promise<void> {
    const running = [...this.#running.values()]
    for (const { controller } of running) controller.abort()
    await Promise.allSettled(running.map(({ writing }) => writing))
  }

  /** The window may open only what it exported. */
  written(path: string): string {
    if (!this.#written.has(path)) throw new InputError('That file was not exported in this run.')
    return path
  }

  async #write(id: string, job: WritingJob, signal: AbortSignal, record?: Recorder): Promise<ExportOutcome> {
    const onProgress = (done: number, total: number) => this.emit('export-progress', { job: id, done, total })
    // The window offers to cancel once it has heard of the work.
    onProgress(0, 1)
    try {
      const write = (path: string) =>
        runJob(this.startWorker(), { ...withoutIdleLedger(job), path }, { onProgress, signal })
      const written = record
        ? await saveTags(job, write, record, signal)
        : { ...(await write(job.path)), issued: undefined }
      const { path, notes, issued } = written
      this.#written.add(path)
      return { status: 'done', ...placeOf(path), notes, issued }
    } catch (error) {
      await removeDeadDrafts(job.path)
      if (signal.aborted) return { status: 'cancelled' }
      throw error
    }
  }
}
