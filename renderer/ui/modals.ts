import { computed, shallowReactive, shallowRef } from 'vue'

/** The modal dialogs on the screen, last on top. */
export const modals = shallowReactive(new Set<HTMLDialogElement>())

/** Where a menu or a message must be put to be seen and used: everything outside the top dialog is inert. */
export const topLayer = computed(() => [...modals].at(-1) ?? document.body)

/**
 * The window and its dialogs leave this much room, so that a message covers nothing. As a variable of CSS it would
 * have the whole window restyled at each message.
 */
export const noticesHeight = shallowRef(0)

/** Whether the key is Escape, and no menu or box has a use of its own for it. */
export const isEscapeOut = ({ key, isComposing, target }: KeyboardEvent): boolean =>
  key === 'Escape' &&
  !isComposing &&
  !(target as Element).closest('[role=menu], [data-takes-escape], [type=search]:not(:placeholder-shown)')
