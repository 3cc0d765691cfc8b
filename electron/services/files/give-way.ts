import { constants, getPriority, setPriority } from 'node:os'

/** Where cores are few, the window comes first. On Linux this lowers the thread, and elsewhere the whole process. */
export const giveWayToWindow = (): void =>
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
