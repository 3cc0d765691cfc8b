/** Gives back the object that it is given, so that a subclass's private field is put on that object. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Only a constructor can do this.
class Existing {
  constructor(object: object) {
    return object
  }
}

/** A private field is no part of an object's data: it is not spread, cloned, compared or written. */
class Noted extends Existing {
  readonly #notes: unknown[] = []

  static on(object: object): unknown[] {
    return (#notes in object ? object : new Noted(object)).#notes
  }
}

let kinds = 0

/**
 * A WeakMap for what is worked out of each of thousands of devices or copies. V8 marks a WeakMap's values in the pause that
 * ends a collection, which then lasts several frames. These are held by their keys, and so are marked with them.
 * They last as long as their keys do, so make such a table only at the top of a module.
 */
export class Notes<Key extends object, Value extends object> {
  private readonly kind = kinds++

  get(key: Key): Value | undefined {
    return Noted.on(key)[this.kind] as Value | undefined
  }

  set(key: Key, value: Value): Value {
    return (Noted.on(key)[this.kind] = value)
  }
}

/** As `memoByIdentity`, in `Notes`. */
export function memoInNotes<Key extends object, Result extends object>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new Notes<Key, Result>()
  return (key) => results.get(key) ?? results.set(key, compute(key))
}
