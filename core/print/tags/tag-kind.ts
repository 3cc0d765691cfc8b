import { edgeOf } from '../ornament/paper'
import type { CutKind, Piece, PrintSetup, Subject } from '../pieces/piece'
import { LABEL_GRIDS, TAG_SIZES } from './styles'
import { layOutTag, type TagPiece } from './tag'

export function tagKind({ options, kit: usual }: PrintSetup): CutKind {
  const style = options.tagStyle

  function pieces(subject: Subject): Piece[] {
    const { kit = usual } = subject
    const { theme } = kit
    const edge = theme.savesInk ? undefined : theme.shape === 'plain' ? theme.ground : edgeOf(theme)
    // New tags with the same owner share one layout.
    const layouts = new Map<string, TagPiece[]>()
    return subject.tags().flatMap((tag) => {
      const { particulars } = tag
      const layout = layouts.get(particulars.owner) ?? layOutTag(subject.face(), particulars, style, kit)
      layouts.set(particulars.owner, layout)
      return layout.map((draw) => ({ front: () => draw(tag), edge }))
    })
  }

  return { size: TAG_SIZES[style], twoSided: false, grid: LABEL_GRIDS[style], pieces }
}
