import { flatMapping, type LongWork } from '../../long-work'
import { formatNumber } from '../../text/format'
import { say } from '../../text/wording'
import { row, section, type Block, type Measure } from '../blocks/blocks'
import { border, EDITION_LABELS, fieldOf, gmBanner } from '../blocks/page-frame'
import { pour, setColumn } from '../blocks/pour'
import { annotatedFigure } from '../drawing/drawing'
import { emblem } from '../drawing/emblem'
import { logoOn } from '../ornament/logo'
import type { Glimpse } from '../pieces/glimpse'
import type { Kit } from '../pieces/kit'
import type { PrintSetup } from '../pieces/piece'
import { iconCredit } from '../resources/credits'
import { inset, pictureIn, type Box, type Mark, type Scene, type Size } from '../scene/scene'
import { onPlate } from './plates'

/** One device, with the pages of all its copies. */
export interface Chapter {
  face: Glimpse
  pageCount: number
}

const MOST_ON_COVER = 6

/** A few of the devices, taken at even steps through the booklet. */
function gallery(faces: readonly Glimpse[], box: Box, kit: Kit): Mark[] {
  const count = faces.length >= MOST_ON_COVER ? MOST_ON_COVER : faces.length >= 4 ? 4 : faces.length
  const rows = count > 3 ? 2 : 1
  const across = count / rows
  const cell = { width: box.width / across, height: box.height / rows }
  return Array.from({ length: count }, (_, index) => {
    const face = faces[Math.floor((index * faces.length) / count)]
    const at = { x: box.x + (index % across) * cell.width, y: box.y + Math.floor(index / across) * cell.height }
    return face ? annotatedFigure({ ...face, parts: [], dimension: face.name }, { ...at, ...cell }, kit, kit.theme) : []
  }).flat()
}

function cover(faces: readonly Glimpse[], page: Size, { libraryName, options, kit }: PrintSetup): Scene {
  const { type, theme } = kit
  const field = fieldOf(page)
  const em = field.height / 50
  const pictures = { ...field, width: field.width * 0.62 }
  const side = inset({ ...field, x: field.x + pictures.width, width: field.width - pictures.width }, em * 2.4)
  const band = (top: number, ems: number): Box => ({ ...side, y: side.y + top * em, height: ems * em })
  const title = libraryName.trim() || 'Blueprints'
  const rules = [...new Set(faces.map((face) => face.rules))].filter(Boolean).join('\u00a0· ')
  const caption = { font: 'label', size: em * 1.4, color: theme.faint } as const
  const count = formatNumber(faces.length, ['blueprint', 'blueprints'])
  const marks: Mark[] = [
    ...border(page, theme),
    ...(theme.logo ? logoOn(theme.ground, pictureIn(theme.logo, band(0, 8))) : []),
    ...type.fit(title, band(9, 16), {
      font: 'title',
      size: em * 4.6,
      color: theme.ink,
      valign: 'bottom',
      leading: 1.02,
    }).marks,
    { type: 'rect', ...band(26.2, 0.25), width: em * 6, fill: theme.accent },
    ...type.fitLine(count, band(27.6, 2.2), { font: 'display', size: em * 2, color: theme.accent }),
    ...type.fit(rules, band(30.2, 6), caption).marks,
    ...(options.edition === 'gm'
      ? gmBanner(band(42.8, 2.4), kit)
      : type.fitLine(EDITION_LABELS[options.edition], band(42.8, 2.4), caption)),
    ...onPlate(pictures, kit, (inks) => gallery(faces, inset(pictures, em * 1.5, em * 4), inks)),
  ]
  return { ...page, marks, bookmark: title }
}

