/** Scrolls it into view in the next frame, whose layout is then the only one. */
export const revealInFrame = (find: () => Element | null | undefined): void =>
  void requestAnimationFrame(() => find()?.scrollIntoView({ block: 'nearest' }))
