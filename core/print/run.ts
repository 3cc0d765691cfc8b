import { extended } from '../json'
import type { Random } from '../dice/random'
import { InputError } from '../input-error'
import type { PrintedTags } from '../ledger/printed-tags'
import type { Library } from '../library/library'
import { LIMITS } from '../limits'
import { finish, type LongWork } from '../long-work'
import { displayName, type Blueprint } from '../model/library'
import { findBlueprint } from '../model/lookup'
import type { FindFault } from '../pictures/problems'
import { formatNumber, quote } from '../text/format'
import { forbiddenNote, reasonFor, typedText } from './cautions'
import { makingLibraryFor, whyLeftOut } from './edition-library'
import type { TakePrepared } from './head-start'
import { gridFor, type Grid } from './imposition/grid'
import { impose } from './imposition/impose'
import { kindOf } from './kinds'
import { lotsOf, type Lot, type Lots } from './lots'
import type { PrintItem, PrintOptions } from './pieces/options'
import type { CutKind, PageKind, Piece, PieceKind, Subject } from './pieces/piece'
import { publishedText } from './publishing'
import type { Resources } from './resources/resources'
import type { Scene } from './scene/scene'
import { builtTo, createSetup, subjectOf, type Setup } from './setup'
import { lostStyleNote } from './style-choice'

export interface Skipped {
  id: string
  name: string
  /** A whole sentence that names the device. */
  reason: string
}

export interface PrintReport {
  pageCount: number
  /** Cards or tags; for the other pieces, pages. */
  pieceCount: number
  skipped: Skipped[]
  /** A sentence for each device that is printed though the rules forbid it, or whose style is gone. */
  warnings: string[]
  /** The characters that no font has. Each prints as �. */
  missing: string[]
  tags: PrintedTags
}

export interface NamedPiece extends Piece {
  name: string
}

const showsSerials = ({ piece }: PrintOptions) => piece === 'tags' || piece === 'register'
const showsLogs = ({ piece }: PrintOptions) => piece === 'sheets' || piece === 'register'

const blueprintOf = (library: Library, { id, serials }: Lot) =>
  builtTo(library, serials?.[0]) ?? findBlueprint(library, id)

function checkCount(pieces: number): void {
  if (pieces <= LIMITS.printedPieces) return
  throw new InputError(
    `That is past the limit of ${formatNumber(LIMITS.printedPieces)} pieces in one print. Print it in parts.`,
  )
}

/** What a print is of, and the library that its pages are made from. */
export function* gathering(
  library: Library,
  items: readonly PrintItem[],
  options: PrintOptions,
  random?: Random,
): LongWork<Lots & { seen: Library }> {
  checkCount(items.reduce((sum, { serials, copies }) => sum + (serials?.length ?? copies), 0))
  const { lots, refused } = yield* lotsOf(library, items, options, random)
  const picked = lots.flatMap(({ id, serials }) => (!serials && findBlueprint(library, id)) || [])
  const serials = [...new Set(lots.flatMap(({ serials = [] }) => serials))]
  yield
  const withLogs = options.attach || showsLogs(options)
  return { lots, refused, seen: yield* makingLibraryFor(options.edition, library, picked, serials, withLogs) }
}

/** One pass over the items of a print. What it reports is complete when its pages have been read to the end. */
export class PrintRun {
  /** The devices reached so far, printed or skipped. */
  itemsDone = 0
  readonly printedIds = new Set<string>()
  readonly kind: PieceKind
  readonly lots: readonly Lot[]
  /** What the pages are made from. The GM's own library only words what she is told. */
  readonly seen: Library
  readonly setup: Setup
  private readonly skipped: Skipped[]
  private readonly tags: PrintedTags = { issued: [], recorded: [] }
  private readonly skippedKeys = new Set<string>()
  private readonly warnings: string[] = []
  private readonly missing = new Set<string>()
  private pageCount = 0
  private pieceCount = 0

  /** New tags take their serials from `random`. Without it they show a specimen. */
  constructor(
    private readonly library: Library,
    items: readonly PrintItem[],
    options: PrintOptions,
    resources: Resources,
    random?: Random,
    findFault?: FindFault,
    private readonly takePrepared?: TakePrepared,
    { lots, refused, seen } = finish(gathering(library, items, options, random)),
  ) {
    this.lots = lots
    this.skipped = refused
    this.seen = seen
    this.setup = createSetup(this.seen, options, resources, library, findFault)
    this.kind = kindOf(this.setup)
    this.warnings.push(...lostStyleNote(library, options))
    if (this.setup.voice) this.noteMissing(Object.values(library.wording?.phrases ?? {}).join(' '))
    if (showsSerials(options) || options.piece === 'sheets') this.noteMissing(library.name)
    this.noteMissing(publishedText(this.setup))
  }

  report(): PrintReport {
    const { pageCount, pieceCount, skipped, warnings, tags } = this
    return { pageCount, pieceCount, skipped, warnings, tags, missing: [...this.missing] }
  }

