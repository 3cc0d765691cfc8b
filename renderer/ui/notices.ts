import { InputError } from '@gearwright/core/input-error'
import { formatNumber } from '@gearwright/core/text/format'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface NoticeAction {
  label: string
  run(): unknown
  /** Once this is false, the button goes. */
  holds?(): boolean
}

export interface Notice {
  text: string
  tone?: 'error' | 'warning'
  /** Plain news that waits for the next notice or for the user, as its buttons may be wanted later. */
  stays?: boolean
  actions?: NoticeAction[]
}

/** Ends work that the user has stopped. It is news, and no fault. */
export class Cancelled extends InputError {}

const SHOWN_FOR_MS = 7000
const MOST_SHOWN = 4
const MOST_QUOTED = 3

export const summarise = (sentences: readonly string[]): string =>
  sentences.slice(0, MOST_QUOTED).join(' ') +
  (sentences.length > MOST_QUOTED ? ` And ${formatNumber(sentences.length - MOST_QUOTED)} more like this.` : '')

/** Short messages along the foot of the window. Plain news leaves by itself; a fault stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<(Notice & { id: number })[]>([])
  let lastId = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((notice) => notice.id !== id)
  }

  function tell(notice: Notice): void {
    const id = ++lastId
    const kept = shown.value.filter(({ tone, text }) => tone && text !== notice.text)
    shown.value = [...kept, { ...notice, id }].slice(-MOST_SHOWN)
    if (!notice.tone && !notice.stays) setTimeout(() => dismiss(id), SHOWN_FOR_MS)
  }

  /** For when what it told of is past. */
  function clearNews(): void {
    shown.value = shown.value.filter(({ tone, stays }) => tone ?? stays)
  }

  function warn(sentences: readonly string[]): void {
    if (sentences.length) tell({ text: summarise(sentences), tone: 'warning' })
  }

  function fail(error: unknown): void {
    const text = error instanceof Error ? error.message : String(error)
    tell(error instanceof Cancelled ? { text } : { text, tone: 'error' })
  }

  return { shown, tell, warn, fail, dismiss, clearNews }
})
