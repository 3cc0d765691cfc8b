import { InputError } from '@gearwright/core/input-error'
import { allCopies, buildOfCopy, historyOf } from '@gearwright/core/ledger/copies'
import type { Details } from '@gearwright/core/ledger/entries'
import { issue } from '@gearwright/core/ledger/issue'
import { shownCopy } from '@gearwright/core/ledger/settle-copy'
import { applyChanges } from '@gearwright/core/library/edits/changes'
import type { Library } from '@gearwright/core/library/library'
import { LIMITS } from '@gearwright/core/limits'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { forbiddenNote } from '@gearwright/core/print/cautions'
import { readDate } from '@gearwright/core/text/dates'
import { formatNumber } from '@gearwright/core/text/format'
import { stampNow } from '../../services/files/stamp'
import { changeLibraryFile } from '../../services/storage/change-file'
import { countedBlueprint, namedBlueprint, readInput } from '../io/input'
import type { SheetFlags } from '../io/spreadsheet'
import { oneLine, warn } from '../io/terminal'

interface IssueFlags extends Details {
  blueprint: string[]
  json?: boolean
}

const write = (lines: readonly string[]) => void process.stdout.write(lines.map((line) => `${line}\n`).join(''))

export async function issueCopies(
  path: string,
  { blueprint: picked, json, owner, event, expires: lastDay }: IssueFlags,
) {
  if (!/\.json$/i.test(path))
    throw new InputError(`Copies are recorded in a .blueprint.json file. Convert ${path} to one first.`)
  const expires = lastDay?.trim() ? readDate(lastDay) : undefined
  const { serials, notes } = await changeLibraryFile(path, ({ library, mended }) => {
    const counted = picked.map((typed) => countedBlueprint(library, typed, 1, LIMITS.issued))
    if (counted.reduce((sum, { copies }) => sum + copies, 0) > LIMITS.issued)
      throw new InputError(`At most ${formatNumber(LIMITS.issued)} copies are issued at once.`)
    const result = { library, serials: [] as string[], notes: [...mended] }
    for (const { id, copies } of counted) {
      const blueprint = namedBlueprint(library, id)
      const orders = Array.from({ length: copies }, () => ({ owner, event, expires }))
      const { serials, changes } = issue(result.library, blueprint, orders, stampNow())
      result.library = applyChanges(result.library, changes).library
      result.serials = result.serials.concat(serials)
      result.notes.push(...forbiddenNote(blueprint, library))
    }
    return result
  })
  notes.forEach(warn)
  write(json ? [JSON.stringify({ serials })] : serials)
}

function described(library: Library, copy: BuiltCopy) {
  const { serial, owner = null, condition, standing, event = null, expires = null, out = false, mishaps = [] } = copy
  const { id = null, name = null } = buildOfCopy(library, copy)?.blueprint ?? {}
  const history = historyOf(library, serial).map(({ date, kind, text, secret, isStruck }) => ({
    date,
    kind,
    text,
    secret,
    struck: isStruck || undefined,
  }))
  return {
    serial,
    blueprint: id,
    name,
    owner,
    condition,
    standing,
    event,
    expires,
    out,
    mishaps,
    log: copy.log,
    history,
  }
}

export async function listCopies(path: string, { json, ...flags }: { json?: boolean } & SheetFlags): Promise<void> {
  const { library, mended } = await readInput(path, flags)
  const copies = allCopies(library).map((copy) => described(library, shownCopy(library, copy)))
  mended.forEach(warn)
  for (const { within, message } of library.unreadable ?? [])
    if (within) warn(`Skipped an entry that cannot be read. ${message}`)
  if (json) return write([JSON.stringify({ copies }, null, 2)])
  const rows = copies.map(({ serial, name, owner, condition, standing, event, expires }) =>
    [serial, name, owner, standing === 'in-play' ? condition : standing, event, expires].map((cell) =>
      oneLine(cell ?? ''),
    ),
  )
  write(rows.map((cells) => cells.join('\t')))
}
