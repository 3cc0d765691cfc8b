import { machine } from '../../core/ledger/ledger.testkit'
import { strider } from '../../core/library/library.testkit'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { fileOf } from './support/ledger'
import { messages, upload } from './support/paper'
import { manyDevices } from './support/storage'
import {
  button,
  choose,
  deviceList,
  dialog,
  field,
  listedNames,
  nameBox,
  openSettings,
  runCommand,
} from './support/workshop'

/** Stands in for a slow machine: every call of the method waits until the result is called, `unless` that is on show. */
async function hold(page, type, method, unless = 'nothing') {
  const release = await page.evaluateHandle(
    ([type, method, unless]) => {
      const [{ prototype }, waiting] = [window[type], []]
      const real = prototype[method]
      prototype[method] = function (...given) {
        if (document.querySelector(unless)) real.apply(this, given)
        else waiting.push(() => real.apply(this, given))
      }
      return () => {
        prototype[method] = real
        for (const run of waiting) run()
      }
    },
    [type, method, unless],
  )
  return () => release.evaluate((run) => run())
}
const holdSlices = (page) => hold(page, 'MessagePort', 'postMessage')
const bar = (page, name) => messages(page).getByRole('progressbar', { name })

async function startWithDevices(app) {
  const page = await app.start({ blueprints: manyDevices(3000) })
  await expect(page.getByText('3,000 devices', { exact: true })).toBeVisible()
  await deviceList(page).press('ControlOrMeta+A')
  return page
}

test('a large edit and its undo show their progress, and each can be cancelled', async ({ app }) => {
  const page = await startWithDevices(app)
  let release = await holdSlices(page)
  await deviceList(page).press('Delete')
  await expect(bar(page, 'Delete 3,000 devices')).toHaveAttribute('value', /^[1-9]\d?$/)
  await expectAccessible(page, 'the progress of an edit')
  await button(messages(page), 'Cancel').click()
  await release()
  await expect(messages(page)).toHaveText('“Delete 3,000 devices” was cancelled. Guild workshop is as it was.')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect(button(page, 'Undo')).toBeDisabled()

  await deviceList(page).press('Delete')
  await expect.poll(() => app.read().blueprints).toEqual([])
  release = await holdSlices(page)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(bar(page, 'Undo: Delete 3,000 devices')).toBeVisible()
  await page.keyboard.press('Escape')
  await release()
  await expect(messages(page)).toContainText('“Undo: Delete 3,000 devices” was cancelled.')
  await expect(button(page, 'Redo')).toBeDisabled()

  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(() => app.read().blueprints.length).toBe(3000)
})

test('a large edit gives way to what is typed meanwhile, and says so', async ({ app }) => {
  const page = await startWithDevices(app)
  const release = await holdSlices(page)
  await deviceList(page).press('Delete')
  await listedNames(page).first().click()
  await nameBox(page).fill('Kept')
  await release()
  await expect(page.getByRole('alert')).toContainText('“Delete 3,000 devices” was not done')
  await expect.poll(() => app.read().blueprints[0].name).toBe('Kept')
  expect(app.read().blueprints).toHaveLength(3000)
})

test('closing a library cancels its large edit', async ({ app }) => {
  const page = await startWithDevices(app)
  const release = await holdSlices(page)
  await deviceList(page).press('Delete')
  await button(page, 'Close Guild workshop').click()
  await release()
  await expect(messages(page)).toContainText('“Delete 3,000 devices” was cancelled.')
  await expect(page.getByText('No library is open')).toBeVisible()
  expect(app.read().blueprints).toHaveLength(3000)
})

test('tags that are typed faster than they are added all arrive', async ({ app }) => {
  const page = await startWithDevices(app)
  await runCommand(page, 'Tag')
  await expect(dialog(page).locator('[list=known-tags]')).toBeFocused()
  const release = await holdSlices(page)
  await page.keyboard.type('one\ntwo\n')
  await release()
  await expect.poll(() => app.read().blueprints.at(-1).tags).toEqual(['one', 'two'])
})

