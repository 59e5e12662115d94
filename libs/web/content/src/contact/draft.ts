import { CONTACT_TOPICS, type NewContactMessage } from '@pavilion/contract/support';
import { tryStorage } from '@pavilion/session';

// In session storage, so that a reload or a look at another page loses nothing. Signing out clears it.
const KEY = 'contact_draft';

const textOr = (stored: unknown, fallback = ''): string => (typeof stored === 'string' && stored) || fallback;

export function readDraft(): NewContactMessage {
  const { name, email, topic, message } =
    tryStorage(() => JSON.parse(sessionStorage.getItem(KEY) ?? '') as Record<string, unknown>) ?? {};
  return {
    name: textOr(name),
    email: textOr(email),
    topic: CONTACT_TOPICS.find((each) => each === topic) ?? 'account',
    message: textOr(message),
  };
}

export function keepDraft(draft: NewContactMessage | null): void {
  tryStorage(() =>
    draft ? sessionStorage.setItem(KEY, JSON.stringify(draft)) : sessionStorage.removeItem(KEY),
  );
}
