import { readFileSync, writeFileSync } from 'node:fs'
import { shareLibrary } from '../../core/exchange/share'
import { note } from '../../core/ledger/entries'
import { machine } from '../../core/ledger/ledger.testkit'
import { libraryFromJson } from '../../core/library/file/read'
import { strider } from '../../core/library/library.testkit'
import { misstated, pictureFile } from '../../core/pictures/pictures.testkit'
import { forgedPicture } from '../support/hostile'
import { SHELF } from './support/devices'
import { expect, FIRST_LIBRARY, LIBRARY, test } from './support/fixtures'
import { copyRows, desk, fileOf, openDesk, scan } from './support/ledger'
import { messages, printSettings, savedPdf, upload } from './support/paper'
import { expectSaved, savedNames } from './support/storage'
import {
  button,
  choose,
  dialog,
  editor,
  field,
  fillIn,
  listedNames,
  nameBox,
  newDevice,
  openSettings,
  pickFromList,
  runCommand,
  selectDevice,
  starter,
} from './support/workshop'

test('the advisor and the stock wait for their boxes, and search finds a catalogue entry', async ({ app }) => {
  const design = { field: 'mechanology', type: 'weapon', basePrice: 10, modifiers: [{ kind: 'catalogue', entry: 'v' }] }
  const nightingale = starter('gadgeteering').blueprints.find(({ name }) => name === 'Tattletale Nightingale')
  const page = await app.start({
    catalogues: { larp: [{ id: 'v', kind: 'modifier', name: 'Venom', price: 5 }] },
    blueprints: [
      { ...nightingale, inventor: undefined },
      { id: 'gun', name: 'Gun', rules: 'larp', design },
    ],
  })

  await test.step('a variation shows the warning that it adds', async () => {
    await choose(page, 'Odds')
    await button(page, 'Ask the advisor').click()
    const budget = dialog(page).getByRole('spinbutton').first()
    await budget.fill('40')
    await expect(dialog(page).locator('.variation .warning').first()).toContainText('useless')
    await dialog(page).getByRole('spinbutton').last().fill('2k')
    await expect(button(dialog(page), 'Apply variation 1')).toBeDisabled()
    await page.keyboard.press('Escape')
    await button(dialog(page), 'Discard').click()
  })

  await test.step('stock is rolled at each click, and added once', async () => {
    await runCommand(page, 'Stock a shop')
    const add = dialog(page).getByRole('button', { name: /^Add \d+ device/ })
    for (const typed of ['', '2k', '501']) {
      await field(dialog(page), 'How many').fill(typed)
      await expect(add).toBeDisabled()
    }
    await field(dialog(page), 'How many').fill('3')
    const again = button(dialog(page), 'Roll again')
    await again.evaluate((button) => button.addEventListener('click', ({ detail }) => (button.dataset.click = detail)))
    await again.dblclick()
    await expect(again).toHaveAttribute('data-click', '2')
    await expect(field(dialog(page), 'Stock')).toHaveAttribute('aria-busy', 'false')
    await add.dblclick()
    await expect.poll(() => savedNames(app).length).toBe(5)
  })

  await field(page, 'Search devices').fill('venom')
  await expect(listedNames(page)).toHaveText(['Gun'])
})

