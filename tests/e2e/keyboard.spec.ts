import { strider } from '../../core/library/library.testkit'
import { expectAccessible } from './support/axe'
import { SHELF } from './support/devices'
import { expect, test } from './support/fixtures'
import {
  button,
  deviceList,
  dialog,
  editor,
  field,
  figure,
  listedNames,
  nameBox,
  part,
  price,
} from './support/workshop'

const MOST_TAB_STOPS = 80

/** Takes keys with spaces between. Mod is Ctrl, or Cmd on a Mac. */
async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'))
}

async function tabTo(target, key = 'Tab') {
  const hasFocus = () => target.evaluate((element) => element === document.activeElement)
  for (let stop = 0; stop < MOST_TAB_STOPS && !(await hasFocus()); stop++) await target.page().keyboard.press(key)
  await expect(target).toBeFocused()
}

async function typeInDialog(page, words) {
  await expect(dialog(page).getByRole('combobox')).toBeFocused()
  await page.keyboard.type(words)
  await press(page, 'Enter')
}

test('a device is designed without the mouse', async ({ app }) => {
  const page = await app.start(SHELF)

  await press(page, app.runtime === 'electron' ? 'Mod+n' : 'Alt+n')
  await expect(dialog(page).getByRole('radio', { name: 'Warcraft' })).toBeFocused()
  await press(page, 'ArrowDown Tab Enter')
  await expect(nameBox(page)).toBeFocused()
  await page.keyboard.type('Music box')

  await press(page, 'Mod+j')
  await typeInDialog(page, 'memory')
  await expect(field(part(page, 'Memory'), 'Levels')).toBeFocused()
  await press(page, 'ArrowUp')
  await expect(price(page)).toHaveText('8,000 g')

  // The shortcut adds to the list that has the focus.
  await tabTo(button(page, 'Add flaw'))
  await press(page, 'Mod+j')
  await typeInDialog(page, 'quirky')
  await expect(price(page)).toHaveText('800 g')

  await tabTo(button(page, 'More for Memory'), 'Shift+Tab')
  await press(page, 'Enter')
  await expect(page.getByRole('menuitem', { name: 'Rename' })).toBeFocused()
  await expectAccessible(page, 'a part’s menu')
  await press(page, 'End Enter')
  await expect(editor(page).locator('.part .name')).toHaveText(['Memory', 'Clockwork', 'Quirky'])

  await tabTo(field(editor(page), 'Tags'))
  await page.keyboard.type('gift')
  await press(page, 'Enter')
  await tabTo(figure(page, 'cost').getByRole('button'))
  await press(page, 'Enter Tab')
  await page.keyboard.type('1,250')
  await expect(price(page)).toHaveText('1,250 g')
  await expect
    .poll(() => app.read().blueprints[0])
    .toMatchObject({ name: 'Music box', tags: ['gift'], overrides: { cost: 1250 } })
})

test('shortcuts and the command palette reach the whole window', async ({ app }) => {
  let page = await app.start(SHELF)
  const view = page.getByRole('radiogroup', { name: 'View' }).getByRole('radio', { checked: true })

  await press(page, 'Mod+f')
  await page.keyboard.type('cart')
  await expect(listedNames(page)).toHaveCount(1)
  await press(page, 'ArrowDown')
  await expect(deviceList(page)).toBeFocused()
  await expect(nameBox(page)).toHaveValue('Runaway Cart')

  await press(page, 'Mod+k')
  await expect(dialog(page).getByRole('option', { name: 'Duplicate' })).toContainText(/(Ctrl\+|⌘)D/)
  await expectAccessible(page, 'the command palette')
  await typeInDialog(page, 'wall cl')
  await expect(nameBox(page)).toHaveValue('Wall Clock')
  await expect(deviceList(page)).toBeFocused()
  await expect(listedNames(page)).toHaveCount(4)

  await press(page, 'Shift+ArrowDown Mod+d')
  await expect(listedNames(page)).toHaveCount(6)
  await press(page, 'Mod+a Delete')
  await expect(page.getByText('No devices yet')).toBeVisible()
  await press(page, 'Mod+z Mod+z')
  await expect(listedNames(page)).toHaveCount(4)
  await press(page, 'Mod+Shift+z')
  await expect(listedNames(page)).toHaveCount(6)

  await test.step('Delete in a text box, or any shortcut behind a dialog, leaves the devices alone', async () => {
    await tabTo(deviceList(page))
    await press(page, 'Home')
    await tabTo(nameBox(page))
    await press(page, 'Mod+a Delete Mod+,')
    await expect(dialog(page, 'Library settings')).toBeVisible()
    await press(page, 'Mod+d Delete Escape')
    await expect(nameBox(page)).toBeFocused()
    await expect(nameBox(page)).toHaveValue('')
    await expect(listedNames(page)).toHaveCount(6)
  })

  for (const [keys, name] of Object.entries({
    'Mod+2': 'Table',
    'Mod+3': 'Play',
    'Mod+p': 'Print',
    'Mod+1': 'Workshop',
  })) {
    await press(page, keys)
    await expect(view).toHaveAccessibleName(name)
  }

  await press(page, 'Mod+k')
  await typeInDialog(page, 'dark')
  await expect(page.locator('html')).toHaveClass('dark')
  page = await app.restart()
  await expect(page.locator('html')).toHaveClass('dark')
})

test('what is typed straight after the palette’s key goes into the palette, the first time too', async ({ app }) => {
  const page = await app.start({ blueprints: [strider()] })
  await nameBox(page).focus()
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('ledger')
  await expect(dialog(page).locator('input')).toHaveValue('ledger')
  await expect(nameBox(page)).toHaveValue(strider().name)
})
