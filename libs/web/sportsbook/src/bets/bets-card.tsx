import { type BetsState, betsStateIn, BetsStateSwitch } from '@pavilion/bet-slip';
import { buttonClass, Card } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { PagedBets } from './paged-bets';

export function BetsCard(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [state, setState] = useState<BetsState>('open');
  return (
    <Card flush title={t('bets.mine')} action={<BetsStateSwitch value={state} onChange={setState} />}>
      <PagedBets state={state} limit={5} />
    </Card>
  );
}

/** On My Bets, where it follows that page's choice of open or settled. */
export function MyBetsSection(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const state = betsStateIn(useSearchParams()[0]);
  const link = (
    <Link to="/sportsbook2" className={buttonClass({ variant: 'secondary' })}>
      {t('bets.browse')}
    </Link>
  );
  return (
    <Card flush title={t('bets.title')}>
      <PagedBets state={state} limit={10} nextStep={link} />
    </Card>
  );
}
