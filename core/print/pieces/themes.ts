import { own } from '../../json'
import type { Library } from '../../library/library'
import type { Picture } from '../../model/library'
import {
  FONT_ROLES,
  type BuiltInStyle,
  type FrameName,
  type PatternName,
  type Style,
  type StyleElement,
} from '../../model/style'
import { legibleOn } from '../scene/colour'
import { LOOKS, type Look } from './looks'
import type { THEMES } from './options'
import { pictureOpacity, recoloured, shadesOf, type Palette } from './palette'

/** A style with everything filled in and made legible. Its own colours are those of a sheet, a tag or the body of a card. */
export interface Theme extends Palette {
  /** The drawing panel of a card. */
  plate: Palette
  /** A card's border, and text on it. */
  frame: string
  onFrame: string
  /** Ornament and lesser text on the frame, and text on that colour. */
  trim: string
  onTrim: string
  shape: FrameName
  /** Behind text. */
  paperPattern: PatternName
  background?: { picture: Picture; opacity: number }
  /** With no tints and no large solid areas: draw outlines in place of fills. */
  savesInk: boolean
  logo?: Picture
  fonts?: Style['fonts']
  hides: readonly StyleElement[]
  /** What every card has on its back, if that is not its device. */
  commonBack?: { text?: string; picture?: Picture }
  cropsPictures: boolean
}

const BLUE: Palette = {
  ground: '#123f75',
  ink: '#f2f7ff',
  faint: '#b9d0ec',
  rule: '#6f96c6',
  grid: '#275389',
  tint: '#1d4c85',
  accent: '#ffd77f',
  onAccent: '#0b2649',
  alert: '#ffb3a1',
  pattern: 'graph',
}
const PARCHMENT: Palette = {
  ground: '#f7eed8',
  ink: '#2e1b0e',
  faint: '#69503a',
  rule: '#b59a6e',
  grid: '#e9dbb9',
  tint: '#ebddba',
  accent: '#7d3413',
  onAccent: '#fff8e6',
  alert: '#a3161a',
  pattern: 'graph',
}
const BLACK_ON_WHITE: Palette = {
  ground: '#ffffff',
  ink: '#000000',
  faint: '#000000',
  rule: '#000000',
  grid: '#d9d9d9',
  tint: '#ffffff',
  accent: '#000000',
  onAccent: '#ffffff',
  alert: '#000000',
  pattern: 'graph',
}

const plain = (paper: Palette, plate: Palette, frame: string, onFrame: string): Theme => ({
  ...paper,
  ...{ plate, frame, onFrame, trim: plate.accent, onTrim: plate.onAccent },
  ...{ shape: 'plain', paperPattern: 'none', savesInk: paper === BLACK_ON_WHITE, hides: [], cropsPictures: false },
})

const PLAIN: Record<(typeof THEMES)[number], Theme> = {
  cyanotype: plain(BLUE, { ...BLUE, ground: '#0c2f5b', grid: '#1c4475', tint: '#16406f' }, '#0a2548', BLUE.ink),
  parchment: plain(PARCHMENT, BLUE, '#46240f', PARCHMENT.ground),
  'ink-saver': plain(BLACK_ON_WHITE, BLACK_ON_WHITE, '#ffffff', '#000000'),
}

function withLook(base: Theme, look: Look, pictures?: Library['pictures']): Theme {
  const { colours = {}, platePattern: pattern, hide: hides = base.hides } = look
  const pictureAt = (key?: string) => (key === undefined ? undefined : own(pictures, key))
  const { paper, ink, faint, accent, alert, tint, rule } = colours
  const picture = pictureAt(look.background)
  const background = picture && { picture, opacity: pictureOpacity(paper ?? base.ground) }
  const wanted = { ground: paper, ink, faint, accent, alert, tint, rule, grid: colours.pattern, pattern }
  const body = recoloured(base, wanted, background?.opacity)
  const { plate: ground, plateInk, plateAccent, platePattern: grid } = colours
  // Where the frame is the paper itself, it stays so.
  const frame = colours.frame ?? (base.frame === base.ground ? body.ground : base.frame)
  const onFrame = (colour: string) =>
    legibleOn(frame, colour, frame === body.ground ? shadesOf(frame, background?.opacity) : [])
  const trim = onFrame(colours.trim ?? base.trim)
  return {
    ...body,
    plate: recoloured(base.plate, { ground, ink: plateInk, accent: plateAccent, grid, pattern }),
    frame,
    onFrame: onFrame(colours.title ?? base.onFrame),
    trim,
    onTrim: legibleOn(trim, colours.frame ?? base.onTrim),
    shape: look.frame ?? base.shape,
    paperPattern: look.pattern ?? base.paperPattern,
    background,
    savesInk: base.savesInk && !paper && !colours.frame && !tint,
    logo: hides.includes('logo') ? undefined : pictureAt(look.logo),
    fonts: look.fonts
      ? Object.fromEntries(FONT_ROLES.map((role) => [role, look.fonts?.[role] ?? base.fonts?.[role]]))
      : base.fonts,
    hides,
    commonBack: look.commonBack ? { text: look.backText, picture: pictureAt(look.backPicture) } : undefined,
    cropsPictures: look.cropPictures ?? base.cropsPictures,
  }
}

const isPlain = (name: BuiltInStyle): name is keyof typeof PLAIN => name in PLAIN

const LAST_MADE = new WeakMap<Style, { usual: Library['style']; pictures: Library['pictures']; theme: Theme }>()

/** A style, with the library's logo and accent colour where it has none of its own. The ink saver stays black. */
export function themeOf(style: Style, { style: usual, pictures }: Pick<Library, 'style' | 'pictures'>): Theme {
  // A preview asks at every key.
  const last = LAST_MADE.get(style)
  if (last && last.usual === usual && last.pictures === pictures) return last.theme
  const theme = makeTheme(style, usual, pictures)
  LAST_MADE.set(style, { usual, pictures, theme })
  return theme
}

function makeTheme(style: Style, usual: Library['style'], pictures: Library['pictures']): Theme {
  const { base: name = 'parchment', logo = usual?.logo } = style
  const base = isPlain(name) ? PLAIN[name] : withLook(PLAIN.parchment, LOOKS[name])
  const accent = base.savesInk ? undefined : usual?.accent
  const accented = withLook(base, { colours: { accent, plateAccent: accent } })
  // A plain frame is trimmed to match its drawing.
  const trim = accent && (base.shape === 'plain' ? accented.plate.accent : accent)
  return withLook(
    accented,
    { ...style, logo, colours: { ...style.colours, trim: style.colours?.trim ?? trim } },
    pictures,
  )
}
