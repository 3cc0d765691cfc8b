import type { Library } from '@gearwright/core/library/library'
import type { Prepared, TakePrepared } from '@gearwright/core/print/head-start'
import type { PrintItem, PrintOptions } from '@gearwright/core/print/pieces/options'
import { availableParallelism } from 'node:os'
import type { Pricer } from './pricer'

const WORTH_A_THREAD = 300
const DEVICES_IN_MESSAGE = 6
/** In devices. The least fills most pages, and more than the most would only wait in memory. */
const LEAD = { least: 12, most: 240 }

interface Print {
  library: Library
  items: readonly PrintItem[]
  options: PrintOptions
}

/** Other pieces show what a prepared face leaves out. Built copies and a wording need more than the thread is sent. */
const gainsByThread = ({ library, items, options: { piece } }: Print) =>
  items.length >= WORTH_A_THREAD &&
  (piece === 'cards' || piece === 'tags') &&
  !items.some(({ serials }) => serials) &&
  !library.wording &&
  !library.registry &&
  availableParallelism() > 1

export interface HeadStart {
  /** Waits for the devices just past so many. To price them here instead would cost more, as this thread has not warmed to it. */
  reach(done: number): Promise<void>
  take: TakePrepared
  stop(): void
}

/** Prices the devices of a long print on a second core. The print is the same without it. */
export function headStart(print: Print, startPricer: () => Pricer): HeadStart | undefined {
  if (!gainsByThread(print)) return undefined
  const pricer = startPricer()
  const ids = print.items.map(({ id }) => id)
  const library = { ...print.library, ledger: undefined, pictures: undefined }
  pricer.send({ library, ids: [...new Set(ids)], edition: print.options.edition })
  const ready = new Map<string, Prepared>()
  let [asked, answered] = [0, 0]
  function askUpTo(count: number): void {
    while (asked < Math.min(count, ids.length)) pricer.send(ids.slice(asked, (asked += DEVICES_IN_MESSAGE)))
  }
  askUpTo(LEAD.most)
  return {
    async reach(done) {
      askUpTo(done + LEAD.most)
      for (; answered < Math.min(done + LEAD.least, asked); answered += DEVICES_IN_MESSAGE)
        for (const prepared of await pricer.nextAnswer()) ready.set(prepared.id, prepared)
    },
    take(id) {
      const prepared = ready.get(id)
      ready.delete(id)
      return prepared
    },
    stop: () => pricer.stop(),
  }
}
