import { useEffect, useEffectEvent, useRef } from 'react';
import type { Editor } from '../editor';

/** The server reads texts from the saved draft, so a list of them is fetched again when that changes. */
export function useSavedTexts({ draft }: Editor, refetch: () => void): void {
  const { texts, languages, defaultLanguage } = draft.definition;
  const saved = JSON.stringify([texts, languages, defaultLanguage]);
  const fetched = useRef(saved);
  const fetchAgain = useEffectEvent(refetch);
  useEffect(() => {
    if (fetched.current !== saved) fetchAgain();
    fetched.current = saved;
  }, [saved]);
}
