import { languageInUse } from './wording'

/** Each writes a number that is not negative. */
type Writer = (size: number) => string

/** Intl takes a twentieth of a short print to start, so `inEnglish` is asked first. */
function writer(options: Intl.NumberFormatOptions, inEnglish: (size: number) => string | false): Writer {
  const formats: Record<string, Intl.NumberFormat> = {}
  return (size) => {
    const language = languageInUse()
    const english = !language && inEnglish(size)
    if (english) return english
    const format = (formats[language ?? ''] ??= new Intl.NumberFormat(`${language ?? 'en-US'}-u-nu-latn`, options))
    // Few fonts have the narrow space that French groups digits with.
    return format.format(size).replaceAll('\u202f', '\u00a0')
  }
}

const withCommas = (whole: number): string =>
  whole < 1000 ? String(whole) : `${withCommas(Math.floor(whole / 1000))},${String(whole).slice(-3)}`

/** Rounds the digits as they are written, as Intl does: 1.005 is a little less in binary, and still goes up. */
function rounded(size: number, places: number): string | false {
  if (!(size >= 0.01 && size < 1e12)) return false
  const [whole = '', fraction = ''] = String(size).split('.')
  const units = Number(whole + fraction.slice(0, places).padEnd(places, '0')) + Number(fraction.charAt(places) >= '5')
  return `${withCommas(Math.floor(units / 10 ** places))}.${String(10 ** places + (units % 10 ** places)).slice(1)}`
}

const powerOfTen = (size: number) => Number(size.toExponential().split('e')[1])
const trimmed = (digits: string | false) => digits && digits.replace(/\.?0*$/, '')

const upToTwoDecimals = writer({ maximumFractionDigits: 2 }, (size) =>
  Number.isSafeInteger(size) ? withCommas(size) : trimmed(rounded(size, 2)),
)

/** Most numbers are small and whole, and read the same in any language. */
export const digitsOf: Writer = (size) => (size < 1000 && Number.isInteger(size) ? String(size) : upToTwoDecimals(size))

export const twoDecimals = writer({ minimumFractionDigits: 2, maximumFractionDigits: 2 }, (size) => rounded(size, 2))

export const threeDigits = writer({ maximumSignificantDigits: 3 }, (size) =>
  size ? size < 1000 && trimmed(rounded(size, 2 - powerOfTen(size))) : '0',
)