  /** Each page in turn. Only the pieces of the present leaf of paper are held. */
  *pages(): LongWork<void, () => Scene> {
    const { kind } = this
    for (const page of 'pages' in kind ? kind.pages(this.eachItem((subject) => subject)) : this.imposedPages(kind)) {
      if (page) this.pageCount++
      if (page && 'pages' in kind) checkCount(++this.pieceCount)
      yield page
    }
  }

  /** The pages of one lot of a kind whose pages stand alone, laid out afresh. */
  pagesOf(kind: PageKind, index: number): LongWork<void, () => Scene> {
    const lot = this.lots[index] as Lot
    return kind.pages([subjectOf(this.seen, this.setup, blueprintOf(this.seen, lot) as Blueprint, lot)])
  }

  grid(kind: CutKind): Grid {
    const grid = gridFor(kind, this.setup)
    const { startSlot } = this.setup.options
    if (startSlot <= grid.slots.length) return grid
    throw new InputError(
      `There is no slot ${startSlot}: a page holds ${formatNumber(grid.slots.length, ['piece', 'pieces'])}.`,
    )
  }

  /** The pieces of each device that can be printed, and a way to lay them out again. */
  *piecesByItem(kind: CutKind): Generator<{ pieces: NamedPiece[]; again: () => NamedPiece[] }> {
    const piecesOf = (subject: Subject) =>
      kind.pieces(subject).map((piece) => extended(piece, { name: subject.face().name }))
    const later =
      ({ again }: Subject) =>
      () =>
        piecesOf(again())
    for (const laidOut of this.eachItem((each) => ({ pieces: piecesOf(each), again: later(each) }))) {
      checkCount((this.pieceCount += laidOut.pieces.length))
      yield laidOut
    }
  }

  /** The pages of one leaf of paper. The first is bookmarked with the devices on it. */
  leaf(grid: Grid, kind: CutKind, filling: readonly (NamedPiece | undefined)[]): (() => Scene)[] {
    const names = filling.flatMap((piece) => piece?.name ?? [])
    const bookmark = [...new Set([names[0], names.at(-1)])].join(' – ')
    return impose(grid, kind, filling, this.setup.options).map((page, side) =>
      side ? page : () => ({ ...page(), bookmark }),
    )
  }

  private *imposedPages(kind: CutKind): Generator<() => Scene> {
    const grid = this.grid(kind)
    let filling = Array.from<NamedPiece | undefined>({ length: this.setup.options.startSlot - 1 })
    for (const { pieces } of this.piecesByItem(kind)) {
      for (const piece of pieces) {
        if (filling.push(piece) < grid.slots.length) continue
        yield* this.leaf(grid, kind, filling)
        filling = []
      }
    }
    if (filling.some(Boolean)) yield* this.leaf(grid, kind, filling)
  }

  private *eachItem<Result>(use: (subject: Subject) => Result): Generator<Result> {
    for (const item of this.lots) {
      this.itemsDone++
      const blueprint = blueprintOf(this.library, item)
      const prepared = this.takePrepared?.(item.id)
      let result: Result
      try {
        if (!blueprint) throw new InputError(`The library has no blueprint with the id ${quote(item.id)}.`)
        const refusal = whyLeftOut(this.setup.options.edition, this.library, blueprint, item.serials?.[0])
        if (refusal) throw new InputError(refusal)
        const shown = blueprintOf(this.seen, item) as Blueprint
        const subject = subjectOf(this.seen, this.setup, shown, item, undefined, prepared)
        result = use(subject)
        this.noteMissing(typedText(subject.face()))
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        this.skip({
          id: item.id,
          name: blueprint ? displayName(blueprint) : item.id,
          reason: reasonFor(error, item.serials ? undefined : blueprint, this.library),
        })
        continue
      }
      if (!this.printedIds.has(item.id)) {
        this.warnings.push(...(prepared?.forbidden ?? forbiddenNote(blueprint, this.library)))
        const present = findBlueprint(this.library, item.id)
        if (present?.style) this.warnings.push(...lostStyleNote(this.library, this.setup.options, present))
      }
      this.printedIds.add(item.id)
      this.noteTags(item)
      yield result
    }
  }

  /** A device whose tags go to several owners is reached several times. */
  private skip(skipped: Skipped): void {
    const key = `${skipped.id} ${skipped.reason}`
    if (!this.skippedKeys.has(key)) this.skipped.push(skipped)
    this.skippedKeys.add(key)
  }

  private noteTags({ id, tags = [], serials }: Lot): void {
    const all = tags.map(({ particulars }) => particulars)
    for (const text of new Set(all.map(({ serial, ...typed }) => Object.values(typed).join(' '))))
      this.noteMissing(text)
    if (this.setup.options.piece !== 'tags') return
    if (serials) for (const serial of serials) this.tags.recorded.push(serial)
    else this.tags.issued.push({ id, orders: all.map(({ issued, ...order }) => order) })
  }

  private noteMissing(text: string): void {
    for (const character of this.setup.kit.type.missing(text)) this.missing.add(character)
  }
}
