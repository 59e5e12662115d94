import { useEffect, useReducer, type ReactElement } from 'react';
import { useModule } from '../use-module';
import { watchWaitingToasts } from './toast-queue';
import type { ToasterProps } from './toast-stack';

const loadStack = (): Promise<typeof import('./toast-stack')> => import('./toast-stack');

/** Where `showToast` draws, at the top right. Mount it once. */
export function Toaster(props: ToasterProps): ReactElement | null {
  const [demand, want] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // Fetched at the first interaction, so that it is here even if the news is that the network has gone.
    const events = ['pointerdown', 'keydown'];
    events.forEach((name) => addEventListener(name, want, { once: true }));
    const stopWatching = watchWaitingToasts(want);
    return () => {
      events.forEach((name) => removeEventListener(name, want));
      stopWatching();
    };
  }, []);
  const stack = useModule(loadStack, demand);
  return stack ? <stack.ToastStack {...props} /> : null;
}
