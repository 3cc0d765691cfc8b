import { expectAccessible } from './support/axe'
import { SHELF, STRIDER } from './support/devices'
import { expect, test } from './support/fixtures'
import { button, choose, deviceList, dialog, field, fillIn, listedNames, nameBox, runCommand } from './support/workshop'

async function changeAll(page, values) {
  await choose(page, 'Table')
  await runCommand(page, 'Select all')
  await button(page, 'Change a field…').click()
  await fillIn(dialog(page), values)
  return dialog(page)
}

test('one field of devices under mixed rules is changed, and undone, in one step', async ({ app }) => {
  const page = await app.start(SHELF)
  const box = await changeAll(page, { Field: 'Malfunction Rating', 'New value': 2 })
  await expect(box).toContainText('3 devices will change. 1 under other rules will be left alone.')
  await expect(box.getByRole('row', { name: 'Steam Strider' })).toContainText('930 gp → 745 gp')
  await expectAccessible(page, 'changing many devices')

  for (const typed of ['', '99']) {
    await field(box, 'New value').fill(typed)
    await expect(button(box, 'Change them')).toBeDisabled()
  }
  await field(box, 'New value').fill('2')
  await expect(button(box, 'Change 3 devices')).toBeEnabled()
  await field(box, 'New value').press('Enter')
  await expect(page.getByRole('row', { name: 'Steam Strider' })).toContainText('745 gp')
  await runCommand(page, 'Undo')
  await expect(page.getByRole('row', { name: 'Steam Strider' })).toContainText('930 gp')
  await app.saved()
  expect(app.read().blueprints).toEqual(SHELF.blueprints)
})

test('an undo that comes while a large change is worked out takes back that change, and no other', async ({ app }) => {
  const blueprints = Array.from({ length: 3000 }, (_, index) => ({ ...STRIDER, id: `s${index}` }))
  const page = await app.start({ blueprints })
  await expect(page.getByText('3,000 devices', { exact: true })).toBeVisible()
  await nameBox(page).fill('Renamed')
  await deviceList(page).press('ControlOrMeta+A')
  // Both in one task, so that the undo comes first on any machine.
  await button(page, 'Undo').evaluate(async (undo) => {
    const list = document.querySelector('[data-device-list]')
    list.dispatchEvent(new KeyboardEvent('keydown', { key: 'Delete', code: 'Delete', bubbles: true }))
    await Promise.resolve()
    undo.click()
  })
  await expect(page.getByRole('button', { name: 'Redo', exact: true })).toHaveAttribute('title', /Delete 3,000 devices/)
  await expect(listedNames(page).first()).toHaveText('Renamed')

  // Each waits for the one before it.
  await button(page, 'Redo').evaluate((redo) => {
    const undo = document.querySelector('[aria-label=Undo]')
    for (const each of [redo, undo, undo]) each.click()
  })
  await expect(listedNames(page).first()).toHaveText(STRIDER.name)
  await expect(page.getByText('3,000 devices', { exact: true })).toBeVisible()
})

test('a change that is made in slices is still one step', async ({ app }) => {
  const blueprints = Array.from({ length: 700 }, (_, index) => ({ ...STRIDER, id: `s${index}` }))
  const page = await app.start({ blueprints })
  const secrets = () => app.read().blueprints.filter(({ secret }) => secret).length
  await expect(page.getByText('700 devices')).toBeVisible()
  await button(
    await changeAll(page, { Field: 'Secret', 'New value': 'Secret from players' }),
    'Change 700 devices',
  ).click()
  await expect.poll(secrets).toBe(700)
  expect(Object.keys(app.read().lineage)).toHaveLength(700)
  await runCommand(page, 'Undo')
  await expect.poll(secrets).toBe(0)
})
