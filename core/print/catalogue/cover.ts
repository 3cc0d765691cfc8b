import { formatNumber } from '../../text/format'
import { say } from '../../text/wording'
import { flourish } from '../blocks/flourish'
import { fieldOf, gmBanner, RIM } from '../blocks/page-frame'
import { plate } from '../drawing/plate'
import { logoOn } from '../ornament/logo'
import { framedPaper, mount } from '../ornament/paper'
import type { Glimpse } from '../pieces/glimpse'
import type { PrintSetup } from '../pieces/piece'
import { inset, pictureIn, type Box, type Mark, type Scene } from '../scene/scene'

const SMALL_PLATES = 3
const GAP = 8

/** The first device large, and under it some others, taken at even steps through the book. */
function plates(all: readonly Glimpse[], box: Box, { kit }: PrintSetup): Mark[] {
  const illustrated = all.filter(({ art }) => art.machine ?? art.picture)
  const faces = illustrated.length > SMALL_PLATES ? illustrated : all
  const hasRow = faces.length > SMALL_PLATES
  const width = (box.width + GAP) / SMALL_PLATES - GAP
  const height = box.height * 0.27
  const boxes = [
    { ...box, height: box.height - (hasRow ? height + GAP : 0) },
    ...Array.from({ length: hasRow ? SMALL_PLATES : 0 }, (_, at) => ({
      x: box.x + at * (width + GAP),
      y: box.y + box.height - height,
      width,
      height,
    })),
  ]
  return boxes.flatMap((each, at): Mark[] => [
    ...plate(faces[Math.floor((at * faces.length) / boxes.length)] as Glimpse, each, kit),
    { type: 'rect', ...each, stroke: kit.theme.trim, lineWidth: 1 },
    ...mount(each, at ? 1.2 : 2, kit.theme),
  ])
}

/** The frame's colour all over, with its ornament, or else a double rule. */
function binding({ paper, kit: { theme } }: PrintSetup): Mark[] {
  const field = fieldOf(paper)
  const whole = { x: 0, y: 0, ...paper }
  if (theme.shape !== 'plain') return framedPaper(whole, [inset(field, -RIM)], RIM, theme, () => [])
  return [
    { type: 'rect', ...whole, fill: theme.frame },
    { type: 'rect', ...inset(field, 4), stroke: theme.trim, lineWidth: 1.6 },
    { type: 'rect', ...inset(field, 8), stroke: theme.trim, lineWidth: 0.5 },
  ]
}

export function cover(faces: readonly Glimpse[], setup: PrintSetup): Scene {
  const { paper, kit, title, book, options } = setup
  const { type, theme } = kit
  const field = fieldOf(paper)
  const inner = inset(field, 24)
  const em = inner.height / 60
  const band = (top: number, ems: number): Box => ({ ...inner, y: inner.y + top * em, height: ems * em })
  const bright = { font: 'title', color: theme.onFrame, align: 'center' } as const
  const quiet = { font: 'label', color: theme.trim, align: 'center' } as const
  const count = say`A catalogue of ${formatNumber(faces.length, ['device', 'devices'])}`
  const version = book?.version?.trim().replace(/^\d.*/s, (number) => say`Version ${number}`) ?? ''
  const heading = { ...bright, size: em * 4.4, wrapBelow: em * 3.6, leading: 1.02, valign: 'middle' } as const
  const marks: Mark[] = [
    ...binding(setup),
    ...(theme.logo ? logoOn(theme.frame, pictureIn(theme.logo, band(0, 3.5))) : []),
    ...type.fit(title, theme.logo ? band(4, 6.5) : band(0.5, 10), heading).marks,
    ...flourish({ x: paper.width / 2, y: band(11.2, 0).y }, inner.width * 0.28, theme.trim),
    ...type.fitLine(count, band(12, 2), { ...quiet, size: em * 1.35 }),
    ...plates(faces, band(15.5, 37), setup),
    ...type.fitLine(book?.author?.trim() ?? '', band(54, 2.6), { ...bright, size: em * 1.9 }),
    ...type.fitLine(version, band(56.8, 1.5), { ...quiet, size: em * 1.05 }),
    ...(options.edition === 'gm' ? gmBanner(inset(band(58.7, 1.4), inner.width * 0.3, 0), kit) : []),
  ]
  return { ...paper, marks, bookmark: title }
}
