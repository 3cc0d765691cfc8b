import { withValueAt, type Path } from '@gearwright/core/json'
import { amend, type Stamp } from '@gearwright/core/ledger/entries'
import type { Change } from '@gearwright/core/library/edits/changes'
import type { Library } from '@gearwright/core/library/library'
import { flatMapping } from '@gearwright/core/long-work'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { formatNumber } from '@gearwright/core/text/format'
import { computed, onBeforeUnmount, shallowRef } from 'vue'
import { now } from '../ui/dates'
import { freshRandom } from '../ui/fresh-random'
import { useNotices } from '../ui/notices'
import { isTyping } from '../ui/text-box'
import type { OpenLibrary } from '../workspace/open-library'

export interface CopyProps {
  open: OpenLibrary
  copy: BuiltCopy
}

export const stampNow = (): Stamp => ({ random: freshRandom(), date: now() })

export const COPIES = ['copy', 'copies'] as const

/** Says what an edit of some copies did, with the way to undo it if it did anything. */
export const tellEdit = (open: OpenLibrary, before: Library, text: string): void =>
  useNotices().tell({ text, actions: open.library === before ? [] : [open.undoOffer()] })

export function editCopies(open: OpenLibrary, label: string, changes: Change[], text: string): void {
  const before = open.library
  open.edit(label, changes)
  tellEdit(open, before, text)
}

/** Does the same to copies that may be thousands. `done` words the number of those that it changed. */
export async function editEachCopy(
  open: OpenLibrary,
  label: string,
  serials: readonly string[],
  act: (library: Library, serial: string, stamp: Stamp) => Change[],
  done: (what: string) => string,
  signal?: AbortSignal,
): Promise<void> {
  const [{ library }, stamp] = [open, stampNow()]
  let count = 0
  const work = flatMapping(serials, (serial) => {
    const made = act(library, serial, stamp)
    count += Math.sign(made.length)
    return made
  })
  await open.editInSlices(label, { work, pauses: serials.length }, { signal })
  tellEdit(open, library, done(formatNumber(count, COPIES)))
}

const PAUSE_MS = 800

/**
 * A form over a copy. A history keeps every line, so what is typed is recorded at a pause or on `commit`, not at each
 * key. Its component must be keyed by the serial.
 */
export function useCopyForm(props: CopyProps) {
  const typed = shallowRef<Parameters<typeof amend>[2]>({})
  const values = computed(() => ({ ...props.copy, ...typed.value }))
  let timer: ReturnType<typeof setTimeout> | undefined

  function commit(): void {
    const [{ open, copy }, changed] = [props, typed.value]
    clearTimeout(timer)
    if (!Object.keys(changed).length) return
    typed.value = {}
    if (!open.isClosed) open.edit(`Edit copy ${copy.serial}`, amend(open.library, copy.serial, changed, stampNow()))
  }

  function set(path: Path, value: unknown): void {
    const key = path[0] as keyof typeof typed.value
    typed.value = { ...typed.value, [key]: withValueAt(values.value, path, value)[key] }
    clearTimeout(timer)
    // A trailing space would be trimmed from under the next word.
    if (isTyping() && typeof value === 'string' && value !== value.trim()) return
    if (isTyping()) timer = setTimeout(commit, PAUSE_MS)
    else commit()
  }

  onBeforeUnmount(commit)
  return { values, set, commit }
}
