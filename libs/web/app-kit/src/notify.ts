import type { ErrorParams } from '@pavilion/contract';

type NoticeKind = 'success' | 'info' | 'warning' | 'error';

export interface Notice {
  kind: NoticeKind;
  title?: string;
  /** Shown when `code` has no translation. */
  message?: string;
  /** Looked up in every library, as `notices.CODE` and then `errors.CODE`. */
  code?: string;
  params?: ErrorParams;
  /** The site's page that it offers to open. */
  link?: string;
  /** A confirmation: gone in a second, with no close button. */
  isBrief?: boolean;
}

const MAX_WAITING = 20;

let waiting: Notice[] = [];
let told = 0;
const listeners = new Set<(notice: Notice) => void>();

/** Shows a toast for five seconds. */
export function notify(notice: Notice): void {
  told += 1;
  if (listeners.size === 0) waiting = [...waiting, notice].slice(-MAX_WAITING);
  // One toast, even where several sites share a page, as they do in Storybook.
  [...listeners].at(-1)?.(notice);
}

/** General words for an outcome. They give way if the code that awaits the outcome says something itself. */
export function notifyUnlessTold(notice: Notice): void {
  const before = told;
  setTimeout(() => told === before && notify(notice));
}

/** Confirms something that the player just did. */
export const notifyDone = (message: string): void => notify({ kind: 'success', message, isBrief: true });

/** Hands over the notices so far and each later one, until the returned function is called. */
export function onNotice(listener: (notice: Notice) => void): () => void {
  listeners.add(listener);
  waiting.splice(0).forEach((notice) => listener(notice));
  return () => void listeners.delete(listener);
}
