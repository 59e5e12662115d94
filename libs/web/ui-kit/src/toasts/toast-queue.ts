type ToastKind = 'success' | 'error' | 'info' | 'warning';

export interface Toast {
  kind: ToastKind;
  message: string;
  title?: string;
  /** A confirmation: one second, and no close button. Others stay five. */
  brief?: boolean;
  /** A toast replaces a visible one with the same id. Left out, the same words count as the same toast. */
  id?: string;
  /** A button, whose press also closes the toast. */
  action?: { label: string; onClick: () => void };
}

export interface ToastOutlet {
  show: (toast: Toast) => void;
  clear: () => void;
}

const MAX_WAITING = 10;

let waiting: Toast[] = [];
let outlet: ToastOutlet | undefined;
let onWaiting: (() => void) | undefined;

/** Shows a toast, from anywhere. It waits if the code that draws toasts has not arrived yet. */
export function showToast(toast: Toast): void {
  if (outlet) return outlet.show(toast);
  waiting = [...waiting, toast].slice(-MAX_WAITING);
  onWaiting?.();
}

export function dismissToasts(): void {
  waiting = [];
  outlet?.clear();
}

export function watchWaitingToasts(listener: () => void): () => void {
  onWaiting = listener;
  if (waiting.length > 0) listener();
  return () => {
    if (onWaiting === listener) onWaiting = undefined;
  };
}

export function connectToastOutlet(next: ToastOutlet): () => void {
  outlet = next;
  waiting.splice(0).forEach(next.show);
  return () => {
    if (outlet === next) outlet = undefined;
  };
}
