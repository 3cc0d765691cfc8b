import { digitsOf, threeDigits, twoDecimals } from './digits'
import { rewordedCount, say } from './wording'

/** A unit that never changes ("gp"), or its singular and plural. */
export type Unit = string | readonly [one: string, many: string]

export const unitName = (unit: Unit, value?: number): string =>
  typeof unit === 'string' ? unit : unit[value === 1 ? 0 : 1]

const withUnit = (digits: string, value: number, unit?: Unit): string =>
  unit ? (rewordedCount(digits, value, unit) ?? `${digits} ${unitName(unit, value)}`) : digits

/** "1,200", "−2.5", or with a unit "1 day". */
export const formatNumber = (value: number, unit?: Unit): string =>
  withUnit((value < 0 ? '−' : '') + digitsOf(Math.abs(value)), value, unit)

/** "930 gp", "62.50 gp" */
export const formatMoney = (value: number, coin?: Unit): string =>
  Number.isInteger(value)
    ? formatNumber(value, coin)
    : withUnit((value < 0 ? '−' : '') + twoDecimals(Math.abs(value)), value, coin)

/** "+3", "−2", "+0" */
export const formatSigned = (value: number, unit?: Unit): string => (value < 0 ? '' : '+') + formatNumber(value, unit)

/** "5%", "11.8%". Only a certainty reads as 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.0001) return '<0.01%'
  if (chance < 1 && chance > 0.999) return '>99.9%'
  return `${threeDigits(chance * 100)}%`
}

/** "a, b and c" */
export function listWords(words: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('')
  const most = words.slice(0, -1).reduce((list, word) => say`${list}, ${word}`)
  return joiner === 'or' ? say`${most} or ${words.at(-1)}` : say`${most} and ${words.at(-1)}`
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Quotes a value from a file in a message, cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing')
  return `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`
}

/** What is left of a name without case, accents and separators: "Land Speed" and "land_speed" fold alike. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
