import { machineSvg } from '../drawing/svg'
import type { Picture } from '../model/library'
import { fileOf } from '../pictures/inspect'
import { turnOf } from '../pictures/orientation'
import { hashText } from '../text/hash'
import { fileKeyOf, isThickened, MEASURED_FONTS, type FontFile, type MeasuredFont } from './fonts/fonts'
import { ICON_UNITS } from './resources/icons'
import type { Resources } from './resources/resources'
import {
  engravingsIn,
  iconsIn,
  type IconMark,
  type MachineMark,
  type Mark,
  type Paint,
  type PictureMark,
  type Scene,
  type TextMark,
} from './scene/scene'
import { glyphDefinitions, glyphRun } from './svg-glyphs'

/** Where the program that shows the SVG finds a picture's bare file, which says nothing of how to turn it. */
export type AddressOf = (picture: Picture) => string

interface Viewer {
  addressOf: AddressOf
  /** It sets letters at their own widths, with no kerning or ligatures. That is twice as fast as placing each. */
  setsPlainly?: boolean
}

const n = (value: number) => Math.round(value * 100) / 100
const escape = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
const NEEDS_SHAPING = /[\p{M}\u{10000}-\u{10ffff}]/u

function paint({ fill, stroke, lineWidth = 1, dash }: Paint, scale = 1): string {
  const dashes = dash ? ` stroke-dasharray="${dash.map((length) => n(length * scale)).join(' ')}"` : ''
  return `fill="${fill ?? 'none'}"${stroke ? ` stroke="${stroke}" stroke-width="${n(lineWidth * scale)}"${dashes}` : ''}`
}

/** Each character is put where the PDF puts it, which also keeps a browser from adding ligatures and kerning. */
function positions({ text, x, font, size, width }: TextMark, { metrics }: Resources, viewer: Viewer): string {
  if (NEEDS_SHAPING.test(text)) return `x="${n(x)}" textLength="${n(width)}" xml:space="preserve"`
  const measured = metrics(font)
  if (viewer.setsPlainly && !measured.kerned && !isThickened(font)) return `x="${n(x)}" xml:space="preserve"`
  let [list, at] = ['', x]
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    list += index ? ` ${n(at)}` : n(at)
    at += (((measured.advance(code) ?? 0) + measured.kerning(code, text.charCodeAt(index + 1))) * size) / 1000
  }
  return `x="${list}"`
}

function text(mark: TextMark, resources: Resources, viewer: Viewer): string {
  if (mark.clusters) return glyphRun(mark, escape(mark.text))
  const { family, weight, italic }: FontFile = MEASURED_FONTS[fileKeyOf(mark.font) as MeasuredFont]
  const font = `font-family="'${family}'" font-weight="${isThickened(mark.font) ? 700 : weight}" font-size="${n(mark.size)}"`
  const style = `${font}${italic ? ' font-style="italic"' : ''} fill="${mark.color}"`
  return `<text ${positions(mark, resources, viewer)} y="${n(mark.y)}" ${style}>${escape(mark.text)}</text>`
}

function icon(mark: IconMark, { icons }: Resources): string {
  const { x, y, size, mirrored, hatch } = mark
  const scale = size / ICON_UNITS
  const place = `transform="matrix(${mirrored ? -scale : scale} 0 0 ${scale} ${n(mirrored ? x + size : x)} ${n(y)})"`
  const path = `<path d="${icons.outline(mark.name) ?? ''}"`
  if (!hatch) return `${path} ${place} ${paint(mark, 1 / scale)}/>`
  // The hatching is one very wide dashed line. Ids are shared by a whole document, so each place has its own.
  const id = `clip-${hashText(mark.name + place + hatch.color)}`
  const dash = [hatch.lineWidth, hatch.spacing - hatch.lineWidth]
  const lines = paint({ stroke: hatch.color, lineWidth: size * 1.5, dash }, 1 / scale)
  return (
    `<g ${place}><clipPath id="${id}">${path}/></clipPath>${path} ${paint({ fill: mark.fill })}/>` +
    `<path d="M0 0L${ICON_UNITS} ${ICON_UNITS}" clip-path="url(#${id})" ${lines}/>` +
    `${path} ${paint({ ...mark, fill: undefined }, 1 / scale)}/></g>`
  )
}

