import { valueText } from '../fields/value-text'
import { isRecord, own } from '../json'
import { builtRuleSet } from '../library/builds/later-secrets'
import type { Library } from '../library/library'
import { MISHAP, STATE } from '../library/record/facts'
import { sidesOf } from '../library/record/fold'
import { findBuild } from '../library/record/shelves'
import type { Clash, CommonFacts, CopyMishap } from '../model/copy'
import type { Facts } from '../model/ledger'
import { displayName } from '../model/library'
import { findBlueprint } from '../model/lookup'
import { formatNumber } from '../text/format'
import { buildOfCopy, requireCopy, requireRecord } from './copies'
import { assessIfKnown } from './device'
import { correctionFields } from './own-record'
import { tickable, ticksText } from './tick-rows'

const LABELS: Record<keyof CommonFacts, string> = {
  build: 'Design',
  becoming: 'Being rebuilt to',
  crew: 'Crew',
  owner: 'Owner',
  condition: 'Condition',
  standing: 'Standing',
  replaces: 'Replaces',
  replacedBy: 'Replaced by',
  event: 'Event',
  expires: 'Expires',
  out: 'At the desk',
  uses: 'Uses left',
  hitPoints: 'Hit points',
}

const MOST_DESCRIBED = 20
const LONGEST = 500

/** "Owner", "Present speed", or a mishap's name. */
export function factLabel(library: Library, serial: string, fact: string, value?: unknown): string {
  if (fact.startsWith(MISHAP)) {
    const values = [value, ...sidesOf(requireRecord(library, serial), fact).map((side) => side.value)]
    return (values.find(isRecord) as CopyMishap | undefined)?.name ?? 'Mishap'
  }
  if (!fact.startsWith(STATE)) return own<string>(LABELS, fact) ?? fact
  const build = buildOfCopy(library, requireCopy(library, serial))
  const key = fact.slice(STATE.length)
  return own(build && builtRuleSet(build, library)?.fields.copy, key)?.label ?? key
}

function tickedText(library: Library, serial: string, ticks: unknown): string {
  const rows = tickable(library, { ...requireCopy(library, serial), state: { ticks: ticks ?? undefined } })
  return (
    rows
      .filter(({ ticked }) => ticked)
      .map(ticksText)
      .join('; ') || 'none'
  )
}

/** What the rule set tracks, in the words of “Correct the record”. */
function stateText(library: Library, serial: string, key: string, value: unknown): string {
  const assessment = assessIfKnown(library, { ...requireCopy(library, serial), state: { [key]: value ?? undefined } })
  const field = assessment && own(correctionFields(assessment), key)
  return valueText(assessment ? own(assessment.copy.state, key) : value, field, (_, id) => blueprintName(library, id))
}

function blueprintName(library: Library, id: string): string {
  const built = Object.values(library.ledger?.builds ?? {}).find(({ blueprint }) => blueprint.id === id)
  const blueprint = findBlueprint(library, id) ?? built?.blueprint
  return blueprint ? displayName(blueprint) : 'a deleted design'
}

/** A fact's value in words, which tell the sides of a clash apart. */
export function factText(library: Library, serial: string, fact: string, value: unknown): string {
  if (fact === 'out') return value ? 'out' : 'in'
  if (fact === 'standing' && (value ?? 'in-play') === 'in-play') return 'in play'
  if (fact.startsWith(MISHAP)) return isRecord(value) ? (value.secret ? 'present, in secret' : 'present') : 'mended'
  if (fact === `${STATE}ticks`) return tickedText(library, serial, value).slice(0, LONGEST)
  const build = (fact === 'build' || fact === 'becoming') && findBuild(library.ledger, String(value))
  if (build) return `${displayName(build.blueprint)} (${build.id.slice(0, 4)})`
  const text = fact.startsWith(STATE)
    ? stateText(library, serial, fact.slice(STATE.length), value)
    : valueText(value, undefined, (_, id) => id)
  return text.slice(0, LONGEST)
}

/** "Owner: Red Company. Expires: 2027-06-30." */
export const describeFacts = (library: Library, serial: string, facts: Facts): string =>
  Object.entries(facts)
    .slice(0, MOST_DESCRIBED)
    .map(([fact, value]) => `${factLabel(library, serial, fact, value)}: ${factText(library, serial, fact, value)}.`)
    .join(' ')

/** "2", or "1 (both count)" */
export function sideText(library: Library, serial: string, fact: string, side: Clash['sides'][number]): string {
  const text = factText(library, serial, fact, side.value)
  if (!side.allSpent) return text
  const { short } = side.allSpent
  return `${text} (${short ? `together they took ${formatNumber(short)} more than it had` : 'both count'})`
}

/** "Owner: Red Company or Blue Company." */
export function describeClash(library: Library, serial: string, { fact, sides }: Clash): string {
  const values = sides.map((side) => sideText(library, serial, fact, side))
  return `${factLabel(library, serial, fact)}: ${values.join(' or ')}.`
}
