import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { imageDimensionsFromData } from 'image-dimensions'
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fromRoot } from '../../build/paths'
import { ROOT_SWITCHES } from '../../build/runtimes'
import { strider } from '../../core/library/library.testkit'
import { button, choose, dialog, nameBox, runCommand } from '../e2e/support/workshop'
import { readPdf } from '../support/read-pdf'
import { DRIVEN, expect, test } from './support'

const { program, resources } = {
  linux: { program: 'gearwright', resources: 'resources' },
  win32: { program: 'Gearwright.exe', resources: 'resources' },
  darwin: { program: 'Gearwright.app/Contents/MacOS/Gearwright', resources: 'Gearwright.app/Contents/Resources' },
}[process.platform]

/** Where the tests run on another Electron than the project's, the package is made from that one. */
function otherElectron(machine) {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!folder) return []
  const version = readFileSync(join(folder, 'version'), 'utf8').trim()
  const config = readFileSync(fromRoot('electron-builder.yml'), 'utf8')
  // Electron has had this fuse since version 29.
  const usable = parseInt(version) < 29 ? config.replace(/^ +grantFileProtocolExtraPrivileges.*$/m, '') : config
  writeFileSync(machine.path('builder.yml'), `${usable}\nelectronDist: ${folder}\nelectronVersion: ${version}\n`)
  return ['--config', machine.path('builder.yml')]
}

function buildFolderPackage(machine) {
  const output = machine.path('release')
  const options = ['--dir', `--config.directories.output=${output}`, ...otherElectron(machine)]
  machine.run('npm', ['run', 'dist', '--', ...options], { cwd: fromRoot() })
  return readdirSync(output)
    .map((name) => join(output, name))
    .find((folder) => existsSync(join(folder, program)))
}

/** The fuses shut a test out of the main process, so it presses Enter in the system's own dialog. Takes the file away. */
async function saveAsSuggested(machine, extension) {
  const pressEnter = ['search', '--onlyvisible', '--name', '^(Save|Export)', 'windowfocus', 'key', 'Return']
  const saved = () =>
    readdirSync(machine.path('Gearwright'), { recursive: true }).find((name) => name.endsWith(extension))
  // The dialog shows before it takes keys.
  await expect(() => {
    spawnSync('xdotool', pressEnter)
    expect(saved(), `a ${extension} file, saved by way of xdotool`).toBeDefined()
  }).toPass({ timeout: 90_000 })
  const path = machine.path('Gearwright', saved())
  const bytes = readFileSync(path)
  rmSync(path)
  return bytes
}

test('the packaged app holds only what it needs, starts outside the checkout and exports', async ({ machine }) => {
  const folder = buildFolderPackage(machine)

  const packed = listPackage(join(folder, resources, 'app.asar'), { isPack: false }).map(
    (path) => path.split(/[\\/]/)[1],
  )
  const needed = /^((main|worker|preload|pricing-thread)[\w.-]*\.cjs|renderer|starters|icon\.png|package\.json)$/
  expect(packed.filter((name) => !needed.test(name))).toEqual([])
  expect(readdirSync(join(folder, resources))).toEqual(expect.arrayContaining(['CREDITS.md', 'LICENSE']))
  expect(readdirSync(join(folder, resources, 'licences'))).toEqual(
    expect.arrayContaining(['game-icons.txt', 'source-sans-3.txt', 'packages-in-worker.txt']),
  )
  const fuses = await getCurrentFuseWire(join(folder, program))
  const isOn = (name) => String.fromCharCode(fuses[FuseV1Options[name]]) === '1'
  const names = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'OnlyLoadAppFromAsar',
  ]
  expect(names.filter(isOn)).toEqual(['OnlyLoadAppFromAsar'])

  const start = (...args) => machine.start(join(folder, program), [...ROOT_SWITCHES, '--disable-gpu', ...args])
  const page = await machine.windowOf(start(DRIVEN))
  const name = await nameBox(page).inputValue()
  await choose(page, 'Print')
  await expect(button(page, 'Save PDF…')).toBeEnabled()
  if (process.platform !== 'linux') return

  await button(page, 'Save PDF…').click()
  const pdf = await readPdf(await saveAsSuggested(machine, '.pdf'))
  expect(pdf.pages[0].text.toLowerCase()).toContain(name.toLowerCase())
  expect(pdf.attachments[0].text).toContain(`"name": "${name}"`)

  await runCommand(page, 'Share or export')
  await choose(dialog(page), 'Pictures')
  await choose(dialog(page), 'The selection')
  await button(dialog(page), 'Export…').click()
  // A poker card at 300 dpi.
  expect(imageDimensionsFromData(await saveAsSuggested(machine, '.png'))).toMatchObject({
    type: 'png',
    width: 750,
    height: 1050,
  })

  // So many are priced on a thread of their own, which must load from the archive.
  const blueprints = Array.from({ length: 306 }, (_, at) => strider({ id: `s${at}`, name: `Strider ${at}` }))
  const many = machine.path('Gearwright', 'many.blueprint.json')
  writeFileSync(many, JSON.stringify({ format: 'gearwright-library', version: 1, name: 'Many', blueprints }))
  start(many)
  await expect(page).toHaveTitle(/^Many/)
  await choose(page, 'Print')
  await button(page, 'Pick all').click()
  await button(page, 'Save PDF…').click()
  const { pages } = await readPdf(await saveAsSuggested(machine, '.pdf'))
  expect(pages.at(-2).text.toLowerCase()).toContain('strider 305')
})
