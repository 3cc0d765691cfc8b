import type { Face } from '../pieces/face'
import type { PageKind, PrintSetup, Subject } from '../pieces/piece'
import { iconsIn, type Mark, type Scene } from '../scene/scene'
import { cover } from './cover'
import { entriesWithin, wholeEntry, type Entry } from './entry'
import { anchorAt, credits, frontMatter } from './matter'
import { areaOf, bookPage, columnOf } from './page'

const GAP = 16
/** The sizes of text that a page is tried in. Only the largest takes more than two devices. */
const SIZES = [10, 9.25, 8.5, 7.75] as const
const MOST_ON_PAGE = 4

/** A portrait book of the devices. */
export function catalogueKind(setup: PrintSetup): PageKind {
  const area = areaOf(setup)
  const spareAfter = (entries: readonly Entry[]) =>
    entries.reduce((left, { leastHeight }) => left - leastHeight - GAP, area.height + GAP)

  /** The next page, or the pages of a device that can share one with no other. */
  function nextPages(waiting: readonly Face[]): Entry[][] {
    const [face] = waiting as [Face]
    for (const size of SIZES) {
      const entries: Entry[] = []
      for (const each of waiting.slice(0, size === SIZES[0] ? MOST_ON_PAGE : 2)) {
        const entry = wholeEntry(each, columnOf(setup, size))
        if (spareAfter([...entries, entry]) < 0) break
        entries.push(entry)
      }
      if (entries.length >= Math.min(2, waiting.length)) return [entries]
    }
    return entriesWithin(area.height, face, columnOf(setup, SIZES[1])).map((entry) => [entry])
  }

  /** The drawings take the room that is left, and change sides down the page. */
  function devicesOn(entries: readonly Entry[]): Mark[] {
    const share = spareAfter(entries) / entries.length
    let y = area.y
    return entries.flatMap((entry, at) => {
      const box = { ...area, y, height: entry.leastHeight + share }
      y += box.height + GAP
      return entry.marks(box, at % 2 ? 'right' : 'left')
    })
  }

  function* pages(subjects: Iterable<Subject>) {
    const faces: Face[] = []
    for (const subject of subjects) {
      faces.push(subject.face())
      yield undefined
    }
    if (!faces.length) return
    const body: Entry[][] = []
    const starting = (entries: readonly Entry[]) => entries.flatMap(({ face, continued }) => (continued ? [] : face))
    for (let done = 0; done < faces.length;) {
      const next = nextPages(faces.slice(done, done + MOST_ON_PAGE))
      body.push(...next)
      done += starting(next.flat()).length
      yield undefined
    }
    const listings = body.flatMap((entries, offset) => starting(entries).map((face) => ({ face, offset })))
    const front = [() => cover(faces, setup), ...(yield* frontMatter(listings, setup))]
    const all = front.concat(
      body.map((entries, offset) => (): Scene => {
        const names = starting(entries).map(({ name }) => name)
        return { ...bookPage(front.length + offset + 1, devicesOn(entries), names, setup), anchor: anchorAt(offset) }
      }),
    )
    // The credits can be asked for before any other page, so what the pages show is noted now.
    const icons = new Set<string>()
    for (const page of all) {
      iconsIn(page().marks, icons)
      yield page
    }
    yield () => credits(faces, icons, all.length + 1, setup)
  }
  return { pages }
}
