import { artOf, unidentifiedArt, type Art } from '../../drawing/choosing/art'
import { keyOfPart } from '../../drawing/part-key'
import { findCopy } from '../../ledger/copies'
import { assessCopy, notesOfCopy } from '../../ledger/device'
import { openCopy } from '../../ledger/open-copy'
import { shownCopy } from '../../ledger/settle-copy'
import { assess, moneyOf, requirePriced, type Assessment } from '../../library/assessment/assess'
import type { Library } from '../../library/library'
import type { Condition, CopyMishap, LogEntry } from '../../model/copy'
import type { Blueprint } from '../../model/library'
import type { Figure, PartLine, Problem, Table } from '../../rules/evaluation'
import type { MishapTable, Odds, Presentation } from '../../rules/presentation'
import { asItStands, type CopyOf, type Device, type RuleSet } from '../../rules/rule-set'
import type { Money } from '../../text/money'
import { inWording, isReworded, say, type Voice } from '../../text/wording'
import { audienceOf, type Edition } from './edition'

/** It has no amount where the rules give no number. */
export interface Price extends Partial<Money> {
  /** As the badge has it. */
  text: string
}

/** All that a piece may show of one device. Layout sees nothing else, so it cannot leak a secret. */
export interface Face extends Presentation {
  edition: Edition
  name: string
  /** "Warcraft" */
  rules: string
  inventor?: string
  /** With the user's bold, italics and lists. */
  description: string
  /** Empty unless the edition is the GM's. */
  gmNotes: string
  /** Empty unless the edition is the GM's. */
  problems: Problem[]
  art: Art
  parts: PartLine[]
  /** The present state of one built copy. */
  copy?: {
    serial: string
    owner?: string
    condition: Condition
    mishaps: CopyMishap[]
    log: LogEntry[]
  }
  price(): Price
  /** These cost more to work out, and a card needs none of them. */
  figures(): Figure[]
  tables(): Table[]
  mishaps(): MishapTable | undefined
  odds(): Odds[]
}

/** A face with nothing of the game on it. */
const ruleless = () =>
  ({
    rules: '',
    subtitle: '',
    badge: '',
    stats: [],
    reminders: [],
    trackers: [],
    icon: 'cube',
    dimension: '',
    tag: { band: ['', ''], headline: '', repair: '' },
    buildLog: { title: '', cells: [] },
    gmNotes: '',
    problems: [],
    parts: [],
    figures: () => [],
    price: () => ({ text: '?' }),
    tables: () => [],
    mishaps: () => undefined,
    odds: () => [],
  }) satisfies Partial<Face>

const unidentified = () =>
  ({
    ...ruleless(),
    name: say('Unidentified device'),
    subtitle: say('Purpose unknown'),
    badge: '?',
    tag: { band: [say('Unidentified'), ''], headline: '?', repair: say('Ask a referee what it does.') },
  }) satisfies Partial<Face>

/** The parts that an inventor would point to or write about, without what the rules make of them. */
function partsInWorld(parts: readonly PartLine[], { machine }: Art): PartLine[] {
  const drawn = new Set(machine?.fittings.map(({ key }) => key))
  return parts
    .filter((part) => part.note?.trim() || (machine ? drawn.has(keyOfPart(part)) : part.isNamed))
    .map((part) => ({ ...part, detail: '', rating: '' }))
}

/** Where a ruling or a fact comes from is the GM's business. */
const unsourced = <T extends { secondHand?: boolean }>(each: T): T =>
  each.secondHand ? { ...each, secondHand: undefined } : each
const uncited = (figure: Figure): Figure => unsourced(figure.rulings.length ? { ...figure, rulings: [] } : figure)

interface Standing {
  device: Device
  copy?: CopyOf
}

