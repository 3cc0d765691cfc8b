import type { FontStore } from './fonts/font-store'
import { fileKeyOf, isThickened, THICKENING, type FontKey } from './fonts/fonts'
import { placedClusters, type Mark, type TextMark } from './scene/scene'

/* Shaped text is drawn from its outlines, so whatever shows the SVG needs no font and cannot shape it differently. */

/** A glyph's id in the SVG is this and its number. */
const stemOf = (font: FontKey) => `glyph-${fileKeyOf(font)}-`

export function glyphRun(mark: TextMark, description: string): string {
  const { x, y, font, color } = mark
  const stem = stemOf(font)
  let uses = ''
  for (const { left, glyphs } of placedClusters(mark))
    for (const { id, x, y } of glyphs) uses += `<use href="#${stem}${id}" x="${Math.round(left + x)}" y="${y}"/>`
  const scale = (mark.size / 1000).toPrecision(5)
  const stroke = isThickened(font) ? ` stroke="${color}" stroke-width="${THICKENING * 1000}"` : ''
  const place = `matrix(${scale} 0 0 -${scale} ${x.toFixed(2)} ${y.toFixed(2)})`
  return `<g transform="${place}" fill="${color}"${stroke}><desc>${description}</desc>${uses}</g>`
}

/** The outline of each glyph that `glyphRun` uses for these marks, once. */
export function glyphDefinitions(marks: readonly Mark[], fonts: FontStore): string {
  const used = new Map<FontKey, Set<number>>()
  const collect = (mark: Mark) => {
    if (mark.type === 'group') mark.marks.forEach(collect)
    if (mark.type !== 'text' || !mark.clusters) return
    const font = fileKeyOf(mark.font)
    const ids = used.get(font) ?? new Set()
    used.set(font, ids)
    for (const { glyphs } of mark.clusters) for (const { id } of glyphs) ids.add(id)
  }
  marks.forEach(collect)
  const paths = [...used].flatMap(([font, ids]) =>
    [...ids].map((id) => `<path id="${stemOf(font)}${id}" d="${fonts.opened(font)?.outline(id) ?? ''}"/>`),
  )
  return paths.length ? `<defs>${paths.join('')}</defs>` : ''
}
