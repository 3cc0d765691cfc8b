import { InputError } from '../input-error'
import { buildOfCopy, findCopy } from '../ledger/copies'
import { assessOnce } from '../library/assessment/assess'
import type { Library } from '../library/library'
import { LIMITS } from '../limits'
import { memoByIdentity } from '../memo'
import type { Blueprint } from '../model/library'
import type { Style } from '../model/style'
import { voiceOf } from '../model/wording'
import {
  disguiseProblem,
  pictureProblem,
  requireDrawable,
  requireStyleDrawable,
  type FindFault,
} from '../pictures/problems'
import { formatNumber } from '../text/format'
import { inWording } from '../text/wording'
import { preparedFace, type Prepared } from './head-start'
import { settled } from './imposition/print-shop'
import { tagsOf, type Lot } from './lots'
import { audienceOf } from './pieces/edition'
import { faceOf, type Face } from './pieces/face'
import { createKit, type Kit } from './pieces/kit'
import { isNotebook, type PrintOptions } from './pieces/options'
import { PAPER_SIZES } from './pieces/paper'
import type { PrintSetup, Subject } from './pieces/piece'
import { shownOf } from './pieces/shown'
import { playersPrice } from './players-price'
import { publishing } from './publishing'
import type { Resources } from './resources/resources'
import { ownStyle, printStyle } from './style-choice'

const showsPictures = ({ piece }: PrintOptions) => piece !== 'register' && piece !== 'calibration'

const WORDED = new Set<PrintOptions['piece']>(['cards', 'mishap-cards', 'tags', 'price-list', 'catalogue'])

const OF_THE_GAME = new Set<PrintOptions['piece']>(['mishap-cards', 'price-list', 'catalogue'])

function checkEdition(options: PrintOptions): void {
  const { piece, edition, booklet, fragments } = options
  if (piece === 'register' && edition !== 'gm')
    throw new InputError('The register lists every secret, so it prints only in the GM’s edition.')
  if (edition === 'in-world' && OF_THE_GAME.has(piece))
    throw new InputError('The in-world edition has no prices or rules, so it prints only sheets, cards and tags.')
  if (booklet && isNotebook(options)) throw new InputError('In-world sheets are loose pages, and make no booklet.')
  if (fragments && !isNotebook(options))
    throw new InputError('Only sheets in the in-world edition can be torn into fragments.')
}

export interface Setup extends PrintSetup {
  /** For the device with this id, if it has a style of its own in this print. */
  kitFor(id: string): Kit | undefined
  /** A service can look at a picture more closely than core, which unpacks none. */
  findFault?: FindFault
}

/** `styled` is the library whose styles count. It may be the GM's when `library` is not: only their looks and its wording reach layout. */
export function createSetup(
  library: Library,
  options: PrintOptions,
  resources: Resources,
  styled = library,
  findFault?: FindFault,
): Setup {
  checkEdition(options)
  if (showsPictures(options)) requireDrawable(library, undefined, findFault)
  const isWorded = WORDED.has(options.piece) || isNotebook(options)
  const voice = isWorded && styled.wording ? voiceOf(styled.wording) : undefined
  const kitOf = memoByIdentity((style: Style) => {
    requireStyleDrawable(styled, style, findFault)
    return createKit(resources, style, styled, voice?.language)
  })
  function kitFor(id: string) {
    const style = ownStyle(styled, options, id)
    return style && kitOf(style)
  }
  return {
    libraryName: library.name,
    ...inWording(voice, () => publishing(styled, options)),
    options: settled(options),
    kit: kitOf(printStyle(styled, options)),
    kitFor,
    voice,
    findFault,
    paper: PAPER_SIZES[options.paper],
  }
}

/** Each of hundreds of parts may have a long note, and together they would take minutes to lay out. */
function checkLength({ name, description, gmNotes, parts }: Face): void {
  let length = description.length + gmNotes.length
  for (const { label, detail = '', note = '' } of parts) length += label.length + detail.length + note.length
  if (length <= LIMITS.printedText) return
  throw new InputError(
    `${name} is past the limit of ${formatNumber(LIMITS.printedText)} printed characters. Shorten its notes.`,
  )
}

/** The blueprint that the copy with this serial was built to, as it was then. */
export function builtTo(library: Library, serial: string | undefined): Blueprint | undefined {
  const copy = findCopy(library, serial)
  return copy && buildOfCopy(library, copy)?.blueprint
}

/** Apart from `subjectOf`, whose closures hold a whole face. */
const later =
  (...given: Parameters<typeof subjectOf>) =>
  () =>
    subjectOf(...given)

/** Throws an InputError for a blueprint that cannot be priced or drawn. A long print remembers no prices, to bound its memory. */
export function subjectOf(
  library: Library,
  setup: Setup,
  blueprint: Blueprint,
  item: Lot,
  price = assessOnce,
  prepared?: Prepared,
): Subject {
  const { options, kit: usual, kitFor, voice, findFault } = setup
  const kit = kitFor(item.id)
  const priced = () => price(blueprint, library, audienceOf(options.edition))
  // A chosen copy needs nothing of the blueprint, which may have changed past pricing, or gone.
  const serial = findCopy(library, item.serials?.[0])?.serial
  const afresh = () => faceOf(blueprint, library, options.edition, serial, priced, voice)
  const face = prepared && !serial ? preparedFace(prepared, afresh) : afresh()
  checkLength(face)
  const damage =
    face.art.picture &&
    showsPictures(options) &&
    (options.edition === 'unidentified'
      ? disguiseProblem(library, blueprint, findFault)
      : pictureProblem(library, builtTo(library, serial) ?? blueprint, findFault))
  if (damage) throw new InputError(damage)
  const shown = shownOf(face, (kit ?? usual).theme.hides)
  return {
    item,
    kit,
    tags: () => item.tags ?? tagsOf(library, item, options),
    face: () => shown,
    playersPrice: options.edition === 'gm' && !item.serials ? () => playersPrice(blueprint, library, voice) : undefined,
    again: later(library, setup, blueprint, item, price),
  }
}