export function contentsEntry(face: Glimpse, pageNumber: () => number, measure: Measure): Block[] {
  const { type, theme, size, width } = measure
  const [side, numberWidth] = [size * 2.3, size * 3]
  const story = [
    ...type.plain(face.name, { font: 'title', color: theme.ink, scale: 1.15 }),
    ...type.plain([face.subtitle, face.badge].filter(Boolean).join(' · '), { color: theme.faint, scale: 0.9 }),
  ]
  const numberStyle = { font: 'display', size: size * 1.15, color: theme.accent, align: 'right' } as const
  const trailer = (y: number): Mark[] => {
    const top = y - size * 0.5
    return [
      ...emblem(face, { x: 0, y: top, width: side, height: side }, measure),
      ...type.fitLine(
        String(pageNumber()),
        { x: width - numberWidth, y: top, width: numberWidth, height: side },
        numberStyle,
      ),
    ]
  }
  const x = side + size * 0.8
  return row([{ story, x, width: width - x - numberWidth }], measure, { ruled: true, padding: 0.45, trailer })
}

/** What goes under `area` on a page that has no title block. */
function foot(number: number, area: Box, size: number, { kit, options }: PrintSetup): Mark[] {
  const bottom = area.y + area.height
  const banner = { x: area.x, y: bottom + size * 0.4, width: size * 12, height: size * 1.4 }
  const folio = { font: 'label', size: 9, color: kit.theme.faint, align: 'right' } as const
  return [
    ...(options.edition === 'gm' ? gmBanner(banner, kit) : []),
    ...kit.type.line(`Page ${number}`, area.x + area.width, bottom + size * 1.5, folio),
  ]
}

export const creditLines = (icons: Iterable<string>): string[] =>
  [iconCredit(icons), say('Made with Gearwright, which no publisher or author of these games has endorsed.')].filter(
    Boolean,
  )

/** The last page, which names the artists of `icons`. */
export function creditsPage(icons: Iterable<string>, number: number, page: Size, setup: PrintSetup): Scene {
  const { type, theme } = setup.kit
  const size = page.height / 46
  const area = inset(fieldOf(page), size * 2.4)
  const measure = { ...setup.kit, size, width: area.width * 0.62 }
  const blocks = creditLines(icons).flatMap((text) =>
    row([{ story: type.plain(text, { color: theme.ink }), x: 0, width: measure.width }], measure, { padding: 0.45 }),
  )
  const columns = pour(section('Credits', blocks, measure), () => area.height, size)
  const marks = [
    ...border(page, theme),
    ...columns.flatMap((column) => setColumn(column, area, size)),
    ...foot(number, area, size, setup),
  ]
  return { ...page, marks, bookmark: 'Credits' }
}

/** The cover and the contents. The first chapter starts on the page after them. */
export function* frontMatter(chapters: readonly Chapter[], page: Size, setup: PrintSetup): LongWork<(() => Scene)[]> {
  const { theme } = setup.kit
  const across = chapters.length > 24 ? 3 : 2
  const size = page.height / (across === 2 ? 46 : 62)
  const area = inset(fieldOf(page), size * 2.4)
  const pitch = (area.width + size * 2.4) / across
  const measure = { ...setup.kit, size, width: pitch - size * 2.4 }

  let pagesBefore = 0
  const entries = yield* flatMapping(chapters, ({ face, pageCount }) => {
    const offset = pagesBefore
    pagesBefore += pageCount
    // The contents are as long as they are whatever their numbers, which wait until that length is known.
    return contentsEntry(face, () => contentsPages + offset + 2, measure)
  })
  const sections = section('Contents', entries, measure)
  const pagesAt = (height: number) => Math.ceil(pour(sections, () => height, size).length / across)
  const contentsPages = pagesAt(area.height)
  // A short list is spread evenly over its columns.
  const heights = Array.from({ length: 16 }, (_, step) => area.height * (0.25 + step / 20))
  const height = heights.find((each) => contentsPages === 1 && each > size * 14 && pagesAt(each) === 1) ?? area.height
  const columns = pour(sections, () => height, size)

  const contents = (index: number): Scene => {
    const listed = columns.slice(index * across, (index + 1) * across)
    const marks = [
      ...border(page, theme),
      ...listed.flatMap((column, at) => setColumn(column, { ...area, x: area.x + at * pitch }, size)),
      ...foot(index + 2, area, size, setup),
    ]
    return { ...page, marks, bookmark: index ? undefined : 'Contents' }
  }
  const faces = chapters.map(({ face }) => face)
  return [
    () => cover(faces, page, setup),
    ...Array.from({ length: contentsPages }, (_, index) => () => contents(index)),
  ]
}