test('a move that is cancelled halfway says that both libraries have the devices', async ({ app }) => {
  const page = await startWithDevices(app)
  await runCommand(page, 'Copy or move')
  await button(dialog(page), 'New library…').click()
  await field(dialog(page, 'New library'), 'Name').fill('Market')
  await page.keyboard.press('Enter')
  await expect(dialog(page).getByRole('radio', { name: 'Market' })).toBeChecked()
  await button(dialog(page), 'Move…').click()
  await expect(button(dialog(page), 'Move')).toBeEnabled()
  // The second half begins as the dialog closes.
  const release = await hold(page, 'MessagePort', 'postMessage', 'dialog')
  await button(dialog(page), 'Move').click()
  await expect(bar(page, 'Move 3,000 devices to Market')).toBeVisible()
  await page.keyboard.press('Escape')
  await release()
  await expect(messages(page)).toContainText('3,000 devices: now in both Guild workshop and Market.')
  await expect.poll(() => app.read('Market.blueprint.json').blueprints.length).toBe(3000)
  expect(app.read().blueprints).toHaveLength(3000)
})

test('a message offers Undo only while its edit is the last', async ({ app }) => {
  const page = await app.start({ blueprints: manyDevices(2) })
  await deviceList(page).press('Delete')
  await expect(button(messages(page), 'Undo')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(listedNames(page)).toHaveCount(2)
  expect(await button(messages(page), 'Undo').count()).toBe(0)
})

test('each way out of a dialog stops its work, and Escape keeps what was typed', async ({ app }) => {
  const here = machine({ name: 'Guild', blueprints: [strider({ id: 'strider' })] })
  here.issue('strider', Array(3000).fill({}))
  const page = await app.start(fileOf(here))
  await choose(page, 'Ledger')
  await expect(page.locator('[data-ledger-count]')).toContainText('3,000 of 3,000')
  await button(page, 'Choose all shown').click()
  await button(page, 'Change…').click()
  const owner = field(dialog(page), 'Owner')
  await owner.fill('Red Company')

  const footer = dialog(page).locator('.footer')
  const leaveAndStay = () =>
    button(dialog(page), 'Close')
      .click()
      .then(() => button(footer, 'Keep editing').click())
  for (const stop of [() => page.keyboard.press('Escape'), leaveAndStay, () => button(footer, 'Cancel').click()]) {
    await expect(owner).toHaveValue('Red Company')
    const release = await holdSlices(page)
    await owner.press('Enter')
    await expect(bar(page, 'Change 3,000 copies')).toBeVisible()
    await stop()
    await release()
    await expect(messages(page)).toHaveText('“Change 3,000 copies” was cancelled. Guild is as it was.')
  }
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(button(page, 'Undo')).toBeDisabled()

  // What was sent ahead for those is no part of the next edit.
  await button(page, 'More').click()
  await page.getByRole('menuitem', { name: 'Check out' }).click()
  await expect.poll(() => app.copies().filter(({ out, owner }) => out && !owner).length).toBe(3000)
})

test('the reading of a file to import can be cancelled, and begun again', async ({ app }) => {
  const page = await app.start({})
  const path = app.write({ blueprints: manyDevices(2) }, 'theirs.blueprint.json')
  const release = await hold(page, 'FileReader', 'readAsDataURL')
  await upload(page, path, () => runCommand(page, 'Import'))
  await expect(bar(page, 'Read theirs.blueprint.json')).toBeVisible()
  await button(messages(page), 'Cancel').click()
  await expect(messages(page)).toHaveText('“Read theirs.blueprint.json” was cancelled. Nothing was imported.')
  await release()

  await upload(page, path, () => runCommand(page, 'Import'))
  await button(dialog(page), 'Import').click()
  await expect(listedNames(page)).toHaveCount(2)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a renamed term is in place before the next click, key or closing of the page', async ({ app }) => {
  const design = { field: 'mechanology', type: 'weapon', basePrice: 9 }
  const blueprints = Array.from({ length: 3000 }, (_, at) => ({ id: `z${at}`, name: 'Zapper', rules: 'larp', design }))
  const page = await app.start({ blueprints })
  await expect(page.getByText('3,000 devices', { exact: true })).toBeVisible()
  const settings = await openSettings(page, 'House rules')
  const box = (name) => settings.getByRole('textbox', { name, exact: true })
  const saved = () => app.read().houseRules?.larp
  const savedNames = () =>
    saved()
      ?.fields.slice(0, 2)
      .map(({ name }) => name)
  await holdSlices(page)

  await box('Field 1').fill('Gearcraft')
  await box('Coin').click()
  await page.keyboard.type('s')
  await box('Field 2').fill('Fleshcraft')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Shift+Tab')
  await expect.poll(savedNames).toEqual(['Gearcraft', 'Fleshcraft'])
  expect(saved().coin).toBe(await box('Coin').inputValue())

  await box('Field 1').fill('Cogcraft')
  await page.reload()
  await expect.poll(savedNames).toEqual(['Cogcraft', 'Fleshcraft'])
  await expect(page.getByRole('alert')).toHaveCount(0)
})
