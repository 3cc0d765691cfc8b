import { DIALOG, eachCase, FRAME_MS, withWindow, type BenchWindow, type Case } from './bench-window'
import { atMost, duration } from './report'
import { interleave, median, percentile } from './samples'
import type { Setting } from './setting'
import type { LibraryName, SUBJECTS } from './window-libraries'

/** With fewer, the 95th percentile is all but the slowest key. */
const ROUNDS = 6
const KEYS_IN_ROUND = 16

/** Gets ready, and gives the way to time one key after another. */
type Typing = (window: BenchWindow) => Promise<(count: number) => Promise<number>>

/** Types one digit after another over what a box holds. */
const overtype = (window: BenchWindow, box: string, changing: string[]) => async (count: number) => {
  await window.page.locator(box).selectText()
  return window.timeKey(count % 2 ? '1' : '4', changing)
}

const inDesign =
  (subject: keyof typeof SUBJECTS, path: string): Typing =>
  async (window) => {
    await window.goTo(subject)
    return overtype(window, `[id="design.${path}"]`, ['[aria-label=Figures]', '[data-preview]'])
  }

const warcraft = inDesign('warcraft', 'features.0.score')

const inBuilder: Typing = async (window) => {
  await window.goTo('own')
  await window.openDialog('Your own rule sets')
  await window.press('Figures')
  return overtype(window, '[id="rule-box.figures.3.formula"]', [`${DIALOG} output`, `${DIALOG} [data-preview]`])
}

/** The keys empty the list and fill it again, which is the most that a key can do. */
const inLedgerSearch: Typing = async (window) => {
  await window.openLedger()
  await window.page.focus('[aria-label="Search copies"]')
  return (count) => window.timeKey(count % 2 ? 'Backspace' : '#', ['[data-ledger-count]'])
}

/** Each scan checks a copy out, or in again, and so is an edit. */
const atDesk: Typing = async (window) => {
  const { keyboard } = window.page
  const serial = await window.openLedger()
  await keyboard.press('ControlOrMeta+Shift+F')
  await window.shows('[aria-label=Desk]')
  return async (count) => {
    await keyboard.press(count % 2 ? 'Shift+F2' : 'Shift+F1')
    await keyboard.insertText(serial)
    return window.timeKey('Enter', ['[aria-label=Lately]'])
  }
}

interface Keys extends Case {
  typing: Typing
  /** A small library that takes turns with the large one, and how much slower the large one may be. */
  against?: [LibraryName, number]
  /** Its result is drawn a frame after the key, on purpose. */
  lags?: true
}

const CASES: Keys[] = [
  { name: 'Warcraft', among: '10,000 devices', typing: warcraft, against: ['10 devices', 1.2] },
  { name: 'Gadgeteering', among: '10,000 devices', typing: inDesign('gadgeteering', 'advantages.1.levels') },
  { name: 'Tinker', among: '10,000 devices', typing: inDesign('tinker', 'ideas.0.size') },
  { name: 'Inventing', among: '10,000 devices', typing: inDesign('inventing', 'effects.0.points') },
  { name: 'LARP', among: '10,000 devices', typing: inDesign('larp', 'basePrice') },
  { name: 'a linked power source', among: '10,000 devices', typing: inDesign('source', 'basePrice') },
  { name: 'a plain item', among: '10,000 devices', typing: inDesign('plain', 'price') },
  { name: 'a rule set from data', among: '10,000 devices', typing: inDesign('own', 'parts.0.levels') },
  { name: 'the rule builder', among: '10,000 devices', typing: inBuilder, lags: true },
  { name: 'the editor', among: '300 photos', typing: warcraft },
  { name: 'the editor', among: '20,000 copies', typing: warcraft },
  { name: 'the Ledger’s search', among: '20,000 copies', typing: inLedgerSearch, against: ['10 copies', 1.5] },
  { name: 'a scan at the desk', among: '20,000 copies', typing: atDesk, against: ['10 copies', 1.5] },
]

/** Gives the way to time a round of keys. */
async function typist(window: BenchWindow, typing: Typing): Promise<() => Promise<number[]>> {
  const timeKey = await typing(window)
  return async () => {
    const times: number[] = []
    while (times.length < KEYS_IN_ROUND) times.push(await timeKey(times.length))
    return times
  }
}

export async function keystrokes(setting: Setting): Promise<void> {
  const { targets } = setting.report
  await eachCase(setting, CASES, async (window, { typing, against, lags }, title) => {
    const work = `Keystroke in ${title}`
    const round = await typist(window, typing)
    let times: number[] = []
    if (setting.profiles) await window.watch(work, round)
    if (against) {
      const [library, most] = against
      await withWindow(setting, library, async (small) => {
        const rounds = await interleave(ROUNDS, { many: round, few: await typist(small, typing) })
        times = rounds.many.flat()
        const [many, few] = [median(times), median(rounds.few.flat())]
        const from = `${duration(many)}; ${duration(few)}`
        targets.push({ work: `${work}: median against ${library}`, value: many / few, from, must: atMost(most) })
      })
    } else times = (await interleave(ROUNDS, { round })).round.flat()
    const slow = percentile(times, 0.95)
    targets.push({
      work: `${work}: 95th percentile`,
      value: slow / FRAME_MS,
      unit: ' frames',
      from: `${duration(slow)}; median ${duration(median(times))}`,
      must: lags ? undefined : atMost(2, ''),
      goal: atMost(lags ? 2 : 1, ''),
    })
  })
}
