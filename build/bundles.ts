import { spawnSync } from 'node:child_process'
import { chmod, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, type BuildOptions } from 'rolldown'
import type { StoredLibrary } from '../core/model/library'
import { builtParts } from '../electron/services/files/installed'
import { writeNotices } from './notices'
import { DIST, fromRoot } from './paths'

const CLI = builtParts(DIST).cli
const PRICING_THREAD = 'electron/services/pdf/pricing-thread.ts'

/** CommonJS for Node 18, so that the bundles also run on the oldest Electron that the tests use. */
const NODE = {
  platform: 'node',
  external: ['electron', 'bufferutil', 'utf-8-validate'],
  transform: {
    target: 'node18',
    define: { 'import.meta.dirname': '__dirname', 'process.env.NODE_ENV': '"production"' },
  },
  resolve: {
    // The `main` of jsonc-parser hides its imports from a bundler.
    mainFields: ['module', 'main'],
    // Its Node variant reads a data file that a bundle does not have.
    alias: { '#binary-trie': fromRoot('node_modules/unicode-properties/binaryTrie.browser.js') },
  },
} satisfies BuildOptions

/** Names stay, so that a stack trace can be read. Node reads ASCII much faster than other text. */
const MINIFY = { compress: false, mangle: false, codegen: { asciiOnly: true } }

/** Each program has its own chunks, so that it loads only what the command in hand needs. */
async function bundle(name: string, entries: Record<string, string>): Promise<void> {
  for (const old of await readdir(DIST).catch(() => [])) if (old.startsWith(`${name}-`)) await rm(join(DIST, old))
  await build({
    ...NODE,
    input: Object.fromEntries(Object.entries(entries).map(([file, entry]) => [file, fromRoot(entry)])),
    plugins: [writeNotices(name)],
    output: {
      dir: DIST,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: `${name}-[name].cjs`,
      dynamicImportInCjs: false,
      minify: MINIFY,
    },
  })
}

/** One file that stands alone. */
export async function bundleWhole(entry: string, file: string, postBanner = ''): Promise<void> {
  await build({ ...NODE, input: fromRoot(entry), output: { file, format: 'cjs', postBanner, minify: MINIFY } })
}

export const buildPricingThread = (file: string): Promise<void> => bundleWhole(PRICING_THREAD, file)

export async function buildCli(): Promise<void> {
  await bundle('cli', { 'cli-program': 'electron/cli/main.ts', 'cli-pricing': PRICING_THREAD })
  await bundleWhole('electron/cli/launch.ts', CLI, '#!/usr/bin/env node')
  await chmod(CLI, 0o755)
}

/** The starters of every rule set as one library. */
async function sampleLibrary(): Promise<string> {
  const folder = fromRoot('assets/starters')
  const texts = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')))
  const starters = texts.map((text) => JSON.parse(text) as StoredLibrary)
  return JSON.stringify({
    ...starters[0],
    catalogues: Object.assign({}, ...starters.map(({ catalogues }) => catalogues)) as object,
    blueprints: starters.flatMap(({ blueprints }) => blueprints.slice(0, 4)),
  })
}

/** Prints a sample, and keeps the code that V8 compiled on the way: see electron/cli/launch.ts. */
export async function precompileCli(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'gearwright-build-'))
  const library = join(folder, 'sample.blueprint.json')
  await writeFile(library, await sampleLibrary())
  const script = "process.on('exit', require(process.argv[1]).saveCompiledCode)"
  const sample = ['print', library, '-o', join(folder, 'sample.pdf')]
  // Whether it prints is for the tests to say.
  spawnSync(process.execPath, ['--eval', script, CLI, ...sample])
  await rm(folder, { recursive: true })
}

export async function buildApp(): Promise<void> {
  await bundle('main', { main: 'electron/main/main.ts' })
  await bundle('main-backend', { 'main-backend': 'electron/main/backend-thread.ts' })
  await bundle('preload', { preload: 'electron/preload.ts' })
  await bundle('worker', { worker: 'electron/services/jobs/worker.ts' })
}
