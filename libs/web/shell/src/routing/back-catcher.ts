export interface BackCatcher {
  /** Has Back call `close`, until what it returns is called. */
  catchBack(close: () => void): () => void;
  /** Call it after each of the router's moves. */
  follow(isReplaced: boolean): void;
  /** It must hear of `popstate` before the router does. */
  onPop(event: Event): void;
}

/**
 * The first panel to open adds a copy of the page to the history, for Back to take off. The two entries share an id,
 * as `under` and `over`. A panel that closes otherwise leaves its copy for the next one, since going back is not
 * instant and would race with a link that closed the panel. Back then passes over both entries.
 */
export function createBackCatcher(): BackCatcher {
  const open: (() => void)[] = [];
  let here: { state?: { over?: number }; href?: string } = {};

  function write(how: 'pushState' | 'replaceState', marks: object, href?: string): void {
    history[how]({ ...here.state, over: undefined, under: undefined, ...marks }, '', href);
    here = { state: history.state, href: location.href };
  }

  function follow(isReplaced: boolean): void {
    const over = here.state?.over;
    here = { state: history.state, href: location.href };
    // The router replaces an entry's whole state.
    if (isReplaced && over && !here.state?.over) write('replaceState', { over });
  }

  function cover(): void {
    if (open.length === 0 || history.state?.over) return;
    const id = Date.now();
    follow(false);
    write('replaceState', { under: id });
    write('pushState', { over: id });
  }

  return {
    follow,
    catchBack(close) {
      open.push(close);
      cover();
      return () => void open.splice(open.indexOf(close), 1);
    },
    onPop(event) {
      const over = here.state?.over;
      if (over && history.state?.under === over) {
        event.stopImmediatePropagation();
        // The address may have changed since it was copied.
        write('replaceState', {}, here.href);
        if (open.length === 0) return history.back();
      }
      open.at(-1)?.();
      // Another panel may lie under that one, and a busy one stays open.
      setTimeout(cover);
    },
  };
}
