import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fromRoot } from './paths'
import { electronFault, findBrowser, findElectron, hasDisplay, hasXvfb, XVFB_SCREEN } from './runtimes'

export interface Tally {
  passed: number
  failed: number
  skipped: number
  /** The failed tests, each with its error, for the end of a log that is too long to read. */
  faults?: string[]
}

interface Stage {
  /** What this machine lacks for the stage, and how to get it. */
  obstacle?(): string | undefined
  run(): Promise<Tally>
}

/** Through a shell, since npm's commands are batch files on Windows. */
async function runCommand(command: string, variables: NodeJS.ProcessEnv = {}): Promise<Tally> {
  const env = { ...process.env, NODE_ENV: 'test', ELECTRON_RUN_AS_NODE: undefined, ...variables }
  const child = spawn(command, { cwd: fromRoot(), env, shell: true, stdio: 'inherit' })
  await once(child, 'exit')
  return { passed: 0, failed: child.exitCode === 0 ? 0 : 1, skipped: 0 }
}

/** A runner that fails outside any test, or leaves no report, still counts as one failure. */
async function withReport<Report>(
  run: (path: string) => Promise<Tally>,
  count: (report: Report) => Tally,
): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'gearwright-report-'))
  const path = join(folder, 'report.json')
  const { failed } = await run(path)
  const tally = existsSync(path)
    ? count(JSON.parse(readFileSync(path, 'utf8')) as Report)
    : { passed: 0, failed: 1, skipped: 0 }
  rmSync(folder, { recursive: true })
  return { ...tally, failed: Math.max(tally.failed, failed) }
}

const fault = (title: string, error = '') => [title, ...error.split('\n').slice(0, 24)].join('\n    ')

interface UnitReport extends Record<`num${'Passed' | 'Failed' | 'Pending'}Tests`, number> {
  testResults: { assertionResults: { fullName: string; failureMessages: string[] }[] }[]
}

export const tallyOfUnits = (report: UnitReport): Tally => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests,
  skipped: report.numPendingTests,
  faults: report.testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .flatMap(({ fullName, failureMessages }) => failureMessages.map((message) => fault(fullName, message))),
})

const runVitest = () =>
  withReport(
    (path) => runCommand(`vitest run --reporter=default --reporter=json --outputFile.json="${path}"`),
    tallyOfUnits,
  )

interface Suite {
  suites?: Suite[]
  specs?: { file: string; title: string; tests: { results: { errors: { message: string }[] }[] }[] }[]
}

const faultsIn = ({ suites = [], specs = [] }: Suite): string[] => [
  ...specs.flatMap(({ file, title, tests }) =>
    tests
      .flatMap(({ results }) => results.flatMap(({ errors }) => errors))
      .map(({ message }) => fault(`${file}: ${title}`, message)),
  ),
  ...suites.flatMap(faultsIn),
]

interface SpecReport extends Suite {
  stats: Record<'expected' | 'flaky' | 'unexpected' | 'skipped', number>
}

/** A spec can ask for retries of its own, and has failed if it needed one. */
export const tallyOfSpecs = ({ stats, ...suite }: SpecReport): Tally => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
  skipped: stats.skipped,
  faults: faultsIn(suite),
})

function runPlaywright(project: string, { inPairs = false } = {}): Promise<Tally> {
  const screen = !hasDisplay && hasXvfb() ? `xvfb-run -a -s "${XVFB_SCREEN.join(' ')}" ` : ''
  const workers = inPairs ? Math.min(2, availableParallelism()) : 1
  const command = `${screen}playwright test --project=${project} --workers=${workers} --reporter=list,json`
  return withReport((path) => runCommand(command, { PLAYWRIGHT_JSON_OUTPUT_FILE: path }), tallyOfSpecs)
}

function electronObstacle(): string | undefined {
  const electron = findElectron()
  if (!electron) {
    return 'Electron could not be downloaded. Run “npx install-electron” when online, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.'
  }
  if (!hasDisplay && !hasXvfb()) return 'Electron has no display. Install xvfb and xauth.'
  const lack = electronFault(electron)
  return lack && `${lack}. On Debian, install libgtk-3-0, libnss3, libgbm1 and libasound2.`
}

const browserObstacle = () =>
  findBrowser()
    ? undefined
    : 'No Chromium, Chrome, Edge or Brave was found. Install one, or set GEARWRIGHT_BROWSER to its path.'

export const STAGES = {
  lint: { run: () => runCommand('npm run --silent lint') },
  types: { run: () => runCommand('npm run --silent typecheck') },
  build: { run: () => runCommand('npm run --silent build') },
  unit: { run: runVitest },
  electron: { obstacle: electronObstacle, run: () => runPlaywright('electron', { inPairs: hasXvfb() }) },
  chromium: { obstacle: browserObstacle, run: () => runPlaywright('chromium', { inPairs: true }) },
  package: { obstacle: electronObstacle, run: () => runPlaywright('package') },
  install: { obstacle: () => browserObstacle() ?? electronObstacle(), run: () => runPlaywright('install') },
} satisfies Record<string, Stage>

export type StageName = keyof typeof STAGES

/** The stages of one round run side by side. Each of the later ones keeps two cores busy by itself. */
const ROUNDS: StageName[][] = [
  ['lint', 'types', 'build'],
  ['unit'],
  ['electron'],
  ['chromium'],
  ['package'],
  ['install'],
]

export const obstacleTo = (name: StageName): string | undefined => (STAGES[name] as Stage).obstacle?.()

/** With no names, the specs run on one runtime, and nothing is packaged or installed. */
export function chosenRounds(names: string[], canRun = (name: StageName) => !obstacleTo(name)): StageName[][] {
  if (names.includes('all')) return ROUNDS
  if (names.some((name) => !Object.hasOwn(STAGES, name)))
    throw new Error(`Name “all”, or any of ${ROUNDS.flat().join(', ')}.`)
  const chosen = names.length ? names : ['lint', 'types', 'unit', canRun('electron') ? 'electron' : 'chromium']
  return ROUNDS.map((round) => round.filter((name) => name === 'build' || chosen.includes(name))).filter(
    (round) => round.length,
  )
}
