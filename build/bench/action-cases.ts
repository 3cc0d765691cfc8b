import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DIALOG, KEY_GAP_MS, LIST, type BenchWindow, type Case } from './bench-window'
import type { Setting } from './setting'
import { windowLibrary, type LibraryName, type SUBJECTS } from './window-libraries'

/** Starts in the workshop, and ends when the result is on show. */
type Act = (window: BenchWindow, setting: Setting) => Promise<unknown>

const SHEET_ROWS = 5000
const LEDGER_MENU = '[aria-label="Register and spreadsheets"]'

async function undo(window: BenchWindow): Promise<void> {
  await window.shows('[data-save-state=saved]')
  await window.command('Undo')
}

async function selectAll({ page }: BenchWindow): Promise<void> {
  await page.focus(LIST)
  await page.keyboard.press('ControlOrMeta+A')
}

async function rename({ page }: BenchWindow): Promise<void> {
  await page.focus('[aria-label="Device name"]')
  await page.keyboard.press('End')
  await page.keyboard.type('+')
}

async function chooseFile({ page }: BenchWindow, path: string, ask: () => Promise<void>): Promise<void> {
  const chooser = page.waitForEvent('filechooser')
  await ask()
  await (await chooser).setFiles(path)
}

const importFile = (window: BenchWindow, path: string) =>
  chooseFile(window, path, () => window.page.keyboard.press('ControlOrMeta+I'))

const search: Act = async (window) => {
  await window.page.focus('[data-finds-devices]')
  await window.page.keyboard.type('brass valve', { delay: KEY_GAP_MS })
  await window.shows('.side-count', ' of ')
  await window.page.fill('[data-finds-devices]', '')
  await window.shows(`${LIST}[aria-busy=false]`)
}

const scroll: Act = async ({ page }) => {
  await page.hover(LIST)
  for (let notch = 0; notch < 40; notch++) await page.mouse.wheel(0, 120)
}

const sortTable: Act = async (window) => {
  await window.page.keyboard.press('ControlOrMeta+2')
  for (const column of ['Name', 'Price']) {
    const row = await window.page.waitForSelector(`${LIST} [role=row]`)
    await window.press(column)
    await row.waitForElementState('hidden')
  }
  await window.page.keyboard.press('ControlOrMeta+1')
  await window.page.selectOption('[aria-label=Sort]', { label: 'Library order' })
  await window.shows(`${LIST}[aria-busy=false]`)
}

const tagAll: Act = async (window) => {
  await selectAll(window)
  await window.openDialog('Tag')
  await window.page.fill(`${DIALOG} [list=known-tags]`, 'measured')
  await window.page.keyboard.press('Enter')
  await window.shows(`${DIALOG} li`, 'measuredon all')
  await window.press('Done')
  await undo(window)
}

const bulkChange: Act = async (window) => {
  await window.page.keyboard.press('ControlOrMeta+2')
  await window.shows('[aria-label="Table of devices"] [aria-rowindex="2"]')
  await selectAll(window)
  await window.press('Change a field')
  await window.page.selectOption(`${DIALOG} select`, { label: 'Malfunction Rating' })
  await window.page.fill(`${DIALOG} [role=spinbutton]`, '3')
  await window.page.click(`${DIALOG} [type=submit]:enabled`)
  await window.shows('.notice', 'Malfunction Rating')
}

const deleteAll: Act = async (window) => {
  await selectAll(window)
  await window.page.keyboard.press('Delete')
  await window.shows('.notice', 'Deleted')
  await undo(window)
  await window.shows(`${LIST} .price`)
}

const play: Act = async (window) => {
  await window.page.keyboard.press('ControlOrMeta+3')
  await window.shows('[aria-label="At the table"]')
}

const advisor: Act = async (window) => {
  await window.press('Ask the advisor')
  await window.page.fill(`${DIALOG} input[role=spinbutton]`, '40')
  await window.shows(`${DIALOG} .callout:is(.good, .warning)`)
}

const stock: Act = async (window) => {
  await window.openDialog('Stock a shop')
  await window.page.fill(`${DIALOG} input[role=spinbutton]`, '100')
  await window.shows(`${DIALOG} .primary:enabled`, '100 devices')
}

const art: Act = async (window) => {
  await window.press('Change the illustration')
  await window.press('Wagon')
  await window.shows(`${DIALOG} [aria-label=Variants] svg`)
  await window.press('Parts')
  await window.press('Icon')
  await window.shows(`${DIALOG} .radio-tile svg`)
}

const styles: Act = async (window) => {
  await window.openDialog('Styles')
  await window.press('Foundry')
  await window.press('Copy and edit')
  await window.page.fill(`${DIALOG} [type=color]`, '#550000')
  await window.shows(`${DIALOG} [fill="#550000"]`)
}

const settings: Act = async (window) => {
  await window.openDialog('Library settings')
  for (const page of ['Wording', 'Inventors', 'LARP catalogue', 'House rules', 'LARP']) await window.press(page)
}

