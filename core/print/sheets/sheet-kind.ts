import { memoByIdentity } from '../../memo'
import type { Kit } from '../pieces/kit'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { iconsIn } from '../scene/scene'
import { creditsPage, frontMatter } from './booklet'
import { SheetSetter, type Sheet } from './sheet'

/** Blueprint sheets, which lie on their side. */
export function sheetKind(setup: PrintSetup): PageKind {
  const { paper, options } = setup
  const size = { width: paper.height, height: paper.width }
  const setterOf = memoByIdentity((kit: Kit) => new SheetSetter(size, kit))

  function sheetsOf({ item, face, kit = setup.kit }: Subject): Sheet[] {
    const fitted = (serial?: string) => setterOf(kit).fit(face(serial))
    return item.serials?.map(fitted) ?? new Array<Sheet>(item.copies).fill(fitted())
  }

  function* looseSheets(subjects: Iterable<Subject>) {
    for (const subject of subjects) for (const sheet of sheetsOf(subject)) yield* sheet.setter.pages(sheet)
  }

  function* booklet(subjects: Iterable<Subject>) {
    const devices: Sheet[][] = []
    const icons = new Set<string>()
    for (const subject of subjects) {
      const sheets = sheetsOf(subject)
      devices.push(sheets)
      // The credits can be asked for before any other page, so what the pages show is noted now.
      for (const sheet of new Set(sheets)) for (const page of sheet.setter.pages(sheet)) iconsIn(page().marks, icons)
      yield undefined
    }
    const chapters = devices.flatMap((sheets) => {
      const pageCount = sheets.reduce((count, { pages }) => count + pages.length, 0)
      return sheets[0] ? { face: sheets[0].face, pageCount } : []
    })
    if (!chapters.length) return
    const front = yield* frontMatter(chapters, size, setup)
    yield* front
    let number = front.length + 1
    for (const sheets of devices) {
      for (const [copy, sheet] of sheets.entries()) {
        for (const page of sheet.setter.pages(sheet, number))
          yield copy ? () => ({ ...page(), bookmark: undefined }) : page
        number += sheet.pages.length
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
