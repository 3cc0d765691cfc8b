import { applyChanges } from '@gearwright/core/library/edits/changes'
import type { Library } from '@gearwright/core/library/library'
import { call } from './bridge'

/** Whoever waits for a library that the host reads. */
export interface Waiting {
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress(share: number): void
}

/** Runs `read` with a new id for what the host keeps meanwhile, which it drops if the reading stops. */
export async function reading<Result>(signal: AbortSignal, read: (id: string) => Promise<Result>): Promise<Result> {
  const id = crypto.randomUUID()
  const stopped = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
  try {
    return await Promise.race([read(id), stopped])
  } finally {
    void call('dropImport', { id })
  }
}

/** Fetches the rest of a library that is not open, a page at a time. */
export async function pullRest(id: string, start: Library, { signal, onProgress }: Waiting): Promise<Library> {
  let [library, count] = [start, 0]
  for (let revision = 0; ;) {
    signal.throwIfAborted()
    const page = await call('pullImport', { id, revision })
    library = applyChanges(library, page.changes).library
    if (page.done) return library
    count += page.changes.length
    onProgress(count / (count + page.left))
    revision = page.revision
  }
}

/** Its ledger has only the lines that the library lacks. */
export const readBackup = (handle: string, backup: string, waiting: Waiting): Promise<Library> =>
  reading(waiting.signal, async (id) => pullRest(id, await call('readBackup', { handle, backup, id }), waiting))
