import { field, type Field, type Fields } from '../fields/field'
import { kindOf } from '../fields/parts'
import { isRecord, samePath, type JsonRecord, type Path } from '../json'
import { readStored } from '../library/stored-values'
import { ownerOf, partsWithin } from '../rules/part-keys'
import { capitalise, formatNumber } from '../text/format'
import type { CopyAssessment } from './device'

/* What a copy's rule set tracks of it, for people to read and correct. */

const itemsIn = (value: unknown) => (Array.isArray(value) ? value.filter(isRecord) : [])

/** What only the GM knows of this one copy, besides its mishaps: "Design flaws: Noisy, Fragile". */
export function ownSecrets({ ruleSet, copy }: CopyAssessment): string[] {
  const fields = ruleSet?.fields.copy ?? {}
  const { tidied } = readStored(fields, copy.state)
  return Object.entries(fields).flatMap(([key, each]) => {
    const value = tidied[key]
    if (each.type === 'parts') {
      const hidden = itemsIn(value).filter(({ secret }) => secret || (each.gmOnly && !each.untagged))
      const names = hidden.map((part) =>
        [part.name ?? kindOf(each, part)?.label, part.note].filter(Boolean).join(' · '),
      )
      return names.length ? `${each.label}: ${names.join(', ')}` : []
    }
    if (!each.gmOnly || !value) return []
    if (each.type === 'flag') return each.label
    return each.type === 'number' && typeof value === 'number' ? `${each.label}: ${formatNumber(value, each.unit)}` : []
  })
}

function partNames({ ruleSet, design, device }: CopyAssessment): Map<string, string> {
  const names = new Map<string, string>()
  const visit = (fields: Fields, values: JsonRecord, owner: string, path: Path) => {
    for (const { key, list, index, part, fields: inner } of partsWithin(fields, values, owner)) {
      const at = [...path, list, index]
      const line = device?.evaluation.parts.find((each) => samePath(each.path, at))
      names.set(key, line?.label ?? String(part.name ?? part.label ?? part.kind ?? 'Unnamed part'))
      visit(inner, part, key, at)
    }
  }
  visit(ruleSet?.fields.design ?? {}, design, '', [])
  return names
}

/** The rule set's `copy` fields, with each item's `key` offered by the name of the part or job that it stands for. */
export function correctionFields(assessment: CopyAssessment): Fields {
  const names = partNames(assessment)
  const nameOf = (key: string) => {
    const owner = ownerOf(key)
    const job = key
      .slice(owner.length)
      .replace(/[.-]|(?<=[a-z])(?=[A-Z])/g, ' ')
      .trim()
      .toLowerCase()
    return capitalise([owner && (names.get(owner) ?? 'A part that is gone'), job].filter(Boolean).join(': '))
  }
  const named = (list: string, each: Field): Field | undefined => {
    if (each.type !== 'parts' || !Object.values(each.kinds).some(({ fields }) => fields.key)) return each
    const held = itemsIn(assessment.copy.state?.[list]).flatMap(({ key }) => (typeof key === 'string' ? key : []))
    // It may gain a part from the design's list of the same name. Only a procedure knows what jobs there are.
    const keys = new Set([...held, ...[...names.keys()].filter((key) => key.split('.').at(-2) === list)])
    if (!keys.size && !itemsIn(assessment.copy.state?.[list]).length) return undefined
    const options = [...keys].map((value) => ({ value, label: nameOf(value) }))
    const kinds = Object.entries(each.kinds).map(([name, kind]) => {
      const key = kind.fields.key && field.choice({ label: kind.fields.key.label, options })
      return [name, key ? { ...kind, fields: { ...kind.fields, key } } : kind] as const
    })
    return { ...each, kinds: Object.fromEntries(kinds) }
  }
  const fields = assessment.ruleSet?.fields.copy ?? {}
  // Ticks have boxes of their own, unless they cannot be read.
  const isShown = (key: string) => key !== 'ticks' || !readStored(fields, assessment.copy.state).values
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, each]) => {
      const shown = isShown(key) && named(key, each)
      return shown ? [[key, shown]] : []
    }),
  )
}
