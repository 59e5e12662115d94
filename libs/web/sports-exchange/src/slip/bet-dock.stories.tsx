import { BetDock, Slip } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { openBets } from '../../test/bets';
import { bookmaker, chase, fullChase, selectionOf, session, upcoming, withMarket } from '../../test/matches';
import { type ExchangeScenario, onExchange } from '../../test/scenario';
import { type SlipContents, WithSlip } from '../../test/with-slip';

type Args = { entries: SlipContents[] };

const back: SlipContents = { selection: selectionOf(upcoming), odds: '2.00', stake: '25' };
const lay: SlipContents = { selection: selectionOf(chase, 'lay'), odds: '2.52', stake: '40' };
const yes: SlipContents = {
  selection: { match: fullChase, market: session, side: 'back' },
  quote: { line: 160, rate: 100 },
  stake: '100',
};
const house: SlipContents = {
  selection: { match: fullChase, market: bookmaker, runner: bookmaker.runners[1], side: 'back' },
  quote: { rate: 64 },
  stake: '50',
};

const meta = {
  title: 'Sports/Bet slip',
  args: { entries: [back] },
  parameters: onExchange({ signedIn: true, matches: [fullChase, upcoming] }),
  render: ({ entries }) => (
    <WithSlip entries={entries}>
      <div style={{ width: 340, maxWidth: '100%' }}>
        <Slip lead="exchange" />
      </div>
    </WithSlip>
  ),
} satisfies Meta<Args>;
export default meta;
type Story = StoryObj<Args>;

const holding = (...entries: SlipContents[]): Story => ({ args: { entries } });
const when = (scenario: ExchangeScenario): Story => ({
  parameters: onExchange({ signedIn: true, ...scenario }),
});

const placed = (entry: SlipContents, receipt: Omit<BetReceipt, 'averageOdds'>): SlipContents => ({
  ...entry,
  placing: { step: 'done', data: { receipt: { ...receipt, averageOdds: 2 }, delayMs: 5000, startedAt: 0 } },
});

export const Back: Story = {};
export const Fancy = holding(yes);
export const QuoteChanged = holding({ ...yes, quote: { line: 157, rate: 100 } });
export const SeveralKinds = holding(lay, house, yes);
export const Empty = holding();
export const Visitor = when({ signedIn: false });
export const Mistakes = holding(
  { ...back, odds: '2.01' },
  { ...lay, stake: '50,000' },
  { ...house, stake: '' },
);
export const Suspended = when({ matches: [withMarket(upcoming, { status: 'suspended' })] });
export const Stale = when({ setUp: ({ socket }) => socket.drop() });
export const Slow = holding({ ...back, placing: { step: 'slow' } });
export const UnknownAndRefused = holding(
  { ...back, placing: { step: 'unknown', error: { status: 0, message: '' } } },
  { ...lay, placing: { step: 'refused', error: { status: 409, code: 'MARKET_SUSPENDED', message: '' } } },
);
export const Receipts = holding(
  placed(back, { betId: 1, status: 'partially_matched', matchedStake: 10, unmatchedStake: 15 }),
  placed(lay, { betId: 2, status: 'pending', matchedStake: 0, unmatchedStake: 40 }),
  placed(house, {
    betId: 3,
    status: 'lapsed',
    lapseReason: 'quote_changed',
    matchedStake: 0,
    unmatchedStake: 0,
  }),
  placed(yes, { betId: 4, status: 'matched', line: 160, rate: 100, matchedStake: 100, unmatchedStake: 0 }),
);

/** Docked with the open bets from 1024 pixels, and a bottom sheet below that. */
export const DockOrSheet: Story = {
  parameters: { ...onExchange({ signedIn: true, bets: openBets }), layout: 'fullscreen' },
  render: ({ entries }) => (
    <WithSlip entries={entries}>
      <div style={{ display: 'grid', gap: 16, width: 372, maxWidth: '100%', padding: 16 }}>
        <BetDock />
      </div>
    </WithSlip>
  ),
};
