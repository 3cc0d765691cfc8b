import { withMemory } from '@gearwright/core/exchange/csv/remembered'
import type { ImportOutcome } from '@gearwright/core/exchange/import-outcome'
import type { Change } from '@gearwright/core/library/edits/changes'
import { formatNumber } from '@gearwright/core/text/format'
import { useCommands } from '../commands/commands'
import { useListing } from '../device-list/listing'
import { usePrintPicks } from '../output/print-picks'
import { usePrintSettings } from '../output/print-settings'
import { useNotices } from '../ui/notices'
import { nextPaint } from '../ui/slices'
import type { OpenLibrary } from '../workspace/open-library'
import { useWorkspace } from '../workspace/workspace'

export interface FromSheet {
  /** How its columns were understood. */
  memory?: Record<string, string>
  /** What its rows are usually printed as. */
  piece?: 'cards' | 'tags'
}

const writtenBy = (changes: readonly Change[]) =>
  changes.flatMap((change) => (change.op === 'put' ? change.blueprint.id : []))

export const clashCount = ({ length }: string[]): string =>
  `Built copies have ${formatNumber(length, ['clash', 'clashes'])}.`

/** "3 devices and the records of 2 built copies" */
export function arrivalsIn(changes: readonly Change[]): string {
  const [written, count] = [writtenBy(changes).length, changes.filter(({ op }) => op === 'copy').length]
  const devices = written ? formatNumber(written, ['device', 'devices']) : ''
  const copies = count ? `records of ${formatNumber(count, ['built copy', 'built copies'])}` : ''
  return devices && copies ? `${devices} and the ${copies}` : devices || (copies && `The ${copies}`)
}

/** Makes an import's changes, selects what came in, and says so. */
export async function takeIn(
  open: OpenLibrary,
  title: string,
  { changes, clashes, repriced }: ImportOutcome,
  { canUndo, closing, memory, piece }: FromSheet & { canUndo: boolean; closing: AbortSignal },
): Promise<void> {
  const [notices, commands] = [useNotices(), useCommands()]
  const arrivals = arrivalsIn(changes)
  // A new price in the catalogue writes no device, but their tags want printing again.
  const written = [...new Set([...writtenBy(changes), ...(piece ? repriced.map(({ id }) => id) : [])])]
  const text = arrivals ? `${arrivals} came into ${open.library.name}.` : `${open.library.name} is up to date.`
  await open.editInSlices(title, withMemory(open.library, changes, memory), { signal: closing })
  const undo = changes.length && canUndo ? [open.undoOffer()] : []
  // The longer list has a frame to itself, before the selection moves and the dialog closes.
  await nextPaint()
  if (written.length) open.selection.set(written)
  useListing().clearFilters()
  const printAs = (chosen: 'cards' | 'tags') => ({
    label: `Print ${chosen}`,
    run() {
      useWorkspace().active = open
      open.selection.set(written.filter((id) => open.find(id)))
      usePrintPicks().pickSelection(open)
      usePrintSettings().change('piece', chosen)
      return commands.run('print')
    },
  })
  notices.tell({ text, actions: [...(piece && written.length ? [printAs(piece)] : []), ...undo] })
  if (clashes.length)
    notices.tell({
      text: clashCount(clashes),
      actions: [{ label: 'Open the Ledger', run: () => commands.run('view-ledger') }],
    })
}