test('the Ledger and the desk act once, and the desk keeps a secret device to itself', async ({ app }) => {
  const here = machine({ name: 'Guild', blueprints: [strider({ id: 'bomb', name: 'Doom Engine', secret: true })] })
  const [serial] = here.issue('bomb', [{ owner: 'Ann' }])
  here.act(note, serial, { text: 'Armed.' })
  const page = await app.start(fileOf(here))
  await choose(page, 'Ledger')

  await test.step('issuing', async () => {
    await button(page, 'Issue copies…').dblclick()
    await pickFromList(page, 'Doom Engine')
    const [count, issue] = [field(dialog(page), 'How many'), dialog(page).getByRole('button', { name: /^Issue \d/ })]
    for (const typed of ['', '2k', '0', '1.5']) {
      await count.fill('25')
      await count.fill(typed)
      await count.press('Enter')
      await expect(issue).toBeDisabled()
    }
    await fillIn(dialog(page), { 'How many': 2, Owner: 'Bo', Expires: '2099-06-30' })
    await issue.dblclick()
    await expect(copyRows(page)).toHaveCount(3)
  })

  await test.step('a refused date changes nothing, and an emptied box clears', async () => {
    await page.getByRole('button', { name: /^Change/ }).click()
    await field(dialog(page), 'Expires').fill('2099-06-3x')
    await page.keyboard.press('Enter')
    await expect(button(dialog(page), 'Change 2 copies')).toBeDisabled()
    await fillIn(dialog(page), { Expires: '', Owner: '' })
    await button(dialog(page), 'Change 2 copies').dblclick()
    const unowned = () => app.copies().filter(({ owner, expires }) => owner === undefined && expires === undefined)
    await expect.poll(unowned).toHaveLength(2)
  })

  await test.step('a half-typed line outlasts a look at another copy, and stays secret', async () => {
    await copyRows(page).filter({ hasText: serial }).click()
    await fillIn(page, { 'Add to the log': 'It ticks.', Secret: true })
    await copyRows(page).filter({ hasNotText: serial }).first().click()
    await expect(field(page, 'Add to the log')).toHaveValue('')
    await copyRows(page).filter({ hasText: serial }).click()
    await field(page, 'Add to the log').press('Enter')
    await expect
      .poll(() => app.copies().flatMap(({ log }) => log))
      .toMatchObject([{ text: 'Armed.' }, { text: 'It ticks.', secret: true }])
  })

  await openDesk(page)
  await scan(page, serial)
  await expect(desk(page)).toContainText('Unidentified device')
  await expect(desk(page)).not.toContainText(/Doom|Armed/)
  await page.getByRole('button', { name: 'Show secrets' }).dblclick()
  await expect(desk(page)).toContainText(/Doom Engine.*Armed/)

  const lately = page.getByRole('list', { name: 'Lately' }).getByRole('listitem')
  for (const key of ['F1', 'F3']) await page.keyboard.press(key)
  await expect(lately).toHaveCount(2)
  await button(page, 'Take back the last').dblclick()
  await expect(lately).toHaveCount(1)
  const state = () => app.copies().find((copy) => copy.serial === serial)
  await expect.poll(state).toMatchObject({ out: true, condition: 'working' })
})

test('a print names each damaged picture, and a bomb passes for a music box', async ({ app }) => {
  const page = await app.start({
    blueprints: ['Sound', 'Cut', 'Forged'].map((id) => strider({ id, name: id, picture: id })),
    pictures: {
      Sound: misstated(pictureFile('plain.jpg')),
      Cut: misstated(pictureFile('plain.jpg').subarray(0, -20)),
      Forged: forgedPicture(9),
    },
  })
  await choose(page, 'Print')
  await button(page, 'Pick all').click()
  await expect(printSettings(page)).toContainText('“Cut” is left out. The picture of “Cut” is damaged')
  const { text } = await savedPdf(app, 'cards.pdf')
  expect(text).toMatch(/Sound/i)
  expect(text).not.toMatch(/Forged/i)
  await expect(messages(page)).toContainText('“Forged” is left out. The picture of “Forged” is damaged.')

  await choose(page, 'Workshop')
  await newDevice(page, 'Warcraft', 'Music Box', 'Bomb')
  await page.getByPlaceholder('All that its unidentified card says.').fill('A small inlaid box.')
  await page.keyboard.press('ControlOrMeta+p')
  await fillIn(printSettings(page), { Edition: 'Unidentified' })
  const box = await savedPdf(app, 'box.pdf')
  expect(box.text).toContain('A small inlaid box.')
  expect(box.attachments).toEqual([])
  expect(JSON.stringify([box.text, box.bookmarks, box.info])).not.toMatch(/bomb|music|light it|damage|blast/i)
})

test('a move outlasts the closing of a library, and a player’s import keeps what it is given', async ({ app }) => {
  const page = await app.start(SHELF)
  const [OTHER, names] = ['attic.blueprint.json', SHELF.blueprints.map(({ name }) => name)]
  app.write({ name: 'Attic' }, OTHER)
  await app.chooseFile(OTHER, () => runCommand(page, 'Open library'))
  await expect(page).toHaveTitle(/Attic/)
  await button(page.getByRole('navigation'), 'Guild workshop').click()
  await runCommand(page, 'Copy or move')
  await button(dialog(page), 'Move…').click()
  await button(dialog(page), 'Move').dblclick()
  await expectSaved(app, names.slice(1))
  await button(page.getByRole('navigation'), 'Guild workshop').click()
  await button(page, 'Close Guild workshop').click()
  await expect(page).toHaveTitle(/Attic/)
  await button(page.getByRole('banner'), 'Undo').click()
  await expect(messages(page)).toContainText('now in Attic. Guild workshop has been closed')
  await expectSaved(app, names.slice(0, 1), OTHER)

  await test.step('a power source that was not shared is not called lost', async () => {
    const { library } = libraryFromJson(starter('larp'))
    const powered = library.blueprints.find(({ design }) => design.powerSource)
    const shared = app.write(fileOf({ library: shareLibrary(library, [powered.id], 'player') }), 'p.blueprint.json')
    await upload(page, shared, () => runCommand(page, 'Import'))
    await button(dialog(page), 'Import').dblclick()
    await selectDevice(page, powered.name)
    await expect(nameBox(page)).toHaveValue(powered.name)
    await expect(editor(page)).toContainText('A device that was not shared')
    await expect(editor(page)).not.toContainText(/No longer|Another device/)
  })
})

