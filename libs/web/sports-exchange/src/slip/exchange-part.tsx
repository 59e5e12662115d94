import { useFormat } from '@pavilion/app-kit';
import {
  isEditable,
  isUnplaced,
  type SlipBet,
  type SlipPartProps,
  useKeptSlip,
  useSendBet,
  useSlip,
} from '@pavilion/bet-slip';
import { sum, ZERO } from '@pavilion/money';
import { liabilityOf } from '@pavilion/odds';
import { useLiveMarkets } from '@pavilion/realtime';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { type ReactNode, useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useFreshPositions } from '../api/bets';
import { useLimits } from '../api/limits';
import { usePositions } from '../api/position';
import { FANCY_SIDES } from '../prices/fancy-cells';
import { requestFor } from './bet-request';
import { isExchangeEntry, KEEPING, PRODUCT } from './entries';
import { OneClick, OneClickOff } from './one-click';
import styles from './slip.module.css';
import { SlipEntryView } from './slip-entry-view';
import { type EntrySummary, summariseSlip } from './slip-summary';

function Guide(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <div className={styles.guide}>
      <p>{t('slip.empty')}</p>
      <dl>
        {(['back', 'lay'] as const).map((side) => (
          <div key={side} data-side={side}>
            <dt>{t(`side.${side}`)}</dt>
            <dd>{t(`slip.guide.${side}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A one-click bet that is blocked stays on the slip with its reason, and never goes later by itself. */
function useOneClickBets(summaries: readonly EntrySummary[]): void {
  const { dispatch } = useSlip();
  const sendBet = useSendBet();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  useEffect(() => {
    for (const summary of summaries.filter(({ entry }) => entry.isInstant)) {
      const request = isSignedIn && requestFor(summary);
      if (request) void sendBet(summary.entry, request);
      else dispatch({ type: 'heldBack', id: summary.entry.id });
    }
  });
}

/** Exchange, bookmaker and fancy selections on the slip: each is a bet of its own, with its own odds, stake and receipt. */
export function ExchangePart({ balance, children }: SlipPartProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const slipId = useId();
  const { entries: all, dispatch } = useSlip();
  const entries = all.filter(isExchangeEntry);
  const limitsOf = useLimits(entries.map(({ selection }) => selection.match.gameId));
  const summaries = summariseSlip(entries, {
    locale: useFormat().locale,
    balance,
    positions: usePositions(),
    marketOf: useLiveMarkets(entries.map(({ selection }) => selection)),
    limitsOf: ({ match, market }) => limitsOf(match.gameId, market.kind),
  });
  const unplaced = summaries.filter(({ entry }) => isUnplaced(entry)).reverse();
  useFreshPositions();
  useKeptSlip(KEEPING);
  useOneClickBets(summaries);

  function betOf(summary: EntrySummary): SlipBet {
    const { entry, terms } = summary;
    const { runner, side } = entry.selection;
    return {
      entry,
      request: requestFor(summary),
      messageId: `${slipId}-${entry.id}`,
      risk: terms ? liabilityOf(terms) : ZERO,
      button: { label: t(`slip.submit.${runner ? side : FANCY_SIDES[side]}`), variant: side },
    };
  }

  return children({
    product: PRODUCT,
    bets: unplaced.map(betOf),
    needed: sum(
      unplaced.map(({ entry, blocked, needed }) => (isEditable(entry) && !blocked && needed) || ZERO),
    ),
    offered: unplaced
      .flatMap(({ entry, offered }) => (offered ? `${entry.id} ${offered.line} ${offered.rate}` : []))
      .join(),
    acceptLabel: t('slip.submit.accept'),
    accept() {
      for (const { entry, offered } of unplaced)
        if (offered) dispatch({ type: 'edited', id: entry.id, change: { quote: offered } });
    },
    view: summaries.map((summary) => (
      <SlipEntryView
        key={summary.entry.id}
        summary={summary}
        messageId={`${slipId}-${summary.entry.id}`}
        isAlone={all.length === 1}
      />
    )),
    own: { empty: <Guide />, below: <OneClick className={styles.dockedOneClick} />, above: <OneClickOff /> },
  });
}
