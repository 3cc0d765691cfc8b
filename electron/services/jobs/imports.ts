import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { InputError } from '@gearwright/core/input-error'
import type { ReadLibrary } from '@gearwright/core/library/file/read'
import type { Library } from '@gearwright/core/library/library'
import { LIMITS } from '@gearwright/core/limits'
import type { LibraryUpdate } from '../../api/results'
import { WindowCopy } from '../storage/window-copy'
import { runJob, type WorkerProcess } from './run-job'

const MOST_CHARACTERS = Math.ceil(LIMITS.fileBytes / 3) * 4

interface Reading {
  upload: string
  stopping: AbortController
  read?: { whole: Library; copy: WindowCopy }
}

/**
 * Files to import, and backups. Each comes from the window in parts and goes back in pages, so that no message holds
 * it up. It is kept until the window drops it.
 */
export class Imports {
  readonly #readings = new Map<string, Reading>()

  constructor(private readonly startWorker: () => WorkerProcess) {}

  addPart(id: string, base64: string): void {
    const upload = this.#take(id) + base64
    if (upload.length > MOST_CHARACTERS)
      throw new InputError(`That file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`)
    this.#reading(id).upload = upload
  }

  readSpreadsheet(id: string, name: string): Promise<Spreadsheet> {
    const { signal } = this.#reading(id).stopping
    return runJob(this.startWorker(), { kind: 'spreadsheet', name, base64: this.#take(id) }, { signal })
  }

  async readLibrary(id: string, name: string): Promise<ReadLibrary> {
    const { signal } = this.#reading(id).stopping
    const job = runJob(this.startWorker(), { kind: 'import', name, base64: this.#take(id) }, { signal })
    const library = await this.offer(
      id,
      job.then((read) => read.library),
    )
    return { library, mended: (await job).mended }
  }

  /** Gives the start of a library, and keeps the rest for `pull`. */
  async offer(id: string, library: Promise<Library>): Promise<Library> {
    const reading = this.#reading(id)
    const whole = await library
    reading.read = { whole, copy: new WindowCopy(whole) }
    return reading.read.copy.library
  }

  pull(id: string, revision: number): LibraryUpdate {
    const read = this.#readings.get(id)?.read
    if (!read) throw new InputError('That file is not being imported.')
    return read.copy.pull(revision, read.whole)
  }

  drop(id: string): void {
    this.#readings.get(id)?.stopping.abort()
    this.#readings.delete(id)
  }

  #reading(id: string): Reading {
    const reading = this.#readings.get(id) ?? { upload: '', stopping: new AbortController() }
    this.#readings.set(id, reading)
    return reading
  }

  #take(id: string): string {
    const reading = this.#reading(id)
    const { upload } = reading
    reading.upload = ''
    return upload
  }
}
