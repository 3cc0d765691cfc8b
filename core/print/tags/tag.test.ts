import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { runs } from '../../runs.testkit'
import { SPECIMEN } from '../lots'
import { faceOf } from '../pieces/face'
import { TAG_STYLES, THEMES } from '../pieces/options'
import { libraryOf, numberedWords, starterLibraries, strider } from '../samples.testkit'
import { mm } from '../scene/scene'
import { layoutFaults, placedMarks, placedTexts, textOf } from '../scene/scene.testkit'
import { subjectOf } from '../setup'
import { arbitraryFace, expectNoWordLost, setupOf, subjectWith } from '../sheets/faces.testkit'
import { band } from './headings'
import { registerKind } from './register'
import { LABEL_GRIDS } from './styles'
import { tagKind } from './tag-kind'

function scenesOf(setup, subject) {
  const kind = tagKind(setup)
  return kind.pieces(subject).map((piece) => ({ ...kind.size, marks: piece.front() }))
}
function tagsOf(blueprint, options = {}, item = {}, library = libraryOf(blueprint)) {
  const setup = setupOf({ piece: 'tags', ...options }, library)
  return scenesOf(setup, subjectOf(library, setup, blueprint, { id: blueprint.id, copies: 1, ...item }))
}
const textOn = ({ marks }) => textOf(marks).replace(/\s+/g, ' ')

