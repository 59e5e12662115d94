import { betsFilterOf } from '../src/my-bets/bets-filter';
import { isWaiting } from '../src/slip/slip-entry';
import { EMPTY_SLIP, type SlipEvent, slipReducer } from '../src/slip/slip-state';

const product = 'sportsbook';
const leg = (id: string): SlipEvent => ({
  type: 'picked',
  product,
  id,
  role: 'leg',
  draft: {},
  at: 0,
  max: 4,
});
const single = (id: string, stake: string): SlipEvent => ({ type: 'edited', id, change: { stake } });
const multiple = (id: string, stake: string): SlipEvent => ({
  type: 'multipleStaked',
  product,
  id,
  stake,
  at: 0,
});
const at = (id: string, step: string) =>
  ({ type: 'progressed', pick: `${id}@0`, placing: { step } }) as SlipEvent;

function waitingAfter(...events: SlipEvent[]) {
  const { entries } = [leg('a'), leg('b'), leg('c'), ...events].reduce(slipReducer, EMPTY_SLIP);
  return entries
    .filter((entry) => isWaiting(entry, entries))
    .map(({ id }) => id)
    .sort()
    .join(' ');
}

describe('multiples', () => {
  const staked = [multiple('accumulator', '5'), multiple('doubles', '1')];

  test('a change of legs keeps the accumulator’s stake, and no system’s', () => {
    expect(waitingAfter(...staked, leg('d'))).toBe('a accumulator b c d');
    expect(waitingAfter(...staked, { type: 'removed', id: 'a' })).toBe('accumulator b c');
    expect(waitingAfter(...staked, { type: 'removed', id: 'a' }, { type: 'removed', id: 'b' })).toBe('c');
  });

  test('the legs go once every multiple is placed, and not before', () => {
    const one = [...staked, at('accumulator', 'done'), at('doubles', 'refused')];
    expect(waitingAfter(...one)).toBe('a b c doubles');
    expect(waitingAfter(...one, at('doubles', 'done'))).toBe('');
  });

  test('nothing changes the legs of one that may have been placed', () => {
    const meddled = [leg('d'), { type: 'removed', id: 'a' }, { type: 'cleared' }] as SlipEvent[];
    expect(waitingAfter(multiple('trixie', '1'), at('trixie', 'unknown'), ...meddled)).toBe('a b c trixie');
  });

  test('a placed single stays out of one that is staked later', () => {
    expect(waitingAfter(single('a', '5'), at('a', 'done'), multiple('accumulator', '5'))).toBe(
      'accumulator b c',
    );
  });
});

describe('chosen days', () => {
  const filterOf = (days: string) => betsFilterOf(new URLSearchParams(`period=custom&${days}`));

  test('include the last one, on the device’s clock', () => {
    expect(filterOf('from=2030-06-01&to=2030-06-30')).toMatchObject({
      from: new Date(2030, 5, 1).toISOString(),
      to: new Date(2030, 6, 1).toISOString(),
    });
  });

  test.each(['', 'to=0020-06-01', 'to=2030-13-01', 'to=9999-12-31', 'to=soon'])(
    '%j leaves the end open',
    (days) => {
      expect(filterOf(days).to).toBeUndefined();
    },
  );
});
