import { readFileSync, writeFileSync } from 'node:fs'
import { amend } from '../../core/ledger/entries'
import { machine } from '../../core/ledger/ledger.testkit'
import { writeLibrary } from '../../core/library/file/write'
import { strider } from '../../core/library/library.testkit'
import { joinLedgers } from '../../core/library/record/union'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { copyRows, fileOf } from './support/ledger'
import { messages, savedPdf, upload } from './support/paper'
import { button, choose, dialog, editor, field, fillIn, pickFromList, runCommand, unfold } from './support/workshop'

const LAMP = {
  id: 'lamp',
  name: 'Storm lamp',
  rules: 'gadgeteering',
  gmNotes: 'It draws moths.',
  design: { advantages: [{ kind: 'clockwork' }] },
}
const guild = () => machine({ name: 'Guild', blueprints: [strider({ id: 'strider' }), LAMP] })
const counts = (page) => page.locator('[data-ledger-count]')
const pane = (page) => page.getByRole('complementary', { name: 'The chosen copies' })

async function fromMenu(page, menu, item) {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('the ledger issues, finds, changes, settles and prints copies @long', async ({ app }) => {
  const here = guild()
  const striders = here.issue(
    'strider',
    Array.from({ length: 200 }, (_, at) => ({
      owner: `Team ${at % 50}`,
      event: 'Thaw',
      expires: at % 3 ? '2099-06-30' : '2020-03-01',
    })),
  )
  const there = machine(here.library, 'there')
  here.act(amend, striders[1], { owner: 'Red Company' })
  there.act(amend, striders[1], { owner: 'Blue Company' })
  const page = await app.start(
    fileOf({ library: { ...here.library, ledger: joinLedgers(here.library.ledger, there.library.ledger) } }),
  )
  const owned = (owner) => app.copies().filter((copy) => copy.owner === owner)
  const search = field(page, 'Search copies')
  await choose(page, 'Ledger')
  await expect(counts(page)).toHaveText('200 of 200 copies shown')
  expect(await copyRows(page).count()).toBeLessThan(40)

  await test.step('a clash is settled by picking a value', async () => {
    await button(page, '1 to settle').click()
    await expect(copyRows(page)).toHaveCount(1)
    await expectAccessible(page, 'a clash')
    await pane(page).getByRole('button', { name: 'Red Company' }).click()
    await button(page, 'Clear the filters').click()
    await expect.poll(() => owned('Red Company')).toMatchObject([{ clashes: [] }])
  })

  await test.step('issuing', async () => {
    await button(page, 'Issue copies…').click()
    await expect(dialog(page, 'Issue copies')).toBeVisible()
    await expectAccessible(page, 'the choice of a device to issue')
    await pickFromList(page, 'Storm lamp')
    await fillIn(dialog(page), { 'How many': 3, Owner: '=Aunt Ada', Expires: '01/02/2099' })
    await expect(button(dialog(page), 'Issue 3 copies')).toBeDisabled()
    await field(dialog(page), 'Expires').fill('30 June 2099')
    await expectAccessible(page, 'issuing')
    await page.keyboard.press('Enter')
    await expect(counts(page)).toHaveText('203 of 203 copies shown, 3 chosen')
    await expect.poll(() => owned('=Aunt Ada').map(({ expires }) => expires)).toEqual(Array(3).fill('2099-06-30'))
  })

  await test.step('a change reaches only the rows that are shown', async () => {
    await button(page, 'Choose all shown').click()
    await search.fill('lamp')
    await expect(counts(page)).toHaveText('3 of 203 copies shown, 3 chosen')
    await search.press('Enter')
    await page.keyboard.press('Enter')
    await field(dialog(page), 'Event').fill('Harvest')
    await expectAccessible(page, 'changing several')
    await page.keyboard.press('Enter')
    await expect
      .poll(() => app.copies().filter(({ event }) => event === 'Harvest'))
      .toEqual(owned('=Aunt Ada').map(({ serial }) => expect.objectContaining({ serial, owner: '=Aunt Ada' })))
  })

  await test.step('a spreadsheet goes out and comes back, after more has happened', async () => {
    const csv = readFileSync(
      await app.exportAs('lamps.csv', () => fromMenu(page, 'Register and spreadsheets', 'Export')),
      'utf8',
    )
    expect(csv.match(/'=Aunt Ada/g)).toHaveLength(3)
    for (const [row, step] of ['Mark as lost', 'Void', 'Replace'].entries()) {
      await copyRows(page).nth(row).click()
      await fromMenu(page, 'More', step)
    }
    await expect(pane(page)).toContainText('Issued in place of')
    await expect(pane(page)).toContainText('It draws moths.')
    const bring = (text) =>
      upload(page, app.write(text, 'edited.csv'), () => fromMenu(page, 'Register and spreadsheets', 'Import'))
    await bring(csv.replaceAll("'2099-06-30", '01/02/2099'))
    await expect(dialog(page).getByText('could mean')).toHaveCount(3)
    await button(dialog(page), 'Cancel').click()
    await bring(csv.replace("'=Aunt Ada", 'Uncle Bo'))
    await expect(dialog(page)).toContainText('Owner: =Aunt Ada → Uncle Bo')
    await expectAccessible(page, 'a spreadsheet’s preview')
    await button(dialog(page), 'Change 1 copy').click()
    await expect
      .poll(() => app.copies('lamp').map(({ owner, standing }) => `${owner} ${standing}`))
      .toEqual(['Uncle Bo lost', '=Aunt Ada voided', '=Aunt Ada replaced', '=Aunt Ada in-play'])
  })

  await test.step('an owner’s inventory, her tags and the register', async () => {
    await choose(page, 'By owner')
    await search.fill('')
    await search.fill('red company')
    await expect(copyRows(page)).toHaveText([/Red Company.*1 copy.*930 gp/, /Steam Strider.* of .* hp.*930 gp/])
    await copyRows(page).first().click()
    await expectAccessible(page, 'the inventory')
    await button(page, 'Reprint tags…').click()
    const serialsIn = async (name) =>
      [...new Set((await savedPdf(app, name)).text.match(/\b\w{5}-\w{5}\b/g))].filter((each) => striders.includes(each))
    expect(await serialsIn('tags.pdf')).toEqual([striders[1]])
    await choose(page, 'Ledger')
    await expect(copyRows(page)).toHaveCount(2)
    await fromMenu(page, 'Register and spreadsheets', 'Print the register')
    expect(await serialsIn('register.pdf')).toEqual([striders[1]])
  })
})

test('copies outlast edits of their blueprint, and its deletion @long', async ({ app }) => {
  const here = guild()
  const serials = here.issue('strider', Array(100).fill({}))
  here.act(amend, serials[99], { hitPoints: 30, state: { work: [{ key: 'repair', silver: 5 }] } })
  const page = await app.start(fileOf(here))
  const builds = () => app.copies('strider').map(({ build }) => build)
  const [built] = builds()

  await test.step('chosen copies are brought up to date', async () => {
    await expect(button(editor(page), '100 built copies')).toBeVisible()
    await field(editor(page), 'Time Factor').fill('5')
    await expect(editor(page)).toContainText('100 of an older design')
    await button(page, 'Bring up to date…').click()
    await expect(dialog(page)).toContainText('930 gp → 620 gp')
    await dialog(page).getByRole('checkbox').first().uncheck()
    await dialog(page).getByRole('checkbox', { name: serials[0] }).check()
    await expectAccessible(page, 'bringing copies up to date')
    await button(dialog(page), 'Update 1 copy').click()
    await expect(editor(page)).toContainText('99 of an older design')
    await expect.poll(() => builds().map((build) => build === built)).toEqual(serials.map((_, at) => at > 0))
  })

  await test.step('a deleted blueprint’s copy is played, corrected and printed', async () => {
    await button(editor(page), 'Delete').click()
    await expect(page.getByText('100 built copies stay in the Ledger.')).toBeVisible()
    await choose(page, 'Ledger')
    await field(page, 'Search copies').fill(serials[99])
    await expect(copyRows(page)).toHaveCount(1)
    await copyRows(page).click()
    await button(pane(page), 'Play').click()
    await expect(page.getByRole('group', { name: 'Built copies' }).getByRole('button')).toHaveCount(61)
    await expect(page.locator('[data-procedure=use]')).toBeEnabled()
    await field(page, 'Hit points').fill('9999')
    await expect(page.getByText(/Type a whole number from 0 to \d+\./)).toBeVisible()
    await field(page, 'Hit points').fill('3')
    await unfold(page, 'Correct the record')
    await expect(field(page, 'Which job').locator('option:checked')).toHaveText('Repair')
    await expect.poll(() => app.copies('strider')[99].hitPoints).toBe(3)
    await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click()
    await expect(field(page, 'Hit points')).not.toHaveValue('3')
    await expect(page.getByText('Its blueprint has been deleted.')).toBeVisible()
    await choose(page, 'Ledger')
    await button(page, 'Reprint tags…').click()
    expect((await savedPdf(app, 'orphan.pdf')).text).toContain(serials[99])
  })
})

test('the Print view finds the copies of a numbered owner, and not those with that digit in their serial', async ({
  app,
}) => {
  const here = guild()
  here.issue(
    'strider',
    Array.from({ length: 90 }, (_, at) => ({ owner: `Company ${at % 9}` })),
  )
  const page = await app.start(fileOf(here))
  await choose(page, 'Ledger')
  await copyRows(page).first().click()
  await button(page, 'Reprint tags…').click()
  const list = page.getByRole('region', { name: 'Copies to print' })
  await field(list, 'Serial, device, owner or event').fill('company 7')
  await expect(list.getByRole('listitem')).toHaveText(Array(10).fill(/Company 7/))
})

test('Play shows a clash and settles it, and an undo that comes too late says so', async ({ app }) => {
  const here = guild()
  const [serial] = here.issue('strider')
  const there = machine(here.library, 'there')
  here.act(amend, serial, { hitPoints: 35 })
  there.act(amend, serial, { hitPoints: 33 })
  const ledger = joinLedgers(here.library.ledger, there.library.ledger)
  const page = await app.start(fileOf({ library: { ...here.library, ledger } }))
  await choose(page, 'Play')
  await page.getByRole('button', { name: '28 (both count)' }).waitFor()
  await expectAccessible(page, 'a clash in Play')
  await page.getByRole('button', { name: '28 (both count)' }).click()
  await expect.poll(() => app.copies()).toMatchObject([{ hitPoints: 28, clashes: [] }])

  there.act(amend, serial, { hitPoints: 30 })
  writeFileSync(app.path('there.blueprint.json'), writeLibrary(there.library))
  await upload(page, app.path('there.blueprint.json'), () => runCommand(page, 'Import'))
  await button(dialog(page), 'Import').click()
  await expect.poll(() => app.copies()[0].clashes).toHaveLength(1)
  await page.keyboard.press('ControlOrMeta+Z')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(messages(page)).toContainText(
    `Settle ${serial}: what another machine has changed since is left as it is.`,
  )
})
