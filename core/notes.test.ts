import { expect, it } from 'vitest'
import { memoInNotes, Notes } from './notes'

it('keeps the notes of two tables apart', () => {
  const [one, other, key] = [new Notes(), new Notes(), {}]
  one.set(key, ['first'])
  expect([one.get(key), other.get(key), one.get({})]).toEqual([['first'], undefined, undefined])
})

it('gives a changed copy of an object its own result, however hot the code that copies it', () => {
  let times = 0
  const doubled = memoInNotes(({ count }) => ({ count: count * 2, time: ++times }))
  let device = { count: 0 }
  for (let count = 1; count <= 50_000; count++) {
    device = count % 2 ? { ...device, count } : Object.assign({}, device, { count })
    if (doubled(device).count !== count * 2 || doubled(device).time !== count) expect.fail(`Stale at ${count}`)
  }
  expect([times, JSON.stringify(device), Reflect.ownKeys(device)]).toEqual([50_000, '{"count":50000}', ['count']])
  expect(doubled(structuredClone(device)).time).toBe(50_001)
})
