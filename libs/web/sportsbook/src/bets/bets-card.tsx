import { buttonClass, Card, Segmented } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { type BetsState, PagedBets } from './paged-bets';

const STATES = ['open', 'settled'] as const;

export function BetsCard(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [state, setState] = useState<BetsState>('open');
  const options = STATES.map((value) => ({ value, label: t(`bets.state.${value}`) }));
  return (
    <Card
      flush
      title={t('bets.mine')}
      action={<Segmented label={t('bets.show')} value={state} options={options} onChange={setState} />}
    >
      <PagedBets key={state} state={state} limit={5} />
    </Card>
  );
}

/** On My Bets, where it follows that page's choice of open or settled. */
export function MyBetsSection(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const state = useSearchParams()[0].get('state') === 'settled' ? 'settled' : 'open';
  const link = (
    <Link to="/sportsbook2" className={buttonClass({ variant: 'secondary' })}>
      {t('bets.browse')}
    </Link>
  );
  return (
    <Card flush title={t('bets.title')}>
      <PagedBets key={state} state={state} limit={10} nextStep={link} />
    </Card>
  );
}
