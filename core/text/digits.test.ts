import fc from 'fast-check'
import { expect, it } from 'vitest'
import { digitsOf, threeDigits, twoDecimals } from './digits'

const sizes = fc.oneof(
  fc.double({ min: 0, noNaN: true }),
  fc.double({ min: 0.001, max: 1001, noNaN: true }),
  fc.maxSafeNat(),
  // Halves, and nines that carry.
  fc.tuple(fc.nat(2e6), fc.nat(6)).map(([digits, places]) => Number(`${digits}5e-${places}`)),
  fc.tuple(fc.nat(16), fc.nat(18)).map(([nines, places]) => Number(`9${'9'.repeat(nines)}e-${places}`)),
  fc.integer({ min: -4, max: 13 }).map((power) => Number(`1e${power}`)),
)

it.each([
  ['up to two decimals', digitsOf, { maximumFractionDigits: 2 }],
  ['two decimals', twoDecimals, { minimumFractionDigits: 2, maximumFractionDigits: 2 }],
  ['three digits', threeDigits, { maximumSignificantDigits: 3 }],
])('writes %s in English just as Intl does', (_, write, options) => {
  const { format } = new Intl.NumberFormat('en-US', options)
  fc.assert(
    fc.property(sizes, (size) => void expect(write(size)).toBe(format(size))),
    { seed: 1, numRuns: 10_000 },
  )
})
