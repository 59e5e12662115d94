import { useIsDesktop } from '@pavilion/app-kit';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Badge, Button, Card, EmptyState } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';
import { useBetPage } from './api';
import { BetsActions } from './bet-groups';
import { PAGE_SIZE, PagedBets } from './paged-bets';

/** The player's bets of every product on one match. The open ones are left to the dock where there is one. */
export function MatchBets({ gameId }: { gameId: number }): ReactNode {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const isDocked = useIsDesktop();
  const filter = { gameId, ...(isDocked && { state: 'settled' as const }) };
  const { page } = useBetPage({ ...filter, limit: PAGE_SIZE });
  if (isDocked && !page?.items.length) return null;

  const logIn = <Button onClick={() => dispatch(openAuthModal('login'))}>{t('submit.logIn')}</Button>;
  const empty = (
    <EmptyState icon={<ReceiptText />} title={t('bets.none.onMatch')} action={!isSignedIn && logIn} />
  );
  return (
    <Card
      flush
      aria-label={t('bets.onMatch')}
      title={t('bets.onMatch')}
      action={!isDocked && <BetsActions gameId={gameId} />}
    >
      {isSignedIn ? <PagedBets filter={filter} empty={empty} /> : empty}
    </Card>
  );
}

/** How many bets the player has open on a match, for the tab that leads to them. */
export function OpenBetCount({ gameId }: { gameId: number }): ReactNode {
  const { page } = useBetPage({ gameId, state: 'open', limit: PAGE_SIZE });
  if (!page?.items.length) return null;
  return <Badge tone="accent">{`${page.items.length}${page.nextCursor ? '+' : ''}`}</Badge>;
}