function machine(
  { placements, origin, scale, stroke, fill, partFill, lineWidth, plain }: MachineMark,
  { drawings }: Resources,
) {
  const pieces = machineSvg(placements, (piece) => drawings.ink(piece), {
    ink: stroke,
    fill,
    partFill,
    width: lineWidth / scale,
    plain,
  })
  return `<g data-machine="" transform="translate(${n(origin.x)} ${n(origin.y)}) scale(${scale.toFixed(5)})">${pieces}</g>`
}

function picture(mark: PictureMark, { addressOf }: Viewer): string {
  const place = `translate(${n(mark.x)} ${n(mark.y)}) scale(${n(mark.width)} ${n(mark.height)})`
  const turn = `matrix(${turnOf(fileOf(mark.picture).orientation).join(' ')})`
  const opacity = mark.opacity === undefined ? '' : ` opacity="${n(mark.opacity)}"`
  return `<image width="1" height="1" transform="${place} ${turn}" preserveAspectRatio="none"${opacity} href="${addressOf(mark.picture)}"/>`
}

function clipped(inside: string, outline: readonly number[]): string {
  const path = `M${outline.map(n).join(' ')}Z`
  const id = `clip-${hashText(path)}`
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${inside}</g>`
}

const opening = ({ x, y, turn }: Extract<Mark, { type: 'group' }>) =>
  `<g transform="translate(${n(x)} ${n(y)})${turn ? ` rotate(${turn})` : ''}">`

function element(mark: Exclude<Mark, { type: 'group' }>, resources: Resources, viewer: Viewer): string {
  switch (mark.type) {
    case 'text':
      return text(mark, resources, viewer)
    case 'icon':
      return icon(mark, resources)
    case 'machine':
      return machine(mark, resources)
    case 'picture':
      return picture(mark, viewer)
    case 'circle':
      return `<circle cx="${n(mark.x)}" cy="${n(mark.y)}" r="${n(mark.radius)}" ${paint(mark)}/>`
    case 'lines': {
      const data = mark.runs.map((run) => `M${run.map(n).join(' ')}${mark.closed ? 'Z' : ''}`)
      return `<path d="${data.join('')}" ${paint(mark)}/>`
    }
  }
  const box = `x="${n(mark.x)}" y="${n(mark.y)}" width="${n(mark.width)}" height="${n(mark.height)}"`
  const radius = Math.min(mark.radius ?? 0, mark.width / 2, mark.height / 2)
  return `<rect ${box}${radius ? ` rx="${n(radius)}"` : ''} ${paint(mark)}/>`
}

/** The markup of one element, or of a group's start and of each thing in it. */
export type SvgPart = string | { start: string; parts: SvgPart[] }

function partOf(mark: Mark, resources: Resources, viewer: Viewer): SvgPart {
  if (mark.type !== 'group') return element(mark, resources, viewer)
  const [start, parts] = [opening(mark), mark.marks.map((each) => partOf(each, resources, viewer))]
  return mark.clip ? markupOf({ start, parts: [clipped(parts.map(markupOf).join(''), mark.clip)] }) : { start, parts }
}

const markupOf = (part: SvgPart): string =>
  typeof part === 'string' ? part : `${part.start}${part.parts.map(markupOf).join('')}</g>`

export interface SvgParts {
  attributes: Record<string, string>
  /** Any definitions, and then one to a mark. */
  children: SvgPart[]
}

/**
 * A scene as an SVG that scales to its container, with users' text escaped. It names the fonts of `MEASURED_FONTS`.
 * Icons and engravings that are not loaded yet come out empty.
 */
export const svgParts = ({ width, height, marks }: Scene, resources: Resources, viewer: Viewer): SvgParts => ({
  attributes: {
    viewBox: `0 0 ${n(width)} ${n(height)}`,
    'text-rendering': 'geometricPrecision',
    'stroke-linejoin': 'round',
  },
  children: [
    ...[glyphDefinitions(marks, resources.type.fonts)].filter(Boolean),
    ...marks.map((mark) => partOf(mark, resources, viewer)),
  ],
})

/** The same as one text. It loads the scene's icons and engravings first. */
export async function renderSvg(scene: Scene, resources: Resources, addressOf: AddressOf): Promise<string> {
  await Promise.all([resources.icons.load(iconsIn(scene.marks)), resources.drawings.load(engravingsIn(scene.marks))])
  const { attributes, children } = svgParts(scene, resources, { addressOf })
  const stated = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`)
  return `<svg xmlns="http://www.w3.org/2000/svg"${stated.join('')}>${children.map(markupOf).join('')}</svg>`
}
