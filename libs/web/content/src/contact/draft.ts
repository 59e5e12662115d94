import { CONTACT_TOPICS, type NewContactMessage } from '@pavilion/contract/site';

// In session storage, so that a reload or a look at another page loses nothing. Signing out clears it.
const KEY = 'contact_draft';

const textOr = (stored: unknown, fallback = ''): string => (typeof stored === 'string' && stored) || fallback;

function stored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

export function readDraft(knownName: string): NewContactMessage {
  const { name, email, topic, message } = stored();
  return {
    name: textOr(name, knownName),
    email: textOr(email),
    topic: CONTACT_TOPICS.find((each) => each === topic) ?? 'account',
    message: textOr(message),
  };
}

export function keepDraft(draft: NewContactMessage | null): void {
  try {
    if (draft) sessionStorage.setItem(KEY, JSON.stringify(draft));
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, the draft lasts as long as the page.
  }
}
