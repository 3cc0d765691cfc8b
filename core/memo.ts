/** Remembers a result for as long as its argument lives. Library data is never mutated, so identity is enough. */
export function memoByIdentity<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>()
  return (key) => {
    let result = results.get(key)
    if (result === undefined && !results.has(key)) results.set(key, (result = compute(key)))
    return result as Result
  }
}

/** Remembers results by a text, and forgets them all when there are more than `most`. */
export function memoByText<Result extends object>(most: number): (text: string, compute: () => Result) => Result {
  const results = new Map<string, Result>()
  return (text, compute) => {
    let result = results.get(text)
    if (result) return result
    if (results.size >= most) results.clear()
    results.set(text, (result = compute()))
    return result
  }
}

/** Remembers only the latest result, for what is too bulky to keep. */
export function memoOfLast<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined
  return (key) => {
    if (last?.key !== key) last = { key, result: compute(key) }
    return last.result
  }
}

/** Works a result out when it is first asked for. */
export function once<Result extends object>(compute: () => Result): () => Result {
  let result: Result | undefined
  return () => (result ??= compute())
}
