import { Drawings } from '@gearwright/core/drawing/drawings'
import { INDEX_FILE } from '@gearwright/core/drawing/space/catalogue'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** For a thread that needs no font. */
export const readDrawings = (resourcesDir: string): Drawings =>
  new Drawings(readFileSync(join(resourcesDir, INDEX_FILE), 'utf8'), (name) => readFileSync(join(resourcesDir, name)))
