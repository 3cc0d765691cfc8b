import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from './support/fixtures'
import { electronCommand } from './support/launch'
import { devices, savedNames } from './support/storage'
import { listedNames, nameBox, openSettings } from './support/workshop'

test.beforeEach(({ app }) => test.skip(app.runtime !== 'electron', 'A browser has no native window.'))

/** Clicks an item of the native menu, by the labels that lead to it. */
const clickMenu = (app, ...labels) =>
  app.running.electron.evaluate(({ Menu }, labels) => {
    const top = { submenu: Menu.getApplicationMenu() }
    labels.reduce((item, label) => item.submenu.items.find((each) => each.label === label), top).click()
  }, labels)
const inWindow = async (app, run, argument = undefined) =>
  (await app.running.electron.browserWindow(app.page)).evaluate(run, argument)

async function quitBy(app, quit) {
  await Promise.all([once(app.running.electron.process(), 'exit'), quit()])
  app.running = undefined
}

test('a second start hands over its file, the menu works, and the window is remembered', async ({ app }) => {
  const page = await app.start({ blueprints: devices('Anvil') })
  const second = app.write({ name: 'Second', blueprints: devices('Bellows') }, 'a second.blueprint.json')
  const { executablePath, args, env } = electronCommand(app.home, ['a second.blueprint.json'])
  await promisify(execFile)(executablePath, args, { env, cwd: app.path('') })
  await expect(listedNames(page)).toHaveText(['Bellows'])

  await clickMenu(app, 'Device', 'Duplicate')
  await expect(listedNames(page)).toHaveCount(2)
  await clickMenu(app, 'File', 'Close library')
  await expect(listedNames(page)).toHaveText(['Anvil'])
  await clickMenu(app, 'File', 'Open recent', second)
  await expect(listedNames(page)).toHaveCount(2)

  const bounds = { x: 40, y: 60, width: 1100, height: 760 }
  await inWindow(app, (window, bounds) => window.setBounds(bounds), bounds)
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(bounds.width)
  await nameBox(page).fill('Typed at the last moment')
  await quitBy(app, () => inWindow(app, (window) => void setImmediate(() => window.close())))
  expect(savedNames(app, 'a second.blueprint.json')[0]).toBe('Typed at the last moment')

  await expect(nameBox(await app.start())).toHaveValue('Typed at the last moment')
  expect(await inWindow(app, (window) => window.getBounds())).toEqual(bounds)
  await nameBox(app.page).fill('Typed before a shutdown')
  await quitBy(app, () => process.kill(app.running.pid, 'SIGTERM'))
  expect(savedNames(app, 'a second.blueprint.json')[0]).toBe('Typed before a shutdown')
})

test('quitting asks first when the work is on no disk', async ({ app }) => {
  const page = await app.start({ blueprints: devices('Anvil') })
  writeFileSync(join(app.home, 'data', 'unsaved'), 'A file in place of the folder')
  rmSync(app.path(''), { recursive: true })
  await nameBox(page).fill('Nowhere to go')
  const question = await app.running.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_, { message, buttons }) => {
          resolve(message)
          return { response: buttons.indexOf('Stay') }
        }
        app.quit()
      }),
  )
  expect(question).toContain('guild.blueprint.json cannot be saved anywhere')
  await app.chooseFile('kept.blueprint.json', () => clickMenu(app, 'File', 'Save library as…'))
  await app.saved()
  expect(savedNames(app, 'kept.blueprint.json')).toEqual(['Nowhere to go'])
})

test('closing the window keeps what is typed in a box that waits to be left', async ({ app }) => {
  const design = { field: 'mechanology', type: 'weapon', basePrice: 9 }
  const page = await app.start({ blueprints: [{ id: 'z', name: 'Zapper', rules: 'larp', design }] })
  const settings = await openSettings(page, 'House rules')
  await settings.getByRole('textbox', { name: 'Field 1', exact: true }).fill('Gearcraft')
  await quitBy(app, () => inWindow(app, (window) => void setImmediate(() => window.close())))
  expect(app.read().houseRules.larp.fields[0].name).toBe('Gearcraft')
})
