import type { Spreadsheet } from '@gearwright/core/exchange/csv/grid'
import { SPREADSHEET_EXTENSIONS } from '../../electron/api/formats'
import { spreadsheetIn } from '../host/dropped-files'
import { readFile } from './read-file'

/** Lets the user pick a file to read. `use` is not called if she cancels. */
export function chooseFile(accept: readonly string[], use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: accept.join() })
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]))
  input.click()
}

export const chooseSpreadsheet = (use: (source: Spreadsheet, name: string) => unknown): void =>
  chooseFile(
    SPREADSHEET_EXTENSIONS.map((extension) => `.${extension}`),
    async (file) => use(await readFile(file, spreadsheetIn), file.name),
  )
