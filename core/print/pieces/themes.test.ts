import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PICTURE } from '../../library/library.testkit'
import { builtInStyle } from '../../library/styles'
import { BUILT_IN_STYLES, COLOURS } from '../../model/style'
import { contrast } from '../scene/colour'
import { shadesOf } from './palette'
import { themeOf } from './themes'

const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`)
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })

it('keeps all text legible under any colours, and over any picture', () => {
  const style = fc.record({
    base: fc.constantFrom(...Object.keys(BUILT_IN_STYLES)),
    colours: maybe(fc.record(Object.fromEntries(COLOURS.map((name) => [name, maybe(colour)])))),
    background: maybe(fc.constant('p')),
  })
  const check = (chosen, accent) => {
    const theme = themeOf(chosen, { style: { accent }, pictures: { p: PICTURE } })
    const pairs = [theme, theme.plate].flatMap((palette) => {
      const shades = [palette.ground, palette.tint, ...shadesOf(palette.ground, palette.background?.opacity)]
      const texts = [palette.ink, palette.faint, palette.accent, palette.alert]
      return [...texts.flatMap((text) => shades.map((shade) => [text, shade])), [palette.onAccent, palette.accent]]
    })
    pairs.push([theme.onFrame, theme.frame], [theme.trim, theme.frame], [theme.onTrim, theme.trim])
    expect(Math.min(...pairs.map(([text, ground]) => contrast(text, ground)))).toBeGreaterThanOrEqual(4.5)
  }
  fc.assert(fc.property(style, maybe(colour), check), { seed: 1, numRuns: 300 })
})

it('uses an accent that is already legible as it is, but not in the ink saver or over a style’s own', () => {
  const styles = [builtInStyle('parchment'), builtInStyle('ink-saver'), { colours: { accent: '#550055' } }]
  const accents = styles.map((style) => themeOf(style, { style: { accent: '#004488' } }).accent)
  expect(accents).toEqual(['#004488', '#000000', '#550055'])
})

it('follows the library’s accent and pictures when they change under one style', () => {
  const [style, usual] = [{ background: 'p' }, { accent: '#004488' }]
  const libraries = [{ style: { accent: '#550055' } }, { style: usual }, { style: usual, pictures: { p: PICTURE } }]
  const [first, second, third] = libraries.map((each) => themeOf(style, each))
  expect([first.accent, second.accent]).toEqual(['#550055', '#004488'])
  expect([second.background, third.background.picture]).toEqual([undefined, PICTURE])
})
