import { d20 } from '../../../dice/dice'
import { ownerOf } from '../../../rules/part-keys'
import { pickOne } from '../../../rules/play/pick-one'
import { whyIllegal } from '../../../rules/play/why-not'
import type { Procedure } from '../../../rules/procedure'
import { formatNumber, formatSigned } from '../../../text/format'
import { gold } from '../device/scales'
import type { Copy, Machine, Warcraft, WarcraftDevice } from '../device/types'
import { conditionOf, countOf, isFitted, isGone, mishapsOn, partKeysOf } from '../device/wear'
import { CopyInPlay, needingRepair, whyGone } from './copy-in-play'
import { askCrew, isWithinReach, workOn, type Crew } from './weeks'

export const build: Procedure<Warcraft> = {
  id: 'build',
  label: 'Build',
  help: 'A Craft check each week until it is done, then the same for a masterwork component.',
  icon: 'gear-hammer',
  on: 'build',
  blocked: whyIllegal,
  run(play, device, copy) {
    const inPlay = new CopyInPlay(play, device, copy)
    const { main, addOns } = device.facts
    if (!workOn(inPlay, main.jobs, askCrew(inPlay, main.jobs[0].dc))) return
    inPlay.setCondition(main, 'working')
    inPlay.restoreHitPoints(main)
    inPlay.announce(main, `${device.name} is finished.`, 'good')
    if (addOns.length) inPlay.play.say('Its add-ons are built and fitted separately.')
  },
}

/** A spent or destroyed add-on can be replaced. */
const awaitingFitting = ({ facts }: WarcraftDevice, copy: Copy): Machine[] =>
  facts.addOns.filter(
    (addOn) =>
      (!isFitted(copy, addOn) || isGone(copy, addOn)) &&
      addOn.mount &&
      isFitted(copy, addOn.mount.host) &&
      !isGone(copy, addOn.mount.host),
  )

const TRY_AGAIN = [
  { value: 'again', label: 'Try again tomorrow' },
  { value: 'stop', label: 'Stop for now', help: 'The add-on is kept, ready to fit.', stops: true },
] as const

function mountAddOn(inPlay: CopyInPlay, addOn: Machine, crew: Crew): void {
  const dc = addOn.mount?.dc ?? 0
  if (!isWithinReach(inPlay, crew, dc)) return
  do {
    const label = `A day of fitting: Craft check, ${formatSigned(crew.modifier)} against DC ${formatNumber(dc)}`
    const result = inPlay.play.roll(label, d20) + crew.modifier
    inPlay.play.say(`A day of fitting: ${formatNumber(result)} against DC ${formatNumber(dc)}.`, {
      tone: result >= dc ? 'good' : 'bad',
    })
    if (result >= dc) {
      inPlay.setCondition(addOn, 'working')
      return inPlay.announce(addOn, `${addOn.name} is fitted.`, 'good')
    }
  } while (inPlay.play.choose('It does not fit yet.', TRY_AGAIN) === 'again')
}

export const fitAddOn: Procedure<Warcraft> = {
  id: 'fit-add-on',
  label: 'Fit an add-on',
  help: 'Build one of the blueprint’s add-ons, then spend a day mounting it.',
  icon: 'gears',
  on: 'copy',
  blocked(device, copy) {
    if (!device.facts.addOns.length) return 'The blueprint has no add-ons.'
    return (
      whyGone(device, copy) ?? (awaitingFitting(device, copy).length ? whyIllegal(device) : 'Every add-on is fitted.')
    )
  },
  run(play, device, copy) {
    const inPlay = new CopyInPlay(play, device, copy)
    const addOn = inPlay.pick('Which add-on?', awaitingFitting(device, copy))
    const crew = askCrew(inPlay, addOn.jobs[0].dc)
    if (conditionOf(copy, addOn) !== 'loose') {
      if (!workOn(inPlay, addOn.jobs, crew)) return
      const replaced = partKeysOf(addOn)
      copy.mishaps = copy.mishaps.filter(({ key }) => !replaced.includes(ownerOf(key)))
      inPlay.setCondition(addOn, 'loose')
      inPlay.restoreHitPoints(addOn)
    }
    mountAddOn(inPlay, addOn, crew)
  },
}

function hasCriticalPart(inPlay: CopyInPlay, machine: Machine): boolean {
  const isUnderWay = inPlay.copy.state.work.some(({ key }) => key === machine.repair.key)
  if (isUnderWay || !countOf(inPlay.copy, machine, 'component')) return true
  const part = `part worth at least ${gold(machine.marketValue / 10)}`
  const answer = inPlay.play.choose(`The repair needs a ${part}.`, [
    { value: 'found', label: 'We have the part' },
    { value: 'missing', label: 'Not yet' },
  ])
  inPlay.play.say(answer === 'found' ? `A ${part} goes in.` : `The repair waits for a ${part}.`)
  return answer === 'found'
}

export const repair: Procedure<Warcraft> = {
  id: 'repair',
  label: 'Repair',
  help: 'Weekly Craft checks get it running at full hit points. Lasting flaws stay.',
  icon: 'auto-repair',
  on: 'copy',
  blocked: (device, copy) =>
    needingRepair(device, copy).length ? undefined : (whyGone(device, copy) ?? 'Nothing needs repair.'),
  run(play, device, copy) {
    const inPlay = new CopyInPlay(play, device, copy)
    const machine = inPlay.pick('Repair what?', needingRepair(device, copy))
    if (!hasCriticalPart(inPlay, machine)) return
    if (!workOn(inPlay, [machine.repair], askCrew(inPlay, machine.jobs[0].dc))) return
    const mended = mishapsOn(copy, machine, inPlay.rules).filter(({ effect }) => effect.stays !== 'for good')
    copy.mishaps = copy.mishaps.filter((each) => !mended.some(({ mishap }) => mishap === each))
    inPlay.setCondition(machine, 'working')
    inPlay.restoreHitPoints(machine)
    inPlay.announce(machine, `${machine.name} is repaired.`, 'good')
  },
}

export const removeFlaw: Procedure<Warcraft> = {
  id: 'remove-flaw',
  label: 'Remove a flaw',
  help: 'The rules give no cure for a lasting malfunction effect. Use this when the GM allows one.',
  icon: 'spanner',
  on: 'copy',
  blocked: (device, copy) => whyGone(device, copy) ?? (copy.mishaps.length ? undefined : 'It has no flaws.'),
  run(play, _, copy) {
    const flaw = pickOne(play, 'Which flaw?', copy.mishaps, ({ name, effect }) => ({ label: name, help: effect }))
    if (!flaw) return
    play.say(`Put right: ${flaw.name}.`, { tone: 'good' })
    copy.mishaps = copy.mishaps.filter((each) => each !== flaw)
  },
}