test('typed owners outlast Escape, a half-typed date is refused, and a sheet keeps my later catalogue @long', async ({
  app,
}) => {
  const design = { field: 'mechanology', type: 'weapon', basePrice: 10, modifiers: [{ kind: 'catalogue', entry: 'v' }] }
  const page = await app.start({
    catalogues: { larp: [{ id: 'v', kind: 'modifier', name: 'Venom', price: 5 }] },
    blueprints: [{ id: 'gun', name: 'Gun', rules: 'larp', design }],
  })
  await page.keyboard.press('ControlOrMeta+p')
  await fillIn(printSettings(page), { Piece: 'Prop tags' })
  await button(page, 'An owner for each tag…').click()
  await field(dialog(page), 'Owner of Gun, tag 1').fill('Red Company')
  await page.keyboard.press('Escape')
  for (const view of ['Workshop', 'Print']) await choose(page, view)
  await expect(printSettings(page)).toContainText('1 named')
  await field(printSettings(page), 'Expires').pressSequentially('0606')
  await expect(button(page, 'Save PDF…')).toBeDisabled()

  await choose(page, 'Workshop')
  await button(page, 'Share or export').click()
  for (const choice of ['Spreadsheet', 'GM’s copy']) await choose(dialog(page), choice)
  const sheet = await app.exportAs('guns.csv', () => button(dialog(page), 'Export…').click())
  writeFileSync(sheet, readFileSync(sheet, 'utf8').replace(',Gun,', ',Cannon,'))
  const settings = await openSettings(page, 'LARP catalogue')
  await expect(button(settings, 'Delete entry')).toBeDisabled()
  await field(settings, 'Name').fill('Bile')
  await button(settings, 'Done').click()
  await upload(page, sheet, () => runCommand(page, 'Import'))
  await button(dialog(page), 'Import').click()
  await expectSaved(app, ['Cannon'])
  expect(app.read()).toMatchObject({ catalogues: { larp: [{ id: 'v', name: 'Bile' }] }, blueprints: [{ design }] })
})

test('on first start a reworked sample comes in, and a double click deletes one entry', async ({ app }) => {
  const page = await app.start()
  const saved = () => app.read(FIRST_LIBRARY)
  const { library } = libraryFromJson(saved())
  const sample = library.blueprints.find(({ rules }) => rules === 'warcraft')
  const reworked = { ...library, blueprints: [{ ...sample, description: 'Reworked by the GM.' }] }
  const file = app.write(fileOf({ library: shareLibrary(reworked, undefined, 'player') }), 'gift.blueprint.json')
  await upload(page, file, () => runCommand(page, 'Import'))
  await button(dialog(page), 'Import').click()
  await expect.poll(() => saved().blueprints.map(({ description }) => description)).toContain('Reworked by the GM.')

  const larp = ['a', 'b', 'c'].map((id) => ({ id, kind: 'modifier', name: `Spare ${id}`, price: 1 }))
  app.write({ name: 'Spares', catalogues: { larp } })
  await app.chooseFile(LIBRARY, () => runCommand(page, 'Open library'))
  await expect(page).toHaveTitle(/Spares/)
  const settings = await openSettings(page, 'LARP catalogue')
  await button(settings, 'Delete entry').dblclick()
  await button(settings, 'Done').click()
  await app.saved()
  await expect.poll(() => app.read().catalogues.larp).toEqual(larp.slice(1))
})

test('deleting a catalogue entry shows its neighbour in the list, not in the file', async ({ app }) => {
  const entry = (kind, name) => ({ id: name, kind, name })
  const larp = [entry('type', 'Veil'), entry('modifier', 'Slow'), entry('type', 'Zap')]
  const page = await app.start({ catalogues: { larp }, blueprints: [] })
  const settings = await openSettings(page, 'LARP catalogue')
  await settings.getByRole('button', { name: 'Zap' }).click()
  await button(settings, 'Delete entry').click()
  await expect(field(settings, 'Name')).toHaveValue('Veil')
})
