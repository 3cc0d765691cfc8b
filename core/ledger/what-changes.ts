import { sameJson } from '../json'
import { assess, priceOf, type Assessment } from '../library/assessment/assess'
import { buildOf } from '../library/builds/build-of'
import type { Library } from '../library/library'
import { stateOf } from '../library/record/fold'
import type { LongWork } from '../long-work'
import type { BuiltCopy } from '../model/copy'
import { displayName, type Blueprint } from '../model/library'
import { isValid, listingRecords } from './copies'
import { assessCopy } from './device'

/** A blueprint's copies that are neither voided nor replaced, and which of them are of an older design. */
export function* tallyCopies(library: Library, blueprint: Blueprint): LongWork<{ count: number; older: string[] }> {
  const records = yield* listingRecords(library, blueprint.id)
  const present = records.length ? buildOf(blueprint, library).id : undefined
  const tally = { count: 0, older: [] as string[] }
  for (const [index, record] of records.entries()) {
    const copy = stateOf(record)
    if (isValid(copy)) tally.count++
    if (isValid(copy) && copy.build !== present) tally.older.push(copy.serial)
    if (index % 16 === 15) yield
  }
  return tally
}

function shown(assessment: Assessment): Map<string, string> {
  const { blueprint, ruleSet, device } = assessment
  const price = priceOf(assessment)
  const lines = new Map([['Name', displayName(blueprint)], ...(price ? [[price.label, price.text] as const] : [])])
  for (const { label, value } of (device && ruleSet?.present(device).stats) ?? []) lines.set(label, value)
  const parts = new Map<string, string[]>()
  for (const { label, detail } of device?.evaluation.parts ?? [])
    parts.set(label, [...(parts.get(label) ?? []), detail || 'fitted'])
  for (const [label, details] of parts) if (!lines.has(label)) lines.set(label, details.join(', '))
  for (const { label, text } of device?.evaluation.figures ?? []) if (!lines.has(label)) lines.set(label, text)
  return lines
}

const UNFIGURED: Record<string, readonly (keyof Blueprint)[]> = {
  Description: ['description', 'appearance'],
  'GM notes': ['gmNotes'],
  Illustration: ['form', 'variant', 'icon', 'picture', 'arrangement', 'disguise'],
}

/** What bringing a copy up to date would change, a phrase each: "Damage: 2d6 → 5d6". */
export function whatChanges(library: Library, copy: BuiltCopy, blueprint: Blueprint): string[] {
  const [old, now] = [assessCopy(library, copy), assess(blueprint, library)]
  const [before, after] = [shown(old), shown(now)]
  const figures = [...new Set([...after.keys(), ...before.keys()])].flatMap((label) => {
    const [from = 'none', to = 'none'] = [before.get(label), after.get(label)]
    return from === to ? [] : `${label}: ${from} → ${to}`
  })
  const others = Object.entries(UNFIGURED).flatMap(([label, keys]) =>
    keys.every((key) => sameJson(old.blueprint[key], blueprint[key])) ? [] : `${label}: changed`,
  )
  return figures.length || others.length ? [...figures, ...others] : ['Only details that change no figure']
}
