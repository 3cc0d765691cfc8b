import fc from 'fast-check'
import { expect, it } from 'vitest'
import { asFile, libraryOf, PICTURE, strider } from '../library.testkit'
import { applyChanges, changeSchema, checkChanges } from './changes'

const start = libraryOf({ pictures: { a: PICTURE }, blueprints: [...'abcdef'].map((id) => strider({ id })) })
const order = (changes) =>
  applyChanges(start, changes)
    .library.blueprints.map(({ id }) => id)
    .join('')
const put = (id, before) => ({ op: 'put', blueprint: strider({ id, name: 'Changed' }), before })

const id = fc.constantFrom(...'abcdefxyz', '__proto__')
const change = fc.oneof(
  fc.tuple(id, fc.option(id, { nil: undefined })).map((ids) => put(...ids)),
  id.map((each) => ({ op: 'remove', id: each })),
  fc.record({ op: fc.constant('picture'), id, picture: fc.constantFrom(undefined, { ...PICTURE, width: 2 }) }),
  fc.record({
    op: fc.constant('set'),
    key: fc.constant('style'),
    value: fc.constantFrom(undefined, { accent: '#112233' }),
  }),
)

it('replaces in place, inserts before a blueprint or last, and lets the last change count', () => {
  expect(order([put('b'), put('x', 'c'), put('y'), put('z', 'gone')])).toBe('abxcdefyz')
  expect(order([put('x', 'c'), { op: 'remove', id: 'c' }, put('y'), { op: 'remove', id: 'y' }])).toBe('abxdef')
})

it('undoes and redoes any run of steps exactly', () => {
  const check = (steps) => {
    const states = [start]
    const undos = steps.map((changes) => {
      const { library, undo } = applyChanges(states.at(-1), changes)
      states.push(library)
      return undo
    })
    let library = states.pop()
    for (const undo of undos.reverse()) {
      expect(undo.every((each) => changeSchema.safeParse(each).success)).toBe(true)
      const back = applyChanges(library, undo)
      expect(asFile(back.library)).toEqual(asFile(states.pop()))
      expect(asFile(applyChanges(back.library, back.undo).library)).toEqual(asFile(library))
      library = back.library
    }
  }
  fc.assert(fc.property(fc.array(fc.array(change, { maxLength: 14, size: 'max' }), { maxLength: 3 }), check), {
    seed: 12,
    numRuns: 300,
  })
})

it('checks an edit without stripping its unknown fields', () => {
  const edit = { op: 'put', blueprint: strider({ future: 1 }) }
  expect(changeSchema.parse(edit)).toBe(edit)
  expect(changeSchema.safeParse({ op: 'set', key: 'blueprints', value: [] }).success).toBe(false)
})

it.each([
  [{ op: 'put', blueprint: strider({ tags: ['x'.repeat(501)] }) }, 'tags[0] is past the limit of 500 characters'],
  [{ op: 'put', blueprint: strider({ arrangement: NaN }) }, 'The field arrangement'],
  [{ op: 'set', key: 'name', value: undefined }, 'name is missing'],
  [{ op: 'picture', id: 'a', picture: { ...PICTURE, width: 0 } }, 'picture.width'],
])('refuses an edit that the host would refuse, and names the field', (change, message) => {
  expect(changeSchema.safeParse(change).success).toBe(false)
  expect(() => checkChanges([{ op: 'picture', id: 'a' }, { op: 'remove', id: 'a' }, change])).toThrow(message)
})
