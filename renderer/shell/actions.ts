import type { Assessment } from '@gearwright/core/library/assessment/assess'
import type { Blueprint } from '@gearwright/core/model/library'
import type { Action, Actions } from '../commands/commands'
import { deleteSelected, duplicateSelected } from '../device-list/device-actions'
import { useListing } from '../device-list/listing'
import { focusList } from '../device-list/use-rows'
import { chooseImport } from '../exchange/import-files'
import { call } from '../host/bridge'
import { showsPicks, usePrintPicks } from '../output/print-picks'
import { usePrintSettings } from '../output/print-settings'
import { focusSavePdf } from '../output/save-button'
import { useDialogs } from '../ui/dialogs'
import { useEditorPage } from '../workspace/editor-page'
import { stepHistory } from '../workspace/moves'
import type { OpenLibrary } from '../workspace/open-library'
import { usePreferences } from '../workspace/preferences'
import { isEditRunning } from '../workspace/running-edits'
import { useWorkspace, type View } from '../workspace/workspace'
import CommandPalette from './CommandPalette.vue'

export function createActions(): Actions {
  const workspace = useWorkspace()
  const dialogs = useDialogs()

  const always =
    (run: () => unknown): Action =>
    () =>
      run
  const onLibrary =
    (run: (open: OpenLibrary) => unknown, applies: (open: OpenLibrary) => unknown = () => true): Action =>
    () => {
      const open = workspace.active
      return open && Boolean(applies(open)) && (() => run(open))
    }
  /** For what must see every blueprint, while a large library may still be arriving. */
  const onWhole = (run: (open: OpenLibrary) => unknown, applies?: (open: OpenLibrary) => unknown) =>
    onLibrary((open) => open.loaded.then(() => run(open)), applies)
  const hasSelection = (open: OpenLibrary) => open.current
  const onDevice = (
    run: (open: OpenLibrary, blueprint: Blueprint) => unknown,
    applies?: (assessment: Assessment) => unknown,
  ) =>
    onLibrary(
      (open) => open.current && run(open, open.current),
      (open) => open.selection.ids.size === 1 && open.current && (!applies || applies(open.assess(open.current))),
    )
  const buildRules = (startsNew: boolean) =>
    onWhole((open) => dialogs.open(import('../rule-builder/RuleBuilderDialog.vue'), { open, startsNew }))
  const goTo = (view: View) => onLibrary(() => (workspace.view = view))
  const undoOrRedo = (direction: 'undo' | 'redo') =>
    onLibrary(
      (open) => stepHistory(open, direction),
      (open) => isEditRunning() || open.history.nextLabel(direction),
    )

  return {
    'new-library': always(() => dialogs.open(import('../workspace/NewLibraryDialog.vue'))),
    'open-library': always(async () => workspace.show(await call('openLibrary'))),
    'open-starter': always(async () =>
      dialogs.open(import('../workspace/StarterDialog.vue'), { starters: await call('listStarters') }),
    ),
    'save-as': onLibrary(workspace.saveAs),
    'reveal-library': onLibrary(({ handle }) => call('revealLibrary', { handle })),
    backups: onWhole((open) => dialogs.open(import('../backups/BackupsDialog.vue'), { open })),
    'library-settings': onWhole((open) => dialogs.open(import('../settings/LibrarySettingsDialog.vue'), { open })),
    styles: onWhole((open) => dialogs.open(import('../looks/StylesDialog.vue'), { open })),
    'rule-sets': buildRules(false),
    'new-rule-set': buildRules(true),
    'close-library': onLibrary(workspace.close),
    import: onLibrary(chooseImport),
    'paste-cells': onWhole((open) => dialogs.open(import('../exchange/PasteDialog.vue'), { open })),
    export: onWhole((open) => dialogs.open(import('../exchange/ExportDialog.vue'), { open })),
    print: onLibrary((open) => {
      if (workspace.view === 'print') return focusSavePdf()
      const settings = usePrintSettings()
      if (usePrintPicks().pickSelection(open) && !showsPicks(settings.options.piece, open.library))
        settings.change('piece', 'cards')
      workspace.view = 'print'
    }),
    shop: onLibrary(() => {
      usePrintSettings().change('piece', 'price-list')
      workspace.view = 'print'
    }),

    undo: undoOrRedo('undo'),
    redo: undoOrRedo('redo'),
    'select-all': onLibrary(
      (open) => {
        open.selection.set(useListing().ids)
        focusList()
      },
      () => ['workshop', 'table'].includes(workspace.view),
    ),
    find: onLibrary(() => document.querySelector<HTMLInputElement>('[data-finds-devices]')?.select()),

    'new-device': onLibrary((open) => dialogs.open(import('../library/NewDeviceDialog.vue'), { open })),
    duplicate: onWhole(duplicateSelected, hasSelection),
    delete: onWhole(deleteSelected, (open) => hasSelection(open) && ['workshop', 'table'].includes(workspace.view)),
    'add-part': onDevice(() => useEditorPage().addPart()),
    art: onDevice((open, { id }) => dialogs.open(import('../art/ArtDialog.vue'), { open, id })),
    tag: onWhole((open) => dialogs.open(import('../library/TagsDialog.vue'), { open }), hasSelection),
    'bulk-edit': onWhole((open) => dialogs.open(import('../library/BulkEditDialog.vue'), { open }), hasSelection),
    transfer: onWhole((open) => dialogs.open(import('../exchange/TransferDialog.vue'), { open }), hasSelection),
    compare: onLibrary(
      (open) => dialogs.open(import('../library/CompareDialog.vue'), { open }),
      (open) => hasSelection(open) && open.selection.ids.size <= 2 && open.count > 1,
    ),
    advisor: onDevice(
      (open, blueprint) => dialogs.open(import('../advisor/AdvisorDialog.vue'), { open, blueprint }),
      ({ ruleSet, device }) => device && ruleSet?.advice,
    ),
    issue: onWhole(
      (open) => dialogs.open(import('../ledger/IssueDialog.vue'), { open }),
      (open) => open.count,
    ),
    stock: onWhole((open) => dialogs.open(import('../advisor/StockDialog.vue'), { open })),

    'view-workshop': goTo('workshop'),
    'view-table': goTo('table'),
    'view-play': goTo('play'),
    'view-ledger': goTo('ledger'),
    'view-desk': goTo('desk'),
    'next-library': onLibrary(
      (open) =>
        (workspace.active = workspace.libraries[(workspace.libraries.indexOf(open) + 1) % workspace.libraries.length]),
      () => workspace.libraries.length > 1,
    ),
    // Typing follows its key at once, so it cannot wait to be loaded.
    'command-palette': always(() => dialogs.open({ default: CommandPalette })),
    'toggle-theme': () => workspace.startup && usePreferences().toggleScheme,
    about: always(() => dialogs.open(import('./AboutDialog.vue'))),
  }
}
