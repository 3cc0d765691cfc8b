import type { LongWork } from '../../long-work'
import { memoOfLast } from '../../memo'
import type { Face } from '../pieces/face'
import { glimpseOf, type Glimpse } from '../pieces/glimpse'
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
/** A page's measured text takes 100 kB. Past so many pages, it is measured again when it is needed. */
const PAGES_KEPT = 500

/** Gives the entries of each page. */
type Layout = (faces: readonly Face[]) => Entry[][]

/** The devices that share a page, or one device on pages of its own. */
interface Spread {
  layout: Layout
  devices: Subject['again'][]
  kept?: Entry[][]
}

const startsIn = (entries: readonly Entry[]) => entries.flatMap(({ face, continued }) => (continued ? [] : face))

/** A portrait book of the devices. */
export function catalogueKind(setup: PrintSetup): PageKind {
  const area = areaOf(setup)
  const spareAfter = (entries: readonly Entry[]) =>
    entries.reduce((left, { leastHeight }) => left - leastHeight - GAP, area.height + GAP)

  const sharing =
    (size: number): Layout =>
    (faces) => [faces.map((face) => wholeEntry(face, columnOf(setup, size)))]
  const alone: Layout = (faces) =>
    faces.flatMap((face) => entriesWithin(area.height, face, columnOf(setup, SIZES[1])).map((entry) => [entry]))

  /** The next page, or the pages of a device that can share one with no other. */
  function* nextPages(waiting: readonly Face[]): LongWork<{ laid: Entry[][]; layout: Layout }> {
    for (const size of SIZES) {
      const entries: Entry[] = []
      for (const each of waiting.slice(0, size === SIZES[0] ? MOST_ON_PAGE : 2)) {
        const entry = wholeEntry(each, columnOf(setup, size))
        yield
        if (spareAfter([...entries, entry]) < 0) break
        entries.push(entry)
      }
      if (entries.length >= Math.min(2, waiting.length)) return { laid: [entries], layout: sharing(size) }
    }
    return { laid: alone(waiting.slice(0, 1)), layout: alone }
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

  const layOutAgain = memoOfLast(({ layout, devices }: Spread) => layout(devices.map((again) => again().face())))

  function* pages(subjects: Iterable<Subject>) {
    const body: { spread: Spread; index: number; starting: Glimpse[] }[] = []
    // The credits can be asked for before any other page, so what the pages show is noted now.
    const icons = new Set<string>()
    const waiting: Subject[] = []
    function* fillingPage() {
      const { laid, layout } = yield* nextPages(waiting.map(({ face }) => face()))
      const devices = waiting.splice(0, startsIn(laid.flat()).length).map(({ again }) => again)
      const spread = { layout, devices, kept: body.length < PAGES_KEPT ? laid : undefined }
      for (const [index, entries] of laid.entries()) {
        yield void iconsIn(devicesOn(entries), icons)
        body.push({ spread, index, starting: startsIn(entries).map(glimpseOf) })
      }
    }
    for (const subject of subjects) {
      if (waiting.push(subject) === MOST_ON_PAGE) yield* fillingPage()
      yield undefined
    }
    while (waiting.length) yield* fillingPage()
    if (!body.length) return

    const listings = body.flatMap(({ starting }, offset) => starting.map((face) => ({ face, offset })))
    const faces = listings.map(({ face }) => face)
    const front = [() => cover(faces, setup), ...(yield* frontMatter(listings, setup))]
    for (const page of front) {
      iconsIn(page().marks, icons)
      yield page
    }
    for (const [offset, { spread, index, starting }] of body.entries()) {
      yield (): Scene => {
        const marks = devicesOn((spread.kept ?? layOutAgain(spread))[index] ?? [])
        const names = starting.map(({ name }) => name)
        return { ...bookPage(front.length + offset + 1, marks, names, setup), anchor: anchorAt(offset) }
      }
    }
    yield () => credits(faces, icons, front.length + body.length + 1, setup)
  }
  return { pages }
}
