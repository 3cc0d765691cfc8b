import { clashNotices } from '@gearwright/core/exchange/clashes'
import { InputError } from '@gearwright/core/input-error'
import { applyChanges, type Change } from '@gearwright/core/library/edits/changes'
import { diffLibraries } from '@gearwright/core/library/edits/diff'
import { mergeLibraries } from '@gearwright/core/library/edits/merge'
import type { Library } from '@gearwright/core/library/library'
import type { LibraryUpdate, Staged } from '../../api/results'
import { FIRST_BLUEPRINTS } from '../files/library-bytes'

/** Small enough for the window to parse and apply within a frame or two. */
const PAGE = { changes: 1000, characters: 400_000 }

/** At least one item, however large. */
function pageOf<T>(items: readonly T[], most: number): T[] {
  let characters = 0
  const page = items.slice(0, most)
  const end = page.findIndex((item) => (characters += JSON.stringify(item).length) > PAGE.characters)
  return end < 0 ? page : page.slice(0, Math.max(end, 1))
}

/** No change moves a blueprint, so one that is out of order is removed, and the next update puts it back. */
function outOfOrder(from: Library, to: Library): Change[] {
  const positions = new Map(to.blueprints.map(({ id }, position) => [id, position]))
  let last = -1
  return from.blueprints.flatMap(({ id }): Change[] => {
    const position = positions.get(id) ?? last
    last = Math.max(last, position)
    return position < last ? [{ op: 'remove', id }] : []
  })
}

/**
 * What the window holds of a library. It lags while the library opens and after an outside change. An edit made then
 * is merged, so that it cannot overwrite what the window has not seen.
 */
export class WindowCopy {
  library: Library
  #revision = 0
  #notices: string[] = []
  readonly #staged = new Map<number, Change[]>()
  /** The last update. The window has applied it if its next call names that revision. */
  #offer?: { library: Library; notices: number }

  constructor(whole: Library) {
    this.library = {
      ...whole,
      blueprints: pageOf(whole.blueprints, FIRST_BLUEPRINTS),
      pictures: undefined,
      ledger: undefined,
      lineage: undefined,
    }
  }

  notify(notices: string[]): void {
    this.#notices = this.#notices.concat(notices)
  }

  stage(id: number, changes: Change[]): void {
    this.#staged.set(id, (this.#staged.get(id) ?? []).concat(changes))
  }

  /** Returns `whole` with the edit in it. */
  edit(revision: number, last: Change[], whole: Library, staged?: Staged): Library {
    const ahead = (staged && this.#staged.get(staged.id)) ?? []
    // Any others were worked out for the library as it was, and the window drops them.
    this.#staged.clear()
    if (staged && ahead.length !== staged.count) throw new InputError('A part of that edit was refused.')
    const changes = ahead.concat(last)
    const seen = this.#at(revision)
    this.library = applyChanges(seen, changes).library
    if (seen === whole) return this.library
    const merged = mergeLibraries(seen, this.library, whole)
    this.notify(clashNotices(merged))
    return merged.library
  }

  pull(revision: number, whole: Library): LibraryUpdate {
    const seen = this.#at(revision)
    const moves = outOfOrder(seen, whole)
    const pending = moves.length ? moves : diffLibraries(seen, whole)
    const changes = pageOf(pending, PAGE.changes)
    const done = !moves.length && changes.length === pending.length
    this.#offer = { library: done ? whole : applyChanges(seen, changes).library, notices: this.#notices.length }
    const [unreadable, left] = [whole.unreadable ?? [], pending.length - changes.length]
    return { revision: ++this.#revision, changes, unreadable, notices: this.#notices, left, done }
  }

  #at(revision: number): Library {
    if (this.#offer && revision === this.#revision) {
      this.library = this.#offer.library
      this.#notices = this.#notices.slice(this.#offer.notices)
    }
    this.#offer = undefined
    return this.library
  }
}
