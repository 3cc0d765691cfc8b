import { once } from '../../memo'
import { edgeOf } from '../ornament/paper'
import type { Face } from '../pieces/face'
import type { Kit } from '../pieces/kit'
import { PRINTABLE_MARGIN } from '../pieces/paper'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { inset, type Mark, type Scene } from '../scene/scene'
import { fragment } from './fragment'
import { notebookPages } from './page'
import { tornPieces } from './tears'

/** In-world sheets, whole or with each fragment on a page of its own. */
export function notebookKind({ paper, options: { fragments }, kit: usual }: PrintSetup): PageKind {
  const whole = { x: 0, y: 0, ...paper }
  // A printer must reach the cut line of a fragment that is as wide as the leaf.
  const { x, y, ...leaf } = inset(whole, PRINTABLE_MARGIN + 1)

  function pagesOf(face: Face, kit: Kit): (() => Scene)[] {
    const { theme } = kit
    const fill = theme.shape === 'plain' ? theme.ground : edgeOf(theme)
    const ground: Mark[] = theme.savesInk ? [] : [{ type: 'rect', ...whole, fill }]
    const pages = notebookPages(face, leaf, kit).flatMap((page, index) => {
      if (!fragments) return (): Mark[] => [...ground, { type: 'group', x, y, marks: page() }]
      const marks = once(page)
      const outlines = tornPieces(leaf, fragments, `${face.art.seed} ${index}`)
      return outlines.map((outline) => () => [fragment(marks(), outline, paper, kit)])
    })
    return pages.map((marks, index) => () => ({ ...paper, marks: marks(), bookmark: index ? undefined : face.name }))
  }

  function* pages(subjects: Iterable<Subject>) {
    for (const { item, face, kit = usual } of subjects) {
      const set = pagesOf(face(), kit)
      for (let copy = item.copies; copy; copy--) yield* set
    }
  }

  return { pages, isLoose: true }
}
