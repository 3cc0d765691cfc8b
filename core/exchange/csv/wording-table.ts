import { InputError } from '../../input-error'
import { own } from '../../json'
import { finish } from '../../long-work'
import { phraseFault, type Wording } from '../../model/wording'
import { PHRASES } from '../../print/phrases'
import { quote } from '../../text/format'
import type { Spreadsheet } from './grid'
import { readingTable, writeTable } from './table'

const HEADINGS = ['phrase', 'wording', 'example']

/** A row to a phrase, for a translator. */
export function writeWordingCsv({ phrases = {} }: Wording = {}): string {
  const rows = [...new Set([...PHRASES.keys(), ...Object.keys(phrases)])].map(
    (phrase) =>
      new Map(Object.entries({ phrase, wording: own(phrases, phrase) ?? '', example: PHRASES.get(phrase) ?? '' })),
  )
  return writeTable(HEADINGS, [], rows)
}

/** The phrases that a spreadsheet leaves a library with. An empty cell brings back the standard words. Any bad row refuses it all. */
export function readWordingCsv(source: Spreadsheet, { phrases = {} }: Wording = {}): Record<string, string> {
  const { rows } = finish(
    readingTable(
      source,
      (cells) => cells.includes('phrase') && cells.includes('wording'),
      'A spreadsheet of phrases needs the headings phrase and wording.',
    ),
  )
  const read = new Map<string, string>()
  const faults: string[] = []
  for (const { number, cells } of rows) {
    const [phrase = '', wording = ''] = [cells.get('phrase'), cells.get('wording')]
    if (!wording && read.has(phrase)) continue
    const fault =
      !PHRASES.has(phrase) && own(phrases, phrase) === undefined
        ? 'No card or tag has this phrase. Leave the phrase column as it was exported.'
        : (read.get(phrase) || wording) !== wording
          ? 'An earlier row words it otherwise.'
          : phraseFault(phrase, wording)
    if (wording && fault) faults.push(`Row ${number}, ${quote(phrase)}: ${fault}`)
    read.set(phrase, wording)
  }
  if (faults.length) throw new InputError(faults.join(' '))
  return Object.fromEntries([...new Map([...Object.entries(phrases), ...read])].filter(([, wording]) => wording))
}
