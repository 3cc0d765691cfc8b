import type { Library } from '../library/library'
import { indexingLinks } from '../library/links'
import { allMade, type LongWork } from '../long-work'
import { isDuplex } from './imposition/grid'
import { settled } from './imposition/print-shop'
import type { PrintItem, PrintOptions } from './pieces/options'
import type { CutKind } from './pieces/piece'
import type { Resources } from './resources/resources'
import { gathering, PrintRun, type NamedPiece, type PrintReport } from './run'
import type { Scene, Size } from './scene/scene'

interface Pages extends PrintReport {
  /** How many cards or tags a page holds; 1 for whole pages. */
  slotsPerPage: number
  /** Laid out on demand. `index` is from 0. */
  page(index: number): Scene
}

/** The very pages that a PDF of the same print has. */
export interface PrintPlan extends Pages {
  /** Of the first page, if there is one. */
  pageSize?: Size
}

function pageAt(pages: readonly (() => Scene)[], index: number): Scene {
  const page = pages[index]
  if (!page) throw new RangeError('The plan has no such page.')
  return page()
}

type RunAlone = (item: number) => LongWork<void, () => Scene>

/** `alone` runs one item by itself. With it, a page is laid out again when it is asked for, and its device is not held. */
function* planWholePages(run: PrintRun, onStep: () => void, alone?: RunAlone): LongWork<Pages> {
  const pages: (() => Scene)[] = []
  const again = (alone: RunAlone, item: number, offset: number) => () => pageAt(allMade(alone(item)), offset)
  let first = { item: -1, page: 0 }
  for (const page of run.pages()) {
    const item = run.itemsDone - 1
    if (item !== first.item) first = { item, page: pages.length }
    if (page) pages.push(alone ? again(alone, item, pages.length - first.page) : page)
    yield void onStep()
  }
  return { ...run.report(), slotsPerPage: 1, page: (index) => pageAt(pages, index) }
}

/** Keeps only where each device's pieces start, and lays them out again for the page that is asked for. */
function* planCutPieces(run: PrintRun, onStep: () => void, kind: CutKind, startSlot: number): LongWork<Pages> {
  const grid = run.grid(kind)
  const devices: { first: number; end: number; again: () => NamedPiece[] }[] = []
  let end = startSlot - 1
  for (const { pieces, again } of run.piecesByItem(kind)) {
    devices.push({ first: end, end: (end += pieces.length), again })
    yield void onStep()
  }
  const slots = grid.slots.length
  const sides = isDuplex(grid.backs) ? 2 : 1
  const report = run.report()
  const leaf = (from: number) => {
    const filling = Array.from<NamedPiece | undefined>({ length: slots })
    for (const { first, again } of devices.filter((device) => device.end > from && device.first < from + slots)) {
      for (const [index, piece] of again().entries()) if (first + index >= from) filling[first + index - from] = piece
    }
    return filling.some(Boolean) ? run.leaf(grid, kind, filling.slice(0, slots)) : []
  }
  return {
    ...report,
    pageCount: report.pieceCount && Math.ceil(end / slots) * sides,
    slotsPerPage: slots,
    page: (index) => pageAt(leaf(Math.floor(index / sides) * slots), index % sides),
  }
}

/**
 * Counts the pages of a print and finds what it would skip or could not set. It can pause after each device
 * or page. Throws an InputError for options that cannot be met.
 */
export function* planPrint(
  library: Library,
  items: readonly PrintItem[],
  options: PrintOptions,
  resources: Resources,
  onProgress?: (share: number) => void,
): LongWork<PrintPlan> {
  // A plan has only pages.
  const gathered = yield* gathering(library, items, { ...options, attach: false })
  yield* indexingLinks(gathered.seen)
  const run = new PrintRun(library, items, options, resources, undefined, undefined, undefined, gathered)
  const { kind } = run
  const onStep = () => onProgress?.(run.itemsDone / run.lots.length)
  const pages = yield* 'pages' in kind
    ? planWholePages(run, onStep, kind.isLoose ? (item) => run.pagesOf(kind, item) : undefined)
    : planCutPieces(run, onStep, kind, settled(options).startSlot)
  if (!pages.pageCount) return pages
  const { width, height } = pages.page(0)
  yield
  return { ...pages, pageSize: { width, height } }
}
