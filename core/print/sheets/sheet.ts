import type { LongWork } from '../../long-work'
import type { Measure, Section } from '../blocks/blocks'
import { border } from '../blocks/page-frame'
import { justifyColumn, pour, type Column } from '../blocks/pour'
import type { Face } from '../pieces/face'
import type { Kit } from '../pieces/kit'
import type { Box, Mark, Scene, Size } from '../scene/scene'
import { formatsFor, gridOf, HEIGHT_STEPS, type Format, type Formats, type Heights } from './formats'
import { writingSpace } from './forms'
import { mainPlate, studyPlate } from './plates'
import { SECTIONS, sheetContent, type Role, type SheetContent } from './sections'
import { titleBlock } from './title-block'

/** Pages in one format. The first and the last may have a drawing. */
interface Leaf {
  role: Role
  format: Format
  /** One for each page. */
  heights: Heights
}

/** One device, fitted to its pages. It holds no measured text. */
export interface Sheet {
  setter: SheetSetter
  face: Face
  pages: { leaf: Leaf; index: number }[]
}

/** How many steps of the drawing's height it is worth to avoid a split section, or a gap under the drawing. */
const COST_OF_FLAW = 3
/** In ems. */
const WIDEST_GAP = 4
/** From the tallest. In between, either the drawing or the columns under it would be too low to be of use. */
const DRAWING_HEIGHTS = [HEIGHT_STEPS, ...Array.from({ length: 25 }, (_, index) => 33 - index)]
/** A machine's four views share a page only if the drawing can be this tall. */
const STEPS_FOR_ALL_VIEWS = 31
/** The heights at which its elevations and exploded view are worth a place on the last page, the better first. */
const STEPS_FOR_STUDIES = [30, 24, 17]

function columnMarks(column: Column | undefined, box: Box, measure: Measure): Mark[] {
  if (!column?.blocks.length) return writingSpace(box, measure)
  const { marks, spare } = justifyColumn(column, box, measure.size)
  const height = spare - measure.size
  return [...marks, ...writingSpace({ ...box, y: box.y + box.height - height, height }, measure)]
}

/** Fits devices to pages of one size, and draws those pages. */
export class SheetSetter {
  /** Measured text is bulky, so only that of the latest device is kept. */
  private measured?: { content: SheetContent; sections: Map<string, Section[]> }

  constructor(
    private readonly size: Size,
    private readonly kit: Kit,
  ) {}

  /**
   * One page if that leaves a large drawing. Otherwise a machine gets a poster, and then its other views with the data
   * that did not belong on the poster. An icon or a picture has no other views, so its text is spread over the pages.
   */
  *fitting(face: Face): LongWork<Sheet> {
    const leaves = yield* this.leavesOf(face)
    return { setter: this, face, pages: leaves.flatMap((leaf) => leaf.heights.map((_, index) => ({ leaf, index }))) }
  }

  /** Each page of a sheet, drawn on demand. */
  pages(sheet: Sheet): (() => Scene)[] {
    return sheet.pages.map((_, at) => () => this.page(sheet, at))
  }

  /** `firstNumber` is the number of the sheet's first page in a booklet. */
  page({ face, pages }: Sheet, at: number, firstNumber?: number): Scene {
    const { size, kit } = this
    const hasStudyPlate = pages.some(({ leaf, index }, later) => later && leaf.heights[index])
    const { leaf, index } = pages[at] as Sheet['pages'][number]
    const { role, format, heights } = leaf
    const grid = gridOf(size, format, heights)
    const columns = this.columns(face, role, format, heights)
    const onPage = Array.from({ length: format.columns }, (_, across) => index * format.columns + across)
    const folio = { sheet: at + 1, sheets: pages.length, page: firstNumber && firstNumber + at }
    const box = grid.drawing(index)
    const marks = [
      ...border(size, kit.theme),
      ...(!box.height ? [] : at ? studyPlate(face, box, kit) : mainPlate(face, box, !hasStudyPlate, kit)),
      ...onPage.flatMap((column) => columnMarks(columns[column], grid.column(column), this.measure(format))),
      ...titleBlock(face, folio, grid.titleBlock, kit),
    ]
    return { ...size, marks, bookmark: at ? undefined : face.name }
  }

