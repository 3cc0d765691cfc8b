import { findWare } from '../../ledger/shop'
import { visiting } from '../../long-work'
import { say } from '../../text/wording'
import type { Block, Measure, Section } from '../blocks/blocks'
import { flourish } from '../blocks/flourish'
import { border, fieldOf, gmBanner } from '../blocks/page-frame'
import { justifyColumn, pour, type Column } from '../blocks/pour'
import { logoOn } from '../ornament/logo'
import { glimpseOf } from '../pieces/glimpse'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { inset, pictureIn, type Box, type Mark, type Scene } from '../scene/scene'
import { askingPrice } from './asking-price'
import { offerBlock, typeSizeFor } from './offer'
import { shelvesOf, type Offer, type Shelf } from './shelves'

const SIGN_HEIGHT = 88
const GUTTER = 20
const TALLEST_ROW = 230
const SHRINKING = 0.97
const TIGHTEST = { across: 3, lowest: 11.5 }
/** How many columns, and the lowest row that is worth having before there is another. */
const FORMATS = [{ across: 1, lowest: 88 }, { across: 2, lowest: 21 }, TIGHTEST]
const NOTHING: Block = { height: 0, marks: () => [] }

function shelfHeading(title: string, { type, theme, size, width }: Measure): Block {
  const height = Math.min(22, size * 1.55)
  const box = { x: 0, y: 0, width, height }
  const style = { font: 'display', size: height * 0.66, color: theme.savesInk ? theme.ink : theme.onAccent } as const
  const marks = (): Mark[] => [
    { type: 'rect', ...box, ...(theme.savesInk ? { stroke: theme.ink, lineWidth: 0.6 } : { fill: theme.accent }) },
    ...type.fitLine(title, inset(box, 4, 0), { ...style, align: 'center' }),
  ]
  return title ? { height: height + size * 0.25, marks } : NOTHING
}

/** The fewest columns and the tallest rows that keep to one page, or else the tightest on several. */
function* arranging(shelves: readonly Shelf[], area: Box, { kit }: PrintSetup) {
  const count = shelves.reduce((sum, { offers }) => sum + offers.length, 0)
  function* poured(across: number, height: number) {
    const width = (area.width + GUTTER) / across - GUTTER
    const measure = { ...kit, width, size: typeSizeFor(height, width) }
    const sections: Section[] = []
    for (const { title, offers } of shelves) {
      const blocks: Block[] = []
      yield* visiting(offers, (offer) => blocks.push(offerBlock(offer, height, measure)))
      sections.push({ heading: () => shelfHeading(title, measure), blocks })
    }
    const gap = measure.size * 0.4
    return { across, width, gap, columns: pour(sections, () => area.height, gap) }
  }
  for (const { across, lowest } of FORMATS) {
    const tallest = Math.min(TALLEST_ROW, (area.height - 1) / Math.ceil(count / across))
    for (let height = tallest; height >= lowest; height *= SHRINKING) {
      const tried = yield* poured(across, height)
      if (tried.columns.length <= across) return tried
    }
  }
  return yield* poured(TIGHTEST.across, TIGHTEST.lowest)
}

/** The shop's name and motto, on a signboard between two logos. */
function sign(title: string, motto: string, box: Box, { kit: { type, theme } }: PrintSetup): Mark[] {
  const logo = { y: box.y + 16, width: 56, height: box.height - 32 }
  const words = inset(box, theme.logo ? 84 : 24, 11)
  const name = { ...words, height: words.height - (motto ? 25 : 10) }
  const style = { color: theme.onFrame, align: 'center', valign: 'middle' } as const
  const line = { ...words, y: name.y + name.height + 10, height: 15 }
  return [
    { type: 'rect', ...box, radius: 4, fill: theme.frame },
    { type: 'rect', ...inset(box, 4), radius: 2, stroke: theme.trim, lineWidth: 0.9 },
    ...[box.x + 18, box.x + box.width - 74].flatMap((x) =>
      theme.logo ? logoOn(theme.frame, pictureIn(theme.logo, { ...logo, x })) : [],
    ),
    ...type.fit(title, name, { ...style, font: 'title', size: 36, wrapBelow: 20, leading: 1 }).marks,
    ...flourish({ x: box.x + box.width / 2, y: name.y + name.height + 4 }, 90, theme.trim),
    ...type.fitLine(motto, line, { ...style, font: 'italic', size: 12 }),
  ]
}

/** A shop's board. */
export function priceListKind(setup: PrintSetup): PageKind {
  const { kit, paper, options, shop, title } = setup
  const field = inset(fieldOf(paper), 16)
  const area = { ...field, y: field.y + SIGN_HEIGHT + 12, height: field.height - SIGN_HEIGHT - 24 }
  const foot = { ...field, y: field.y + field.height - 6, height: 13 }

  function offerOf({ item, face: faceOf, playersPrice }: Subject): Offer {
    const [face, ware] = [faceOf(), findWare(shop, item.id)]
    const quantity = item.serials?.length ?? (item.copies > 1 ? item.copies : ware?.quantity)
    const [whole, open] = [face.price(), playersPrice?.()]
    const hidesWorth = open?.amount !== undefined && open.amount !== whole.amount
    const subtitle = [face.subtitle, hidesWorth && say`Worth ${whole.text}`].filter(Boolean).join(' · ')
    return {
      face: glimpseOf(face),
      subtitle,
      quantity,
      coin: whole.coin,
      price: askingPrice(hidesWorth ? open : whole, ware, shop?.markup),
    }
  }

  function* pages(subjects: Iterable<Subject>) {
    const offers: Offer[] = []
    for (const subject of subjects) {
      offers.push(offerOf(subject))
      yield undefined
    }
    if (!offers.length) return
    const { across, width, gap, columns } = yield* arranging(shelvesOf(offers), area, setup)
    const count = Math.ceil(columns.length / across)
    const set = (column: Column, at: number) =>
      justifyColumn(column, { ...area, x: area.x + at * (width + GUTTER) }, gap).marks
    const folio = { font: 'label', size: 9, color: kit.theme.faint, align: 'right' } as const
    for (let index = 0; index < count; index++) {
      yield (): Scene => ({
        ...paper,
        bookmark: index ? undefined : title,
        marks: [
          ...border(paper, kit.theme),
          ...sign(title, shop?.motto?.trim() ?? '', { ...field, height: SIGN_HEIGHT }, setup),
          ...columns.slice(index * across, (index + 1) * across).flatMap(set),
          ...(options.edition === 'gm' ? gmBanner({ ...foot, width: 150 }, kit) : []),
          ...(count > 1 ? kit.type.fitLine(say`Page ${index + 1} of ${count}`, foot, folio) : []),
        ],
      })
    }
  }
  return { pages }
}