/** A copy's mishaps were recorded in English. One that is still as the rules put it takes their new words. */
function reworded({ device, copy }: Standing, english: Standing, ruleSet: RuleSet): Standing {
  if (!copy?.mishaps.length) return { device, copy }
  const [before, now] = [inWording(undefined, () => ruleSet.mishaps(english.device)), ruleSet.mishaps(device)]
  const mishaps = copy.mishaps.map((mishap) => {
    const { key, name, effect } = mishap
    const row = before?.rows.findIndex((each) => each.key === key && each.effect === effect) ?? -1
    return { ...mishap, name: say(name), effect: now?.rows[row]?.effect ?? (effect && say(effect)) }
  })
  return { device, copy: { ...copy, mishaps } }
}

export const assessFor = (edition: Edition, blueprint: Blueprint, library: Library): Assessment =>
  assess(blueprint, library, audienceOf(edition))

/** Throws an InputError for a blueprint that cannot be priced. With a copy's `serial`, it shows that copy as it was built. */
export function faceOf(
  stored: Blueprint,
  library: Library,
  edition: Edition,
  serial?: string,
  price = assessFor,
  voice?: Voice,
): Face {
  // Layout asks for faces from within its wording, and what pricing remembers must be English.
  if (isReworded()) return inWording(undefined, () => faceOf(stored, library, edition, serial, price, voice))
  const found = findCopy(library, serial)
  const built = found && assessCopy(library, shownCopy(library, found), audienceOf(edition))
  const assessment = requirePriced(built ?? price(edition, stored, library))
  const { blueprint, ruleSet, device: designed, problems } = assessment

  const opened = built && openCopy(ruleSet, built.copy)
  const standing = (device: Device): Standing => (opened ? asItStands(ruleSet, device, opened) : { device })
  const english = standing(designed)
  const { device, copy } = voice
    ? inWording(voice, () => reworded(standing(assessment.again()), english, ruleSet))
    : english
  if (edition === 'unidentified') {
    const known = copy && { serial: copy.serial, owner: copy.owner, condition: copy.condition, mishaps: [], log: [] }
    const art = unidentifiedArt({ appearance: blueprint.appearance, disguise: stored.disguise }, library)
    return { ...inWording(voice, unidentified), edition, description: blueprint.appearance ?? '', art, copy: known }
  }
  const presented = inWording(voice, () => ruleSet.present(device, copy))
  const name = blueprint.name.trim() ? device.name : inWording(voice, () => say(device.name))
  const [inventor, description] = [device.context.inventor?.name, blueprint.description ?? '']
  const art = artOf({ blueprint, ruleSet, device: designed }, library, english.copy)
  const { parts, figures } = device.evaluation
  if (edition === 'in-world')
    return {
      ...ruleless(),
      isPlain: presented.isPlain,
      edition,
      name,
      inventor,
      description,
      art,
      parts: partsInWorld(parts, art),
    }
  const isForGm = edition === 'gm'
  // A spread with so many fields after it is several times slower.
  return Object.assign(presented, {
    edition,
    name,
    rules: presented.isPlain ? '' : inWording(voice, () => say(ruleSet.label)),
    inventor,
    description,
    gmNotes: built && isForGm ? notesOfCopy(library, blueprint) : (blueprint.gmNotes ?? ''),
    problems: isForGm ? problems : [],
    art,
    parts,
    // A price that was only typed has no working to show.
    figures: () => (presented.isPlain ? [] : isForGm ? figures : figures.map(uncited)),
    copy: copy && {
      serial: copy.serial,
      owner: copy.owner,
      condition: copy.condition,
      mishaps: copy.mishaps,
      log: built?.copy.log ?? [],
    },
    price() {
      const { amount, coin = ruleSet.price.unit, leads } = moneyOf({ ruleSet, device }) ?? {}
      return { text: presented.badge, amount, coin: ruleSet.price.coin ?? coin, leads }
    },
    tables: () => (isForGm ? ruleSet.tables(device) : ruleSet.tables(device).map(unsourced)),
    mishaps() {
      const table = inWording(voice, () => ruleSet.mishaps(device))
      return table && (isForGm ? table : unsourced(table))
    },
    odds: () => ruleSet.odds(device),
  })
}
