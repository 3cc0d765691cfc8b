import { memoByIdentity, memoOfLast } from '../../memo'
import { glimpseOf } from '../pieces/glimpse'
import type { Kit } from '../pieces/kit'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { iconsIn, type Scene } from '../scene/scene'
import { creditsPage, frontMatter, type Chapter } from './booklet'
import { SheetSetter, type Sheet } from './sheet'

/** What a booklet keeps of a sheet. Its face is made again when a page is asked for. */
type Fitted = Omit<Sheet, 'face'> & Pick<Subject, 'again'>

/** Blueprint sheets, which lie on their side. */
export function sheetKind(setup: PrintSetup): PageKind {
  const { paper, options } = setup
  const size = { width: paper.height, height: paper.width }
  const setterOf = memoByIdentity((kit: Kit) => new SheetSetter(size, kit))

  const fitting = ({ face, kit = setup.kit }: Subject) => setterOf(kit).fitting(face())

  function* looseSheets(subjects: Iterable<Subject>) {
    for (const subject of subjects) {
      const sheet = yield* fitting(subject)
      for (let copy = subject.item.copies; copy; copy--) yield* sheet.setter.pages(sheet)
    }
  }

  const sheetAgain = memoOfLast(({ setter, pages, again }: Fitted): Sheet => ({ setter, pages, face: again().face() }))

  function* booklet(subjects: Iterable<Subject>) {
    const chapters: (Chapter & { copiesOf?: string; sheets: Fitted[] })[] = []
    const icons = new Set<string>()
    for (const subject of subjects) {
      const { item, again } = subject
      const sheet = yield* fitting(subject)
      const { setter, pages, face } = sheet
      const copiesOf = item.serials && item.id
      let chapter = chapters.at(-1)
      if (!chapter?.copiesOf || chapter.copiesOf !== copiesOf)
        chapters.push((chapter = { face: glimpseOf(face), copiesOf, pageCount: 0, sheets: [] }))
      chapter.sheets.push(...new Array<Fitted>(item.copies).fill({ setter, pages, again }))
      chapter.pageCount += item.copies * pages.length
      // The credits can be asked for before any other page, so what the pages show is noted now.
      for (const page of setter.pages(sheet)) yield void iconsIn(page().marks, icons)
    }
    if (!chapters.length) return
    const front = yield* frontMatter(chapters, size, setup)
    yield* front
    let number = front.length + 1
    for (const { sheets } of chapters) {
      for (const [copy, fitted] of sheets.entries()) {
        const first = number
        for (const at of fitted.pages.keys()) {
          yield (): Scene => {
            const page = fitted.setter.page(sheetAgain(fitted), at, first)
            return copy ? { ...page, bookmark: undefined } : page
          }
        }
        number += fitted.pages.length
      }
    }
    for (const page of front) {
      iconsIn(page().marks, icons)
      yield undefined
    }
    yield () => creditsPage(icons, number, size, setup)
  }

  return options.booklet ? { pages: booklet } : { pages: looseSheets, isLoose: true }
}