const renameTerm: Act = async (window) => {
  await window.goTo('larp')
  await window.openDialog('Library settings')
  await window.press('House rules')
  await window.page.fill(`${DIALOG} [aria-label="Field 1"]`, 'Gearcraft')
  await window.page.keyboard.press('Enter')
  await window.shows('[aria-label=Undo][title*="house rules"]')
}

const ruleBuilder: Act = async (window) => {
  await window.openDialog('Your own rule sets')
  for (const page of ['Inputs', 'Parts', 'Figures']) await window.press(page)
  await window.page.fill('[id="rule-box.figures.3.formula"]', 'points * 7')
  await window.press('Apply')
  await window.shows(`${DIALOG} h2`, 'Apply these changes')
  await window.press('Apply')
  await window.shows(`${DIALOG} button`, 'Make a device')
}

const share: Act = async (window) => {
  await window.willChoose(join(window.home, 'shared.blueprint.json'))
  await window.page.keyboard.press('ControlOrMeta+E')
  await window.page.click(`${DIALOG} .primary`)
  await window.shows('.notice', 'Saved shared.blueprint.json')
}

const previewImport =
  (name: LibraryName): Act =>
  async (window, setting) => {
    await importFile(window, windowLibrary(setting, name))
    await window.shows(DIALOG, 'The same')
  }

const importLaptop: Act = async (window, setting) => {
  await previewImport('20,000 copies on another laptop')(window, setting)
  await window.page.click(`${DIALOG} .primary:enabled`)
  await window.shows('.notice', 'came into')
}

const importSheet: Act = async (window) => {
  const path = join(window.home, 'prices.csv')
  const rows = Array.from({ length: SHEET_ROWS }, (_, row) => `Ware ${row},Potion,${row} gp,It fizzes ${row} times.`)
  writeFileSync(path, ['Name,Kind,Price,Description', ...rows].join('\n'))
  await importFile(window, path)
  await window.page.click(`${DIALOG} .primary:enabled`)
  await window.shows('.notice', 'came into')
}

const showsPages = (window: BenchWindow) => window.shows('[aria-label="Print preview"][aria-busy=false] .scene svg')

const printAll: Act = async (window) => {
  await selectAll(window)
  await window.page.keyboard.press('ControlOrMeta+P')
  await showsPages(window)
  await window.willChoose(join(window.home, 'window.pdf'))
  await window.press('Save PDF')
  await window.shows('.notice', 'Saved window.pdf')
}

const otherPieces: Act = async (window) => {
  await selectAll(window)
  await window.page.keyboard.press('ControlOrMeta+P')
  for (const label of ['Blueprint sheets', 'Price list', 'Catalogue', 'Device cards']) {
    await window.page.selectOption('[aria-label="Print settings"] select', { label })
    await window.shows('[aria-label="Print preview"][aria-busy=false]')
  }
}

const browseLedger: Act = async (window) => {
  await window.openLedger()
  for (const control of ['Owner', 'By owner', 'Copies']) await window.press(control)
}

async function chooseCopies(window: BenchWindow): Promise<void> {
  await window.openLedger()
  await window.press('Choose all shown')
}

const changeCopies: Act = async (window) => {
  await chooseCopies(window)
  await window.press('Change…')
  await window.page.fill(`${DIALOG} [aria-label=Event]`, 'Harvest')
  await window.page.keyboard.press('Enter')
  await window.shows('.notice', 'Changed')
  await undo(window)
  await window.shows('[aria-label=Redo]:enabled')
}

async function stepAllCopies(window: BenchWindow, step: string): Promise<void> {
  await chooseCopies(window)
  await window.press('More')
  await window.press(step)
}

const updateCopies: Act = async (window) => {
  await rename(window)
  await stepAllCopies(window, 'Bring up to date…')
  await window.press('Update')
  await window.shows('.notice', 'Brought')
}

const replaceCopies: Act = async (window) => {
  await stepAllCopies(window, 'Replace with a new serial')
  await window.shows('.notice', 'Issued')
}

const ledgerSheet: Act = async (window) => {
  const path = join(window.home, 'ledger.csv')
  await window.openLedger()
  await window.willChoose(path)
  await window.page.click(LEDGER_MENU)
  await window.press('Export what is shown')
  await window.shows('.notice', 'Saved ledger.csv')
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('Company', 'Troop'))
  await window.page.click(LEDGER_MENU)
  await chooseFile(window, path, () => window.press('Import a CSV'))
  await window.page.click(`${DIALOG} .primary:enabled`)
  await window.shows('.notice', 'Changed')
}

const readBackup: Act = async (window) => {
  // A library has a backup once it has been edited.
  await rename(window)
  await window.shows('[data-save-state=saving]')
  await window.shows('[data-save-state=saved]')
  await window.openDialog('Backups')
  await window.page.click(`${DIALOG} .mark`)
  await window.shows(`${DIALOG} :is(table, p.muted:not([role]))`)
}

