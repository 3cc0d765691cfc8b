import { expect, it } from 'vitest'
import { seededRandom } from './dice/random'
import { filtering, finish, sorting } from './long-work'

it.each([0, 7, 1001, 4999])('sorts %i items as a stable sort does', (length) => {
  const random = seededRandom('sorting')
  const items = Array.from({ length }, (_, place) => ({ place, key: random.int(0, 50) }))
  const byKey = (a, b) => a.key - b.key
  expect(finish(sorting(items, byKey))).toEqual(items.toSorted(byKey))
})

it('filters a long list in order, with pauses', () => {
  const items = Array.from({ length: 1700 }, (_, place) => place)
  const isOdd = (place) => place % 2
  expect(finish(filtering(items, isOdd))).toEqual(items.filter(isOdd))
  expect([...filtering(items, isOdd)]).toHaveLength(3)
})
