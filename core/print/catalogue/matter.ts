import { flatMapping, type LongWork } from '../../long-work'
import { listWords } from '../../text/format'
import { say } from '../../text/wording'
import { heading, prose, setBlock, stacked, type Block } from '../blocks/blocks'
import { pour, setColumn } from '../blocks/pour'
import type { Glimpse } from '../pieces/glimpse'
import type { PrintSetup } from '../pieces/piece'
import type { Link, Mark, Scene } from '../scene/scene'
import { contentsEntry, creditLines } from '../sheets/booklet'
import { GUTTER } from './entry'
import { areaOf, bookPage, columnOf } from './page'

/* The pages that come before the devices, and after them. */

export interface Listing {
  face: Glimpse
  /** How many pages of devices come before its own. */
  offset: number
}

export const anchorAt = (offset: Listing['offset']): string => `devices-${offset + 1}`

/** With less room under the introduction, the contents start a new page. */
const LEAST_FOR_CONTENTS = 200
const GAP = 22

const wide = (setup: PrintSetup, size: number) => ({ ...setup.kit, size, width: areaOf(setup).width })
const titled = (text: string, setup: PrintSetup) =>
  stacked([heading(text, wide(setup, 17)), { height: 6, marks: () => [] }])
const columnsOf = (blocks: Block[], heightOf: (column: number) => number) =>
  pour([{ heading: () => stacked([]), blocks }], heightOf, 0)

/** The introduction and the contents, which follow the cover. */
export function* frontMatter(listings: readonly Listing[], setup: PrintSetup): LongWork<(() => Scene)[]> {
  const { type, theme } = setup.kit
  const area = areaOf(setup)
  const pages: { bookmarks: string[]; parts: (() => Mark[])[]; links: Link[] }[] = []
  const pageAt = (index: number) => (pages[index] ??= { bookmarks: [], parts: [], links: [] })

  const text = prose(type.markup(setup.book?.introduction ?? '', { color: theme.ink }), wide(setup, 11.5))
  const introduction = text.length ? columnsOf([titled(say('Introduction'), setup), ...text], () => area.height) : []
  for (const [index, column] of introduction.entries()) pageAt(index).parts.push(() => setColumn(column, area, 0))
  pages[0]?.bookmarks.push(say('Introduction'))

  const spare = (introduction.at(-1)?.spare ?? 0) - GAP
  const [start, room] = spare < LEAST_FOR_CONTENTS ? [pages.length, area.height] : [pages.length - 1, spare]
  const title = titled(say('Contents'), setup)
  const top = area.y + area.height - room
  pageAt(start).bookmarks.push(say('Contents'))
  pageAt(start).parts.push(() => [setBlock(title, { x: area.x, y: top })])

  const measure = columnOf(setup, listings.length > 30 ? 9 : 11)
  // The contents are as long as they are whatever their numbers, which wait until that length is known.
  const leadsTo = new Map(
    yield* flatMapping(listings, ({ face, offset }) =>
      contentsEntry(face, () => pages.length + offset + 2, measure).map((row) => [row, anchorAt(offset)] as const),
    ),
  )
  const rows = [...leadsTo.keys()]
  const heights = rows.map(({ height }) => height)
  const half = heights.reduce((sum, height) => sum + height, 0) / 2 + Math.max(...heights.slice(0, 100)) * 0.75
  const columns = columnsOf(rows, (at) => (at < 2 ? Math.min(at ? Infinity : half, room - title.height) : area.height))
  for (const [at, column] of columns.entries()) {
    const box = { ...area, x: area.x + (at % 2) * (measure.width + GUTTER), y: at < 2 ? top + title.height : area.y }
    const page = pageAt(start + Math.floor(at / 2))
    page.parts.push(() => setColumn(column, box, 0))
    let { y } = box
    for (const { block } of column.blocks) {
      const to = leadsTo.get(block)
      if (to) page.links.push({ x: box.x, y, width: measure.width, height: block.height, to })
      y += block.height
    }
  }
  return pages.map(({ bookmarks, parts, links }, index) => () => {
    const marks = parts.flatMap((part) => part())
    return { ...bookPage(index + 2, marks, bookmarks, setup), links }
  })
}

/** The last page, which names the author, the rules and the artists of `icons`. */
export function credits(faces: readonly Glimpse[], icons: Iterable<string>, number: number, setup: PrintSetup): Scene {
  const { kit, title, book } = setup
  const measure = wide(setup, 11.5)
  const rules = [...new Set(faces.map((face) => face.rules))].filter(Boolean)
  const facts = [
    [say('Title'), title],
    [say('Author'), book?.author],
    [say('Version'), book?.version],
    [say('Rules'), listWords(rules)],
  ]
  const style = { color: kit.theme.ink, gap: 0.4 }
  const story = [
    ...facts.flatMap(([label, value]) =>
      value?.trim() ? kit.type.paragraph([[`${label}: `, 'bold'] as const, [value, 'body'] as const], style) : [],
    ),
    ...creditLines(icons).flatMap((line) => kit.type.plain(line, { ...style, color: kit.theme.faint, gap: 1 })),
  ]
  const block = stacked([titled(say('Credits'), setup), ...prose(story, measure)])
  return bookPage(number, [setBlock(block, areaOf(setup))], [say('Credits')], setup)
}
