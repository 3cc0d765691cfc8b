import { chosenRounds, obstacleTo, STAGES, type StageName, type Tally } from './test-stages'

const total: Tally = { passed: 0, failed: 0, skipped: 0 }
const remarks: string[] = []
const failed = new Map<StageName, string[]>()

async function runStage(name: StageName): Promise<void> {
  const obstacle = obstacleTo(name)
  if (obstacle) {
    remarks.push(`Skipped ${name}: ${obstacle}`)
    if (process.env.GEARWRIGHT_REQUIRE_RUNTIMES) total.failed++
    return
  }
  console.log(`\n== ${name} ==`)
  const tally = await STAGES[name].run()
  for (const key of ['passed', 'failed', 'skipped'] as const) total[key] += tally[key]
  if (tally.failed) failed.set(name, tally.faults ?? [])
}

const names = process.argv.slice(2)
process.env.GEARWRIGHT_QUICK = names.length ? '' : '1'
if (!names.length)
  remarks.push('This was the quick run. “npm test all” adds axe, the long tests and more generated cases.')

for (const round of chosenRounds(names)) {
  await Promise.all(round.map(runStage))
  // The later stages would test an old build.
  if (failed.has('build')) break
}

const failures = Array.from(failed, ([name, faults]) => [`Failed: ${name}`, ...faults].join('\n  '))
const skipped = total.skipped ? `, ${total.skipped} skipped` : ''
console.log(['', ...remarks, ...failures, `${total.passed} passed, ${total.failed} failed${skipped}`].join('\n'))
process.exitCode = total.failed ? 1 : 0
