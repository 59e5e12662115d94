import { Segmented } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';

const STATES = ['open', 'settled'] as const;
export type BetsState = (typeof STATES)[number];

/** Every product's list on My Bets follows the one choice in that page's address. */
export const betsStateIn = (query: URLSearchParams): BetsState =>
  query.get('state') === 'settled' ? 'settled' : 'open';

export function BetsStateSwitch(props: { value: BetsState; onChange(state: BetsState): void }): ReactNode {
  const t = useTexts();
  const options = STATES.map((value) => ({ value, label: t(`list.state.${value}`) }));
  return <Segmented label={t('list.show')} options={options} {...props} />;
}
