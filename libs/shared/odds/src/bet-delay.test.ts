import { betDelayOf, lapseAfterDelay } from './bet-delay';

test('a bet waits for the longest delay of its markets that are in play', () => {
  const cricket = { inPlay: true, betDelayMs: 5000 };
  const tennis = { inPlay: true, betDelayMs: 3000 };
  const upcoming = { inPlay: false, betDelayMs: 5000 };
  expect(betDelayOf(upcoming)).toBe(0);
  expect(betDelayOf(upcoming, tennis)).toBe(3000);
  expect(betDelayOf(tennis, cricket)).toBe(5000);
  expect(betDelayOf({ betDelayMs: 0 }, { betDelayMs: 2000 })).toBe(2000);
});

const noted = { suspensions: 3, withdrawn: 0 };
const open = { ...noted, status: 'open' } as const;

test.each([
  ['nothing happened', open, 0, null],
  ['it is just 2 s late', open, 2000, null],
  ['it is over 2 s late', open, 2001, 'late'],
  ['the market was suspended and is open again', { ...open, suspensions: 4 }, 0, 'suspended'],
  ['the feed is silent, which no count shows yet', { ...open, status: 'suspended' }, 0, 'suspended'],
  ['a runner was withdrawn', { ...open, withdrawn: 1 }, 0, 'suspended'],
  ['it is late, and the market was suspended', { ...open, suspensions: 4 }, 9000, 'suspended'],
  ['it is late, and the market has closed', { ...open, status: 'closed' }, 9000, 'market_closed'],
  ['the market is no longer offered', undefined, 0, 'market_closed'],
] as const)('at the end of the delay, when %s', (_case, market, lateMs, reason) => {
  const [sound, leg] = [
    { noted, market: open },
    { noted, market },
  ];
  expect(lapseAfterDelay([leg], 5000, 5000 + lateMs)).toBe(reason);
  expect(lapseAfterDelay([sound, leg], 5000, 5000 + lateMs)).toBe(reason);
});
