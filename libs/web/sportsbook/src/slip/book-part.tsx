import { useBrand, useFormat, useOddsText, useOwnMax } from '@pavilion/app-kit';
import {
  isEditable,
  isWaiting,
  type SlipBet,
  type SlipPartProps,
  useKeptSlip,
  useSlip,
} from '@pavilion/bet-slip';
import { eventKeyOf, ODDS_ACCEPTANCES, type SportsbookSlip } from '@pavilion/contract/sportsbook';
import { amountToNumber, sum } from '@pavilion/money';
import { acceptsOdds, fixedOddsFrom } from '@pavilion/odds';
import { EmptyState } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { placeSlip } from '../api';
import { useOffers } from '../live/use-offers';
import { BookRows } from './book-rows';
import { BuilderWatch } from './builder-watch';
import { type BookEntry, isBookEntry, KEEPING, PRODUCT } from './choices';
import { Receipt } from './receipt';
import { type Line, linesOn, type Prices, shareAnEvent } from './slip-lines';
import { isStaked, oddsOf, type Row, rowsOf } from './slip-summary';

const legOf = ({
  choice: { marketKey, selectionId, parts },
  odds,
}: Line): SportsbookSlip['bets'][number]['legs'][number] => ({
  marketKey,
  selectionId,
  odds,
  parts: parts?.map((part) => ({ marketKey: part.marketKey, selectionId: part.selectionId })),
});

/** Sportsbook selections on the slip. Each single and each multiple is a request of its own, so one refusal leaves the rest. */
export function BookPart({ balance, children }: SlipPartProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const slipId = useId();
  const { entries: all, settings, dispatch } = useSlip();
  const entries = all.filter(isBookEntry);
  const chosen = entries.flatMap((entry) => (entry.choice && isWaiting(entry, entries) ? entry.choice : []));
  const { offers, isStale } = useOffers(chosen.map(({ marketKey }) => eventKeyOf(marketKey)));
  const [builderOdds, setBuilderOdds] = useState<Prices['builderOdds']>({});
  useKeptSlip(KEEPING);

  const accept = ODDS_ACCEPTANCES.find((each) => each === settings[PRODUCT]) ?? 'higher';
  const { minStake, maxStake } = useBrand();
  const limits = { min: minStake, max: useOwnMax()(maxStake) };
  const situation = { isStale, limits, balance, locale: useFormat().locale, maxPayout: offers?.maxPayout };
  const lines = linesOn(entries, { offers, builderOdds });
  const rows = rowsOf(lines, entries, situation);
  const staked = rows.filter(isStaked);
  const moved = lines.filter(
    (line) =>
      staked.some((row) => row.lines.includes(line)) &&
      !acceptsOdds(accept, fixedOddsFrom(line.choice.odds), fixedOddsFrom(line.odds)),
  );

  function agreeTo(shown: readonly Line[]): void {
    for (const { entry, choice, odds } of shown)
      if (odds !== choice.odds)
        dispatch({ type: 'repriced', id: entry.id, change: { choice: { ...choice, odds } } });
  }

  function betOf(row: Row, entry: BookEntry, messageId: string): SlipBet {
    const bet = { stake: amountToNumber(row.stake), system: row.system, legs: row.lines.map(legOf) };
    const request: SlipBet['request'] = {
      path: '/sportsbook/bets',
      delayMs: Math.max(...row.lines.map(({ delayMs }) => delayMs)),
      send(options) {
        agreeTo(row.lines);
        return placeSlip({ body: { accept, bets: [bet] } }, options);
      },
    };
    return { entry, messageId, request: row.blocked ? null : request, risk: row.cost, returns: row.returns };
  }

  // Until something is staked, the first choice stands for the bet that is to come.
  const [first] = rows;
  const toCome =
    staked.length === 0 && first?.entry ? [{ ...betOf(first, first.entry, slipId), request: null }] : [];

  return (
    <>
      {lines.map(
        ({ entry: { id }, choice: { parts } }) =>
          parts &&
          offers && (
            <BuilderWatch
              key={id}
              parts={parts}
              offers={offers}
              onOdds={(odds) => setBuilderOdds((known) => ({ ...known, [id]: odds }))}
            />
          ),
      )}
      {children({
        product: PRODUCT,
        bets: [...toCome, ...staked.map((row) => betOf(row, row.entry, `${slipId}-${row.id}`))],
        needed: sum(
          staked.filter(({ entry, blocked }) => isEditable(entry) && !blocked).map(({ cost }) => cost),
        ),
        offered: moved.map(({ entry, odds }) => `${entry.id} ${odds}`).join(),
        acceptLabel: t('slip.accept'),
        accept: () => agreeTo(lines),
        odds: lines.length > 0 && !shareAnEvent(lines) ? oddsText(oddsOf(lines)) : undefined,
        view: (
          <>
            <Receipt entries={entries} takesFocus={entries.length === all.length} />
            {rows.length > 0 && <BookRows {...{ rows, situation, accept, slipId }} />}
          </>
        ),
        own: {
          empty: <EmptyState icon={<Ticket />} title={t('slip.empty')} description={t('slip.emptyHint')} />,
        },
      })}
    </>
  );
}
