import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'

type PropsOf<C> = C extends new () => { $props: infer Props } ? Props : Record<string, unknown>

/** The open dialogs, last on top. A dialog's code loads when it is first opened, and it closes by emitting `close`. */
export const useDialogs = defineStore('dialogs', () => {
  const stack = shallowRef<{ id: number; component: Component; props: object; subject?: string }[]>([])
  let lastId = 0

  /** A dialog is open once at most for each `subject`. */
  async function open<C extends Component>(
    loading: { default: C } | Promise<{ default: C }>,
    props?: PropsOf<C>,
    subject?: string,
  ): Promise<void> {
    const { default: component } = await loading
    if (stack.value.some((dialog) => dialog.component === component && dialog.subject === subject)) return
    stack.value = [...stack.value, { id: ++lastId, component, props: props ?? {}, subject }]
  }

  function close(id: number): void {
    stack.value = stack.value.filter((dialog) => dialog.id !== id)
  }

  const closeAll = (): void => void (stack.value = [])

  return { stack, open, close, closeAll }
})
