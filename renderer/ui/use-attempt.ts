import { onScopeDispose, ref, type Ref } from 'vue'
import { Cancelled, useNotices } from './notices'

interface Attempt {
  isBusy: Ref<boolean>
  /** Why the last attempt failed. */
  failure: Ref<string | undefined>
  /** `closing` stops long work when the dialog goes. */
  attempt(work: (closing: AbortSignal) => unknown): Promise<void>
}

/** Runs work that may be refused, so that a dialog can show the reason itself and stay open. */
export function useAttempt(): Attempt {
  const isBusy = ref(false)
  const failure = ref<string>()
  const closing = new AbortController()
  onScopeDispose(() => closing.abort())

  async function attempt(work: (closing: AbortSignal) => unknown): Promise<void> {
    isBusy.value = true
    failure.value = undefined
    try {
      await work(closing.signal)
    } catch (error) {
      if (error instanceof Cancelled) useNotices().fail(error)
      else failure.value = error instanceof Error ? error.message : String(error)
    } finally {
      isBusy.value = false
    }
  }

  return { isBusy, failure, attempt }
}
