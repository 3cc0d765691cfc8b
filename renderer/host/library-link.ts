import type { Change } from '@gearwright/core/library/edits/changes'
import type { LongWork } from '@gearwright/core/long-work'
import type { UnreadableEntry } from '@gearwright/core/model/library'
import type { Staged } from '../../electron/api/results'
import type * as bridge from './bridge'

export interface ReceivedUpdate {
  /** Apply these at once with `applyChanges`, and do not send them back. */
  changes: Change[]
  /** Takes the place of the library's `unreadable`. */
  unreadable: readonly UnreadableEntry[]
  notices: string[]
  /** A page of a library that is still opening, or a change from outside the app. */
  cause: 'opening' | 'outside'
  /** False while more is on its way. */
  done: boolean
}

export interface LibraryLink {
  /** Sends an edit that the window has applied to its own copy. Editing is safe even while pages still arrive. */
  send(changes: Change[]): void
  /** Sends most of a large edit ahead, a page at a time. It takes effect only when the result is called. */
  staging(changes: readonly Change[]): LongWork<() => void>
  /** True once the last edit that was sent, and all before it, would outlast a crash. */
  secure(): Promise<boolean>
  stop(): void
}

export const CHANGES_IN_PAGE = 200

interface LinkOptions {
  onUpdate(update: ReceivedUpdate): void
  onError(error: Error): void
  /** Holds back the request for the remaining pages. */
  startAfter?: Promise<void>
}

/**
 * Keeps the window's copy of an opened library in step with the host's. An update that crosses an edit is
 * dropped and asked for again, so each one applies to exactly the copy that it was worked out for.
 */
export function linkLibrary(
  { call, on }: Pick<typeof bridge, 'call' | 'on'>,
  handle: string,
  { onUpdate, onError, startAfter }: LinkOptions,
): LibraryLink {
  let revision = 0
  let editCount = 0
  let stagingCount = 0
  let cause: ReceivedUpdate['cause'] = 'opening'
  let isBehind = false
  let isPulling = false
  let isStopped = false
  let isTaken = Promise.resolve(true)

  async function pullOnce() {
    const editsBefore = editCount
    const { revision: next, ...update } = await call('pullLibrary', { handle, revision })
    if (isStopped) return
    if (editCount !== editsBefore || !update.done) isBehind = true
    if (editCount !== editsBefore) return
    revision = next
    onUpdate({ ...update, cause })
    if (update.done) cause = 'outside'
  }

  async function catchUp() {
    isBehind = true
    if (isPulling) return
    isPulling = true
    while (isBehind && !isStopped) {
      isBehind = false
      await pullOnce().catch(report)
    }
    isPulling = false
  }

  const report = (error: Error) => isStopped || onError(error)
  const stopListening = on('library-changed', (event) => event.handle === handle && void catchUp())
  void (startAfter ? startAfter.then(catchUp) : catchUp())

  function send(changes: Change[], staged?: Staged) {
    editCount++
    isTaken = call('editLibrary', { handle, revision, changes, staged }).then(
      () => true,
      (error: Error) => (report(error), false),
    )
  }

  function* staging(changes: readonly Change[]): LongWork<() => void> {
    const staged = { id: ++stagingCount, count: 0 }
    for (const [at, { op }] of changes.entries()) {
      // A picture is a page in itself.
      if (at - staged.count < CHANGES_IN_PAGE && (op !== 'picture' || at === staged.count)) continue
      call('stageChanges', { handle, id: staged.id, changes: changes.slice(staged.count, at) }).catch(report)
      staged.count = at
      yield
    }
    return () => send(changes.slice(staged.count), staged)
  }

  return {
    send,
    staging,
    secure: async () => (await isTaken) && call('secureLibrary', { handle }).catch(() => false),
    stop() {
      isStopped = true
      stopListening()
    },
  }
}
