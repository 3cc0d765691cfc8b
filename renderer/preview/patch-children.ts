import type { SvgPart } from '@gearwright/core/print/svg'

const HELD = new WeakMap<Element, readonly string[]>()

/** A group is made empty, and is known by its start alone. */
const markupOf = (part: SvgPart) => (typeof part === 'string' ? part : `${part.start}</g>`)

/**
 * Makes `parent` hold just these children. Those that it holds already are left alone, so that the browser parses and
 * lays out only what a key has changed.
 */
export function patchChildren(parent: Element, parts: readonly SvgPart[]): void {
  const children = parts.map(markupOf)
  const spare = new Map<string, Element[]>()
  HELD.get(parent)?.forEach((markup, at) =>
    spare.set(markup, [...(spare.get(markup) ?? []), parent.children[at] as Element]),
  )
  const kept = children.map((markup) => spare.get(markup)?.shift())
  for (const element of [...spare.values()].flat()) element.remove()

  const parsed = parent.cloneNode() as Element
  if (kept.includes(undefined)) parsed.innerHTML = children.filter((_, at) => !kept[at]).join('')
  let next = parent.firstElementChild
  parts.forEach((part, at) => {
    const element = kept[at] ?? (parsed.firstElementChild as Element)
    if (typeof part !== 'string') patchChildren(element, part.parts)
    if (element === next) next = element.nextElementSibling
    else parent.insertBefore(element, next)
  })
  HELD.set(parent, children)
}
