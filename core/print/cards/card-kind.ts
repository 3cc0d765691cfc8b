import { InputError } from '../../input-error'
import { memoByIdentity } from '../../memo'
import { say } from '../../text/wording'
import { edgeOf } from '../ornament/paper'
import type { Kit } from '../pieces/kit'
import type { CutKind, Piece, PrintSetup, Subject } from '../pieces/piece'
import type { Mark } from '../scene/scene'
import { artBack, commonBack } from './back'
import { deviceContent, mishapContent, type CardContent } from './content'
import { cardFormat, cardSizeOf, type CardFormat } from './format'
import { foot } from './frame'
import { sidesOf } from './sides'

/** What a deck has on the backs of its cards. */
interface Backs {
  /** The same on each of a device's cards, so that no text can run on to it. */
  shared?: () => Mark[]
  edge?: string
}

const edgeIn = ({ theme }: Kit) => (theme.savesInk ? undefined : edgeOf(theme))

/** Text runs on to the card's back, if it has one that is not shared, and then to numbered cards. */
function cardsOf(content: CardContent, format: CardFormat, backs?: Backs): Piece[] {
  const perCard = backs && !backs.shared ? 2 : 1
  const sides = sidesOf(content, format, perCard)
  const count = Math.ceil(sides.length / perCard)
  return Array.from({ length: count }, (_, card) => {
    const sideAt = (index: number) => () => {
      const side = sides[index]
      if (!side) return artBack(content, format)
      const turn = perCard > 1 && index % 2 === 0 && index + 1 < sides.length ? say('Turn over') : ''
      const sequence = count > 1 ? say`${card + 1} of ${count}` + (turn && ' ›') : turn
      return [...side(), ...foot(content, sequence, format)]
    }
    const back = backs && (backs.shared ?? sideAt(card * perCard + 1))
    return { front: sideAt(card * perCard), back, edge: edgeIn(format), backEdge: backs?.edge }
  })
}

function cardKind(
  { options, kit: usual }: PrintSetup,
  contentsOf: (subject: Subject, kit: Kit) => CardContent[],
): CutKind {
  const size = cardSizeOf(options)
  const formatOf = memoByIdentity((kit: Kit) => cardFormat(size, kit, options.printShop))

  function backsOf(content: CardContent, kit: Kit): Backs | undefined {
    if (options.backs === 'none') return undefined
    // The deck's common back comes first: a back in the device's own style would tell what kind of device it is.
    const common = [usual, kit].find(({ theme }) => theme.commonBack)
    if (common) return { shared: () => commonBack(formatOf(common)), edge: edgeIn(common) }
    const shared = options.piece === 'mishap-cards' ? () => artBack(content, formatOf(kit)) : undefined
    return { shared, edge: edgeIn(kit) }
  }

  return {
    size,
    twoSided: true,
    pieces(subject) {
      const { item, kit = usual } = subject
      const once = contentsOf(subject, kit).flatMap((content) => cardsOf(content, formatOf(kit), backsOf(content, kit)))
      return Array.from({ length: item.copies }, () => once).flat()
    },
  }
}

export const deviceCardKind = (setup: PrintSetup): CutKind =>
  cardKind(setup, ({ face }, kit) => [deviceContent(face(), kit)])

export const mishapCardKind = (setup: PrintSetup): CutKind =>
  cardKind(setup, (subject, kit) => {
    const face = subject.face()
    const table = face.mishaps()
    if (!table?.rows.length) throw new InputError(`${face.name} has no mishaps to print.`)
    return table.rows.map((mishap) => mishapContent(face, table, mishap, kit))
  })
