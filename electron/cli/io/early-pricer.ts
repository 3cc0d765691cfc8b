import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { INSTALLED } from '../../services/files/installed'
import { Pricer } from '../../services/pdf/pricer'

/** In bytes: a few hundred blueprints. */
const LARGE = 200_000

function isLarge(path: string): boolean {
  try {
    return statSync(path).size > LARGE
  } catch {
    // Reading it will say what is wrong.
    return false
  }
}

/** A thread takes as long to load as the command does, so for a large library the two load side by side. */
export function pricerFor(path: string): () => Pricer {
  const start = () => new Pricer(INSTALLED.cli, { workerData: INSTALLED.resources })
  const early = availableParallelism() > 1 && isLarge(path) ? start() : undefined
  return () => early ?? start()
}
