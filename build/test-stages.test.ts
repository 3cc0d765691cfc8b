import { expect, it } from 'vitest'
import { chosenRounds, tallyOfSpecs, tallyOfUnits } from './test-stages'

it('counts a spec that needed a second try as failed', () => {
  const stats = { expected: 5, flaky: 2, unexpected: 1, skipped: 4 }
  expect(tallyOfSpecs({ stats })).toEqual({ passed: 5, failed: 3, skipped: 4, faults: [] })
})

it('names each failed test with its error', () => {
  const spec = (title, ...errors) => ({ file: 'a.spec.ts', title, tests: [{ results: [{ errors }] }] })
  const suites = [{ specs: [spec('passes')], suites: [{ specs: [spec('fails', { message: 'Expected 1\nGot 2' })] }] }]
  expect(tallyOfSpecs({ stats: {}, suites }).faults).toEqual(['a.spec.ts: fails\n    Expected 1\n    Got 2'])
  const assertionResults = [
    { fullName: 'passes', failureMessages: [] },
    { fullName: 'fails', failureMessages: ['Expected 1'] },
  ]
  expect(tallyOfUnits({ testResults: [{ assertionResults }] }).faults).toEqual(['fails\n    Expected 1'])
})

it('runs the specs on Electron where it can, and otherwise on Chromium', () => {
  expect(chosenRounds([], () => true)).toEqual([['lint', 'types', 'build'], ['unit'], ['electron']])
  expect(chosenRounds([], () => false).at(-1)).toEqual(['chromium'])
})

it('builds before the stages that are named, and refuses an unknown name', () => {
  expect(chosenRounds(['chromium', 'unit'])).toEqual([['build'], ['unit'], ['chromium']])
  expect(chosenRounds(['all']).flat()).toHaveLength(8)
  expect(() => chosenRounds(['units'])).toThrow('Name “all”, or any of lint,')
})