describe('prop tags', () => {
  it('that take a second tag anyway keep their rules in paragraphs, and turn between them', () => {
    const tags = tagsOf(strider({ description: numberedWords(40).join(' ') }), { tagStyle: 'hang' })
    expect(tags).toHaveLength(2)
    const texts = tags.flatMap(({ marks }) => placedTexts(marks))
    const leads = texts.filter(({ mark }) => /^(To use|Driving|Speed|Steering):$/.test(mark.text))
    expect([leads.length, new Set(leads.map(({ box }) => box.x)).size]).toEqual([4, 1])
    expect(textOn(tags[1])).toMatch(/Steam Strider.*word1 .*word40/)
  })

  it('have a rule in place of a band with no words', () => {
    const heightOf = (words) =>
      band(words, { x: 0, y: 0, width: 100, height: 12 }, setupOf({ piece: 'tags' }).kit)[0].height
    expect([heightOf(['GW-1', '']), heightOf(['', ''])]).toEqual([12, expect.closeTo(1.2)])
  })

  it('never say “Broken” of a gadget that works', () => {
    const clock = strider({ rules: 'gadgeteering', design: { advantages: [{ kind: 'clockwork' }] } })
    expect(textOn(tagsOf(clock, { tagStyle: 'hang' })[0])).toMatch(/Tear off when broken$/)
  })

  it.each([
    ['starship', 5],
    ['patent', 0],
  ])('in the %s style have %i white places to write and stamp on', (style, count) => {
    const rects = placedMarks(tagsOf(strider(), { style })[0].marks).filter(({ mark }) => mark.type === 'rect')
    expect(rects.filter(({ mark }) => mark.fill === '#ffffff' && mark.radius)).toHaveLength(count)
  })

  it('lose no word of any device, overlap none and stay on the tag', () => {
    const events = fc.constantFrom('', 'qeventZ', `qeventZ ${'long '.repeat(20)} qeventendZ`)
    const check = (face, tagStyle, theme, event) => {
      const tags = scenesOf(setupOf({ piece: 'tags', tagStyle, theme }), subjectWith(face, {}, { event }))
      expect(tags.flatMap(layoutFaults)).toEqual([])
      const { name, description, gmNotes, reminders, stats, trackers, tag, copy } = face
      const parts = face.parts.map(({ rating, ...shown }) => shown)
      expectNoWordLost(
        [name, description, gmNotes, reminders, stats, trackers, tag, parts, copy?.owner, copy?.mishaps, event],
        tags,
      )
    }
    const inputs = [arbitraryFace, fc.constantFrom(...TAG_STYLES), fc.constantFrom(...THEMES), events]
    fc.assert(fc.property(...inputs, check), { seed: 5, numRuns: runs(150), endOnFailure: true })
  })

  it.each(TAG_STYLES)('in the %s style hold each starter device, in type of at least 6.5 pt', (tagStyle) => {
    for (const library of starterLibraries())
      for (const blueprint of library.blueprints) {
        const tags = tagsOf(blueprint, { tagStyle }, {}, library)
        expect(tags.length, blueprint.id).toBeLessThanOrEqual(tagStyle === 'label-letter' ? 3 : 2)
        expect(tags.flatMap(layoutFaults), blueprint.id).toEqual([])
        const small = tags.flatMap(({ marks }) => placedTexts(marks)).filter(({ mark }) => mark.size < 6.5)
        expect(
          small.map(({ mark }) => mark.text),
          blueprint.id,
        ).toEqual([])
      }
  })

  it('run 2,000 words on in order, over tags that each carry the serial and their number', () => {
    const words = numberedWords(2000)
    const texts = tagsOf(strider({ description: words.join(' ') })).map(textOn)
    expect(texts.join(' ').match(/word\d+/g)).toEqual(words)
    texts.forEach((text, at) => {
      expect(text).toContain(SPECIMEN)
      expect(text).toContain(`${at + 1} of ${texts.length}`)
    })
  })

  it('give a long owner room, whatever the tag before it had', () => {
    const owners = ['Ann', numberedWords(20).join(' '), '']
    const texts = tagsOf(strider(), { owner: 'The guild' }, { copies: 3, owners }).map(textOn)
    expect(texts).toEqual(['Owner Ann', owners[1], 'Owner The guild'].map((each) => expect.stringContaining(each)))
  })

  it.each(['7', 'x7'.repeat(250), 'half \ud800 a character'])('print any serial that a file holds', (serial) => {
    const tags = tagsOf(strider({ copies: [{ serial }] }), {}, { serials: [serial] })
    expect(tags.flatMap(layoutFaults)).toEqual([])
    expect(tags.map(textOn).join('').replace(/\s/g, '')).toContain(
      serial.replace(/\s/g, '').replace('\ud800', '\ufffd'),
    )
  })

  it('have a stub for each use, or else one for breaking', () => {
    const face = faceOf(strider(), libraryOf(strider()), 'player')
    const hang = (...trackers) => textOn(scenesOf(setupOf({ piece: 'tags' }), subjectWith({ ...face, trackers }))[0])
    expect(hang({ label: 'Uses', singular: 'Use', boxes: 3, ticked: 0 })).toMatch(/Use 1 Use 2 Use 3$/)
    expect(hang({ label: 'Charges', boxes: 12, ticked: 0 })).toMatch(/Charges 1 2 3 4 5 6 7 8 9 10 11 12$/)
    expect(hang()).toMatch(/Tear off when broken$/)
  })

  it('show nothing of the device on the cover of a fold-over', () => {
    const cover = (blueprint) =>
      tagsOf({ ...blueprint, id: 'same' }, { tagStyle: 'fold-over' }).map(({ marks, width }) =>
        placedMarks(marks).filter(({ box }) => box.x < width / 3 - 1),
      )
    const [first, ...later] = cover(strider({ name: 'Owl', description: 'Hoots. '.repeat(600) }, []))
    expect(later.length).toBeGreaterThan(0)
    for (const each of [first, ...later]) expect(new Set(each)).toEqual(new Set(cover(strider())[0]))
  })

  it('lie where the makers of the label sheets cut their labels', () => {
    const corners = ({ slots }, unit) => [slots[0], slots.at(-1)].flatMap(({ x, y }) => [x / unit, y / unit])
    expect(corners(LABEL_GRIDS['label-a4'], mm(1))).toEqual(
      [4.65, 13.1, 106.25, 216.2].map((each) => expect.closeTo(each, 3)),
    )
    expect(corners(LABEL_GRIDS['label-letter'], 72)).toEqual(
      [0.15625, 0.5, 4.34375, 8.5].map((each) => expect.closeTo(each, 5)),
    )
  })
})

describe('the referee’s register', () => {
  it('loses no secret of any device, overlaps none and stays on the page', () => {
    const check = (face, copies) => {
      const kind = registerKind(setupOf({ piece: 'register', edition: 'gm' }))
      const pages = [...kind.pages([subjectWith(face, { copies })])].flatMap((page) => page?.() ?? [])
      expect(pages.flatMap(layoutFaults)).toEqual([])
      const secretParts = face.parts.flatMap(({ secret, rating, ...shown }) => (secret ? shown : []))
      expectNoWordLost([face.name, face.gmNotes, secretParts, face.copy?.owner, face.copy?.mishaps], pages)
      expect(pages.map(textOn).join(' ').match(new RegExp(SPECIMEN, 'g'))).toHaveLength(copies)
    }
    fc.assert(fc.property(arbitraryFace, fc.constantFrom(1, 2, 60), check), {
      seed: 6,
      numRuns: runs(25),
      endOnFailure: true,
    })
  })
})
