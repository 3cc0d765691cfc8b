import type { Play, Tone } from '../../../rules/procedure'
import { formatNumber } from '../../../text/format'
import type { Copy, HouseRules, Machine, Warcraft, WarcraftDevice } from '../device/types'
import { addOnRecord, conditionOf, hitPointsLeft, isGone, openHitPoints, worn } from '../device/wear'
import { forgetJobs } from './weeks'

type MachineCondition = Copy['state']['addOns'][number]['condition']

export const machinesOf = ({ facts }: WarcraftDevice): Machine[] => [facts.main, ...facts.addOns]

export const whyGone = ({ facts }: WarcraftDevice, copy: Copy): string | undefined =>
  isGone(copy, facts.main) ? `It is ${copy.condition}. Build another.` : undefined

export const needingRepair = (device: WarcraftDevice, copy: Copy): Machine[] =>
  machinesOf(device).filter((machine) => {
    const condition = conditionOf(copy, machine)
    const now = worn(machine, copy, device.context.houseRules)
    return condition === 'broken' || (condition === 'working' && hitPointsLeft(copy, now) < (now.hitPoints ?? 0))
  })

/** Hit points stay within what its flaws leave it, a machine that has none left is disabled, and a sound one has no repair in hand. */
export function settle(device: WarcraftDevice, copy: Copy, before: Copy = copy): void {
  const { facts, context } = device
  const main = worn(facts.main, copy, context.houseRules)
  if (copy.hitPoints && main.hitPoints !== null) copy.hitPoints = Math.min(copy.hitPoints, openHitPoints(main))
  if (copy.hitPoints === 0 && openHitPoints(main) && copy.condition === 'working') {
    copy.condition = 'broken'
    copy.state.speed = 0
  }
  for (const addOn of facts.addOns) {
    const [record, { hitPoints }] = [addOnRecord(copy, addOn), worn(addOn, copy, context.houseRules)]
    if (!record || !hitPoints || record.damage < hitPoints) continue
    record.damage = hitPoints
    if (record.condition === 'working') record.condition = 'broken'
  }
  // A slip in typing its hit points must not end a repair.
  const isSound = (machine: Machine) =>
    [copy, before].every(
      (each) => conditionOf(each, machine) === 'working' && !needingRepair(device, each).includes(machine),
    )
  const needless = machinesOf(device).flatMap((machine) => (isSound(machine) ? machine.repair.key : []))
  forgetJobs(copy, needless)
}

/** One copy while a procedure runs. */
export class CopyInPlay {
  readonly rules: HouseRules

  constructor(
    readonly play: Play<Warcraft>,
    readonly device: WarcraftDevice,
    readonly copy: Copy,
  ) {
    this.rules = device.context.houseRules
  }

  /** What anyone watching the machine would see. */
  announce(machine: Machine, text: string, tone?: Tone): void {
    this.play.say(text, { tone, reveals: machine.secret ? 'secret' : 'nothing' })
  }

  /** Asks which machine, if there is more than one, and gives it as it now stands. */
  pick(label: string, machines: readonly Machine[]): Machine {
    const options = machines.map(({ key, name }) => ({ value: key || 'device', label: name }))
    const chosen = options.length > 1 ? this.play.choose(label, options) : options[0]?.value
    return this.current(machines.find(({ key }) => key === chosen) ?? this.device.facts.main)
  }

  current({ key }: Machine): Machine {
    const designed = this.device.facts.addOns.find((addOn) => addOn.key === key) ?? this.device.facts.main
    return worn(designed, this.copy, this.rules)
  }

  setCondition(machine: Machine, condition: MachineCondition): void {
    const { key, mount } = machine
    const record = addOnRecord(this.copy, machine)
    if (record) record.condition = condition
    else if (mount) this.copy.state.addOns.push({ key, condition, damage: 0, secret: false })
    else if (condition !== 'loose') this.copy.condition = condition
    if (machine.vehicle && condition !== 'working') this.copy.state.speed = 0
  }

  /** An add-on with no hit points of its own passes the loss to its host. */
  loseHitPoints(machine: Machine, amount: number): void {
    if (machine.hitPoints === null && machine.mount) return this.loseHitPoints(this.current(machine.mount.host), amount)
    const { copy } = this
    const lost = Math.min(amount, hitPointsLeft(copy, machine))
    const record = addOnRecord(copy, machine)
    if (record) record.damage += lost
    else {
      const hidden = Math.min(lost, Math.max(0, machine.hiddenHitPoints - copy.state.hiddenDamage))
      copy.state.hiddenDamage += hidden
      copy.hitPoints = Math.min(copy.hitPoints ?? Infinity, openHitPoints(machine)) - (lost - hidden)
    }
    const left = hitPointsLeft(copy, machine)
    this.play.say(`${machine.name} loses ${formatNumber(lost, 'hp')}, and has ${formatNumber(left)} left.`, {
      tone: 'bad',
    })
    if (left) return
    this.setCondition(machine, 'broken')
    this.announce(machine, `${machine.name} is disabled until it is repaired.`, 'bad')
  }

  restoreHitPoints(machine: Machine): void {
    const record = addOnRecord(this.copy, machine)
    if (record) return void (record.damage = 0)
    this.copy.hitPoints = openHitPoints(machine)
    this.copy.state.hiddenDamage = 0
  }
}
