import { isValid, requireCopy } from '@gearwright/core/ledger/copies'
import { checkIn, checkOut, lose, putBackInPlay, voidCopy, type Stamp } from '@gearwright/core/ledger/entries'
import { replacing, type Issued } from '@gearwright/core/ledger/issue'
import type { Change } from '@gearwright/core/library/edits/changes'
import type { Library } from '@gearwright/core/library/library'
import { filtering, type LongWork } from '@gearwright/core/long-work'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { formatNumber } from '@gearwright/core/text/format'
import { COPIES, editEachCopy, stampNow } from '../copies/copy-edits'
import { ledgerQuery } from '../copies/ledger-query'
import { call } from '../host/bridge'
import { useRunningExports } from '../output/running-exports'
import { chooseSpreadsheet } from '../ui/choose-file'
import { useDialogs } from '../ui/dialogs'
import type { MenuItem } from '../ui/menu'
import { useNotices } from '../ui/notices'
import { finishInSlices } from '../ui/slices'
import type { OpenLibrary } from '../workspace/open-library'
import { printTags } from './print-copies'

interface CopyAction {
  label: string
  done: string
  suits(copy: BuiltCopy): boolean
  act(library: Library, serial: string, stamp: Stamp): Change[]
}

const COPY_ACTIONS: CopyAction[][] = [
  [
    {
      label: 'Check out',
      done: 'Checked out',
      suits: (copy) => copy.standing === 'in-play' && (!copy.out || copy.clashes.some(({ fact }) => fact === 'out')),
      act: checkOut,
    },
    { label: 'Check in', done: 'Checked in', suits: ({ out }) => out === true, act: checkIn },
  ],
  [
    { label: 'Mark as lost', done: 'Marked as lost', suits: ({ standing }) => standing === 'in-play', act: lose },
    { label: 'Void', done: 'Voided', suits: isValid, act: voidCopy },
    {
      label: 'Put back in play',
      done: 'Put back in play',
      suits: ({ standing }) => standing !== 'in-play',
      act: putBackInPlay,
    },
  ],
]

/** Offers the tags of the new copies, and gives their serials. */
export async function recordNewCopies(
  open: OpenLibrary,
  label: string,
  count: number,
  issuing: LongWork<Issued>,
  signal?: AbortSignal,
): Promise<string[]> {
  const what = formatNumber(count, COPIES)
  let serials: string[] = []
  function* planning(): LongWork<Change[]> {
    const issued = yield* issuing
    serials = issued.serials
    return issued.changes
  }
  // It draws every serial, and then writes every copy.
  await open.editInSlices(`${label} ${what}`, { work: planning(), pauses: 2 * count }, { signal })
  const print = { label: 'Print the tags', run: () => printTags(open, serials) }
  useNotices().tell({ text: `Issued ${what}.`, actions: [print, open.undoOffer()] })
  return serials
}

/** What can be done to the chosen copies. Each step leaves out those that it does not suit, and says how many it took. */
export function stepsFor(open: OpenLibrary, chosen: readonly BuiltCopy[]): MenuItem[][] {
  const item = (label: string, suits: CopyAction['suits'], run: (serials: string[]) => unknown): MenuItem => {
    const count = chosen.filter(suits).length
    // The list may be a moment behind the library.
    const suited = () =>
      filtering(
        chosen.map(({ serial }) => serial),
        (serial) => suits(requireCopy(open.library, serial)),
      )
    return {
      label,
      disabled: !count,
      hint: count && count < chosen.length ? `${count} of ${chosen.length}` : undefined,
      run: () => finishInSlices(suited()).then(run),
    }
  }
  const replaceAll = async (serials: string[]) => {
    const work = replacing(open.library, serials, stampNow())
    ledgerQuery(open).selection.set(await recordNewCopies(open, 'Replace', serials.length, work))
  }
  const steps = COPY_ACTIONS.map((group) =>
    group.map(({ label, done, suits, act }) =>
      item(label, suits, (serials) =>
        editEachCopy(
          open,
          `${label}: ${formatNumber(serials.length, COPIES)}`,
          serials,
          act,
          (what) => `${done}: ${what}.`,
        ),
      ),
    ),
  )
  return [
    ...steps,
    [
      item('Replace with a new serial', isValid, replaceAll),
      item(
        'Bring up to date…',
        isValid,
        (serials) => void useDialogs().open(import('../copies/UpToDateDialog.vue'), { open, serials }),
      ),
    ],
  ]
}

export const exportLedger = ({ handle }: OpenLibrary, serials: string[]): Promise<void> =>
  useRunningExports().run({ what: 'the spreadsheet', holdsSecrets: true }, (job) =>
    call('exportFile', { handle, job, choices: { format: 'ledger-csv', audience: 'gm', serials } }),
  )

export const importLedger = (open: OpenLibrary): void =>
  chooseSpreadsheet(async (source, name) => {
    await open.loaded
    await useDialogs().open(import('./LedgerImportDialog.vue'), { open, name, source })
  })
