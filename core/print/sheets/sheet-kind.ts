import { memoByIdentity, memoOfLast } from '../../memo'
import { glimpseOf } from '../pieces/glimpse'
import type { Kit } from '../pieces/kit'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { iconsIn, type Scene } from '../scene/scene'
import { creditsPage, frontMatter, type Chapter } from './booklet'
import { SheetSetter, type Sheet } from './sheet'

/** What a booklet keeps of a sheet. Its face is made again when a page is asked for. */
interface Fitted extends Omit<Sheet, 'face'>, Pick<Subject, 'again'> {
  serial?: string
}

/** Blueprint sheets, which lie on their side. */
export function sheetKind(setup: PrintSetup): PageKind {
  const { paper, options } = setup
  const size = { width: paper.height, height: paper.width }
  const setterOf = memoByIdentity((kit: Kit) => new SheetSetter(size, kit))

  /** A sheet for each chosen copy, or else the design's, which is printed so many times. */
  function* sheetsOf({ item, face, kit = setup.kit }: Subject) {
    for (const serial of item.serials ?? [undefined])
      yield { serial, sheet: setterOf(kit).fit(face(serial)), times: item.serials ? 1 : item.copies }
  }

  function* looseSheets(subjects: Iterable<Subject>) {
    for (const subject of subjects)
      for (const { sheet, times } of sheetsOf(subject))
        for (let time = 0; time < times; time++) yield* sheet.setter.pages(sheet)
  }

  const sheetAgain = memoOfLast(({ setter, pages, again, serial }: Fitted): Sheet => ({
    setter,
    pages,
    face: again().face(serial),
  }))

  function* booklet(subjects: Iterable<Subject>) {
    const chapters: (Chapter & { sheets: Fitted[] })[] = []
    const icons = new Set<string>()
    for (const subject of subjects) {
      const sheets: Fitted[] = []
      for (const { serial, sheet, times } of sheetsOf(subject)) {
        const { setter, pages } = sheet
        sheets.push(...new Array<Fitted>(times).fill({ setter, pages, serial, again: subject.again }))
        // The credits can be asked for before any other page, so what the pages show is noted now.
        for (const page of setter.pages(sheet)) iconsIn(page().marks, icons)
        yield undefined
      }
      const pageCount = sheets.reduce((count, { pages }) => count + pages.length, 0)
      if (sheets[0]) chapters.push({ face: glimpseOf(subject.face(sheets[0].serial)), pageCount, sheets })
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