  private *leavesOf(face: Face): LongWork<Leaf[]> {
    const { poster, crowded, data } = formatsFor(this.size)
    const pages = (role: Role, [format]: Formats, steps = format.leastSteps) =>
      this.pagesIn(face, role, format, [steps])
    const { machine } = face.art
    const alone = machine ? STEPS_FOR_ALL_VIEWS : undefined
    if (pages('whole', poster, alone) === 1) return [yield* this.fitLeaf(face, 'whole', poster, alone)]
    yield
    if (!machine && pages('whole', crowded) === 1) return [yield* this.fitLeaf(face, 'whole', crowded)]
    const runningOn = pages('whole', poster)
    const front = [poster, crowded].find((formats) => pages('poster', formats) === 1)
    yield
    const isSplit = front && ((machine && front === poster) || 1 + pages('data', data) < runningOn)
    return isSplit
      ? [yield* this.fitLeaf(face, 'poster', front), yield* this.fitLeaf(face, 'data', data)]
      : [yield* this.fitLeaf(face, 'whole', poster)]
  }

  /** In the most open format that takes no more pages than the densest, and leaves as much room for the drawings. */
  private *fitLeaf(face: Face, role: Role, [densest, ...opener]: Formats, leastSteps = 0): LongWork<Leaf> {
    const first = (format: Format) => Math.max(leastSteps, format.leastSteps)
    const pageCount = this.pagesIn(face, role, densest, [first(densest)])
    const last = pageCount - 1
    const heightsOf = (format: Format, studies: number) =>
      Array.from({ length: pageCount }, (_, page) => Math.max(page ? 0 : first(format), page === last ? studies : 0))
    const fits = (format: Format, studies: number) =>
      this.pagesIn(face, role, format, heightsOf(format, studies)) <= pageCount
    const wantsStudies = face.art.machine && (role === 'data' || pageCount > 1)
    const studies = (wantsStudies && STEPS_FOR_STUDIES.find((steps) => fits(densest, steps))) || 0
    let format = densest
    for (const next of opener) {
      // Each format measures all the text anew.
      yield
      if (!fits(next, studies)) break
      format = next
    }
    yield
    const heights = heightsOf(format, studies)
    for (const page of new Set([0, last]))
      if (heights[page]) heights[page] = this.tallest(face, { role, format, heights }, page)
    return { role, format, heights }
  }

  /** A tall drawing for one page, which costs no extra page, splits few sections and leaves no hole under itself. */
  private tallest(face: Face, { role, format, heights }: Leaf, page: number): number {
    const [least = 0, start] = [heights[page], page * format.columns]
    let [best, highest] = [least, -Infinity]
    for (const steps of DRAWING_HEIGHTS) {
      if (steps < least || steps <= highest) break
      const tried = heights.map((each, index) => (index === page ? steps : each))
      const columns = this.columns(face, role, format, tried)
      const leavesHole = steps < HEIGHT_STEPS && !columns[start + format.span - 1]?.blocks.length
      if (leavesHole || columns.length > heights.length * format.columns) continue
      const splits = columns.filter(({ continues }) => continues).length
      const gaps = columns
        .slice(start, start + format.span)
        .filter(({ spare }) => spare > format.size * WIDEST_GAP).length
      const score = steps - COST_OF_FLAW * (splits + gaps)
      if (score > highest) [best, highest] = [steps, score]
    }
    return best
  }

  private pagesIn(face: Face, role: Role, format: Format, heights: Heights): number {
    return Math.ceil(this.columns(face, role, format, heights).length / format.columns)
  }

  private measure(format: Format): Measure {
    return { ...this.kit, size: format.size, width: gridOf(this.size, format, []).column(0).width }
  }

  private columns(face: Face, role: Role, format: Format, heights: Heights): Column[] {
    if (this.measured?.content.face !== face) this.measured = { content: sheetContent(face), sections: new Map() }
    const key = `${role} ${format.columns} ${format.size}`
    const sections = this.measured.sections.get(key) ?? SECTIONS[role](this.measured.content, this.measure(format))
    this.measured.sections.set(key, sections)
    const grid = gridOf(this.size, format, heights)
    return pour(sections, (index) => grid.column(index).height, format.size)
  }
}
