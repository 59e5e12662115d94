import { defineFeature } from '@pavilion/app-kit';
import { parseTypedAmount, ZERO } from '@pavilion/money';
import { type ReactNode, useEffect } from 'react';
import { BetRow, BetRows } from '../src/bets/bet-row';
import type { ListedBet } from '../src/my-bets/api';
import type { BetGroupProps } from '../src/my-bets/bet-groups';
import { isUnplaced, type SlipEntry } from '../src/slip/slip-entry';
import type { SlipBet, SlipPartProps } from '../src/slip/slip-part';
import { SlipReceipt } from '../src/slip/slip-receipt';
import { StakeField } from '../src/slip/stake-field';
import { useSlip } from '../src/slip/use-slip';

const product = 'exchange';
export const TEAMS = ['Harbour Kings', 'Summit Falcons'];

function betOf(entry: SlipEntry): SlipBet {
  const stake = parseTypedAmount(entry.stake, 'en');
  const request: SlipBet['request'] = {
    path: '',
    delayMs: 0,
    send: () => async () => ({ step: 'done', data: null }),
  };
  return { entry, messageId: '', request: stake.ok ? request : null, risk: stake.ok ? stake.amount : ZERO };
}

function SamplePart({ children }: SlipPartProps): ReactNode {
  const { entries, dispatch } = useSlip();
  useEffect(
    () =>
      dispatch({
        type: 'restored',
        at: 0,
        entries: TEAMS.map((id) => ({ product, id, role: 'single', stake: '25' })),
      }),
    [dispatch],
  );
  return children({
    product,
    bets: entries.filter(isUnplaced).map(betOf),
    needed: ZERO,
    offered: '',
    acceptLabel: '',
    accept: () => undefined,
    view: entries.map(({ id, stake, placing }) =>
      placing.step === 'done' ? (
        <SlipReceipt key={id} tone="positive" title={`${id}: placed`} />
      ) : (
        <StakeField
          key={id}
          label={id}
          value={stake}
          onValueChange={(text) => dispatch({ type: 'edited', id, change: { stake: text } })}
        />
      ),
    ),
    own: { empty: <p style={{ padding: 16 }}>Choose a price to start a bet.</p> },
  });
}

const SampleRows = ({ bets }: BetGroupProps<ListedBet>): ReactNode => (
  <BetRows>
    {bets.map(({ betId, selectionName = '', status }) => (
      <BetRow
        key={betId}
        name={selectionName}
        status={status}
        figures={[{ label: 'Stake', value: '25.00' }]}
      />
    ))}
  </BetRows>
);

const none = async () => ({ default: {} });

/** The least that a product fills, since this library knows no real one. */
export const sampleProduct = defineFeature({
  id: 'sample',
  translations: { en: none, fr: none, it: none, es: none },
  slots: [
    { slot: 'slipPart', id: product, load: async () => SamplePart },
    { slot: 'betRows', id: product, load: async () => SampleRows },
  ],
});
