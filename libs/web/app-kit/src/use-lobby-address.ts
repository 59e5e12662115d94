import { useLocation } from 'react-router-dom';

/** Where a game's Back link leads: the list that it was opened from, with its tab and filters. */
export const useLobbyAddress = (): string =>
  (useLocation().state as { lobby?: string } | null)?.lobby ?? '/casino';