const restore: Act = async (window, setting) => {
  await selectAll(window)
  await window.command('Duplicate')
  await window.shows('[aria-label=Undo][title*=Duplicate]')
  await window.goTo('warcraft')
  await readBackup(window, setting)
  await window.page.click(`${DIALOG} .primary:enabled`)
  await window.page.waitForSelector(DIALOG, { state: 'detached' })
}

const moveAll: Act = async (window) => {
  await selectAll(window)
  await window.openDialog('Copy or move')
  await window.press('New library')
  await window.page.keyboard.type('Annexe\n')
  await window.press('Move…')
  await window.page.click(`${DIALOG} .primary:enabled`)
  await window.shows('.notice', 'came into Annexe')
  await window.page.waitForSelector(DIALOG, { state: 'detached' })
  await undo(window)
  await window.shows('.notice', 'now in')
}

const reprint: Act = async (window) => {
  await chooseCopies(window)
  await window.press('Reprint tags')
  await showsPages(window)
  await window.page.selectOption('[aria-label="Print settings"] select', { label: 'Device cards' })
  await showsPages(window)
}

const register: Act = async (window) => {
  await window.openLedger()
  await window.page.click(LEDGER_MENU)
  await window.press('Print the register')
  await showsPages(window)
}

const issueCopies: Act = async (window) => {
  await window.openDialog('Issue copies')
  await window.page.click(`${DIALOG} [role=option]`)
  await window.page.fill(`${DIALOG} [role=spinbutton]`, '1000')
  await window.page.keyboard.press('Enter')
  await window.shows('[data-ledger-count]', '1,000 chosen')
}

const desk: Act = async (window) => {
  const serial = await window.openLedger()
  await window.page.keyboard.press('ControlOrMeta+Shift+F')
  await window.shows('[aria-label=Desk]')
  // One that is mistyped, and one that is known.
  for (const typed of [serial.slice(1), serial]) await window.page.keyboard.type(`${typed}\n`)
  await window.shows('[data-scanned]', serial)
}

/** Any may be run alone. Together they share a window, so those that change much come last. */
export const ACTIONS: (Case & { act: Act; from?: keyof typeof SUBJECTS })[] = [
  { name: 'Search', among: '10,000 devices', act: search },
  { name: 'Scroll', among: '10,000 devices', act: scroll },
  { name: 'Open a linked power source', among: '10,000 devices', act: (window) => window.goTo('source') },
  { name: 'Sort the Table', among: '10,000 devices', act: sortTable },
  { name: 'Import preview', among: '10,000 devices', act: previewImport('10,000 devices') },
  { name: 'Share', among: '10,000 devices', act: share },
  { name: 'Advisor', among: '10,000 devices', act: advisor },
  { name: 'Stock a shop', among: '10,000 devices', act: stock },
  { name: 'Art dialog', among: '10,000 devices', act: art },
  { name: 'Style editor', among: '10,000 devices', act: styles },
  { name: 'Library settings', among: '10,000 devices', act: settings },
  { name: 'Rename a LARP field', among: '10,000 devices', act: renameTerm },
  { name: 'Rule builder', among: '10,000 devices', act: ruleBuilder, from: 'own' },
  { name: 'Print view and PDF of all', among: '10,000 devices', act: printAll },
  { name: 'Print view of the other pieces', among: '10,000 devices', act: otherPieces },
  { name: 'Tag all, and undo', among: '10,000 devices', act: tagAll },
  { name: 'Bulk change in the Table', among: '10,000 devices', act: bulkChange },
  { name: 'Duplicate all, and restore a backup', among: '10,000 devices', act: restore },
  { name: 'Delete all, and undo', among: '10,000 devices', act: deleteAll },
  { name: 'Import a spreadsheet of 5,000 rows', among: '10,000 devices', act: importSheet },
  { name: 'Move all to another library, and undo', among: '10,000 devices', act: moveAll },
  { name: 'Scroll', among: '300 photos', act: scroll },
  { name: 'Import preview', among: '300 photos', act: previewImport('300 photos') },
  { name: 'Print view and PDF of all', among: '300 photos', act: printAll },
  { name: 'Read a backup', among: '300 photos', act: readBackup },
  { name: 'Open and sort the Ledger', among: '20,000 copies', act: browseLedger },
  { name: 'Desk', among: '20,000 copies', act: desk },
  { name: 'Play view', among: '20,000 copies', act: play },
  { name: 'Print view of all tags and cards', among: '20,000 copies', act: reprint },
  { name: 'Print view of the register', among: '20,000 copies', act: register },
  { name: 'Import another laptop’s ledger', among: '20,000 copies', act: importLaptop },
  { name: 'Change all copies, and undo', among: '20,000 copies', act: changeCopies },
  { name: 'Issue 1,000 copies', among: '20,000 copies', act: issueCopies },
  { name: 'Read a backup', among: '20,000 copies', act: readBackup },
  { name: 'Export, edit and import the Ledger', among: '20,000 copies', act: ledgerSheet },
  { name: 'Bring all copies up to date', among: '20,000 copies', act: updateCopies },
  { name: 'Replace all copies', among: '20,000 copies', act: replaceCopies },
]
