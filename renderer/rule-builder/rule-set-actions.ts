import { deleteRuleSet, devicesUnder } from '@gearwright/core/library/edits/rule-sets/apply'
import { draftOf, keepDraft, ownRuleSetIds } from '@gearwright/core/library/edits/rule-sets/draft'
import { ruleSetOf, type Library } from '@gearwright/core/library/library'
import { displayName } from '@gearwright/core/model/library'
import type { OwnRuleSet } from '@gearwright/core/model/own-rule-set'
import { listSome } from '../device-list/dependents'
import { call } from '../host/bridge'
import { useRunningExports } from '../output/running-exports'
import { useDialogs } from '../ui/dialogs'
import { useNotices } from '../ui/notices'
import { newId } from '../workspace/new-id'
import type { OpenLibrary } from '../workspace/open-library'

export const nameOf = (library: Library, id: string): string =>
  draftOf(library, id)?.name?.trim() || ruleSetOf(library, id)?.label || 'Unnamed rules'

/** Begins a draft under a name that no other has, and gives its id. */
export function startRuleSet(open: OpenLibrary, start: OwnRuleSet): string {
  const { library } = open
  const taken = ownRuleSetIds(library).map((id) => nameOf(library, id))
  let name = start.name ?? ''
  for (let number = 2; taken.includes(name); number++) name = `${start.name} ${number}`
  const id = newId()
  open.edit('Start a rule set', [keepDraft(library, id, { ...start, id, name })])
  return id
}

export function discardDraft(open: OpenLibrary, id: string): void {
  open.edit(`Discard the draft of ${nameOf(open.library, id)}`, [keepDraft(open.library, id)])
  useNotices().tell({ text: 'Discarded the draft.', actions: [open.undoOffer()] })
}

export const shareRuleSet = ({ handle }: OpenLibrary, ruleSet: string): Promise<void> =>
  useRunningExports().run({ what: 'the rule set', holdsSecrets: false }, (job) =>
    call('exportFile', { handle, job, choices: { format: 'library', audience: 'gm', ruleSet } }),
  )

/** Names the devices that use it first. */
export function askToDelete(open: OpenLibrary, id: string): unknown {
  const name = nameOf(open.library, id)
  function run() {
    open.edit(`Delete ${name}`, deleteRuleSet(open.library, id))
    useNotices().tell({ text: `Deleted ${name}.`, actions: [open.undoOffer()] })
  }
  const users = devicesUnder(open.library, id).map(displayName)
  if (!users.length) return run()
  return useDialogs().open(import('../ui/QuestionDialog.vue'), {
    title: `Delete ${name}?`,
    text: `Used by ${listSome(users)}. Each is kept whole, but cannot be priced or printed until these rules come back. Built copies stay as they were built.`,
    answers: [{ label: 'Delete the rule set', run }],
  })
}
