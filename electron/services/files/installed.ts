import { join } from 'node:path'

/** The parts of a built app. */
export const builtParts = (distDir: string) => ({
  renderer: join(distDir, 'renderer'),
  resources: join(distDir, 'renderer', 'resources'),
  starters: join(distDir, 'starters'),
  icon: join(distDir, 'icon.png'),
  cli: join(distDir, 'cli.cjs'),
  preload: join(distDir, 'preload.cjs'),
  backendThread: join(distDir, 'main-backend.cjs'),
  worker: join(distDir, 'worker.cjs'),
  pricingThread: join(distDir, 'pricing-thread.cjs'),
})
export type BuiltParts = ReturnType<typeof builtParts>

/** Right only in a bundle. The build puts every Node bundle and chunk straight into the one folder. */
export const INSTALLED = builtParts(import.meta.dirname)
export const RESOURCES_DIR = INSTALLED.resources
