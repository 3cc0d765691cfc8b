import { isRecord, own } from '../json'
import { formatNumber } from '../text/format'
import type { Field, Fields } from './field'
import { fieldsOfKind, kindOf } from './parts'

export const inWords = (key: string) => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

export type NameOf = (type: 'blueprint' | 'entry' | 'inventor', id: string) => string

const membersText = (values: object, fields: Fields, nameOf: NameOf): string =>
  Object.entries(values)
    .flatMap(([key, value]) => {
      const field = own(fields, key)
      if (value === undefined || value === false || (field && 'default' in field && field.default === value)) return []
      const label = field?.label.toLowerCase() ?? inWords(key)
      return value === true ? label : `${label} ${valueText(value, field, nameOf)}`
    })
    .join(', ')

/** A stored value as the editor names it. */
export function valueText(stored: unknown, field: Field | undefined, nameOf: NameOf): string {
  const value = stored ?? (field && 'default' in field ? field.default : undefined)
  if (field?.type === 'flag' || typeof value === 'boolean') return value ? 'yes' : 'no'
  if (value === undefined || value === null || value === '') return 'none'
  if (Array.isArray(value)) return value.map((each) => valueText(each, field, nameOf)).join('; ') || 'none'
  if (isRecord(value)) {
    const kind = field?.type === 'parts' && kindOf(field, value)
    if (!kind) return membersText(value, field?.type === 'group' ? field.fields : {}, nameOf)
    // A term of the house rules goes by its name, and a copy's record of a part or a job by that part or job.
    const [label, named] = field.standard
      ? [String(value.name), { id: undefined, name: undefined }]
      : kind.fields.key?.type === 'choice'
        ? [valueText(value.key, kind.fields.key, nameOf), { key: undefined }]
        : [kind.label]
    const members = membersText({ ...value, ...named, kind: undefined }, fieldsOfKind(kind), nameOf)
    return members ? `${label} (${members})` : label
  }
  const option = field?.type === 'choice' && field.options.find((each) => each.value === value)
  if (option) return option.label
  if (typeof value === 'number') return formatNumber(value)
  return field?.type === 'reference' ? nameOf(field.to === 'blueprint' ? field.to : 'entry', `${value}`) : `${value}`
}
