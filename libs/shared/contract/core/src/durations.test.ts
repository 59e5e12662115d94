import { errorMessage } from './errors';
import { waitText } from './durations';

it.each([
  [0, 'en', '1 second'],
  [45, 'fr', '45 secondes'],
  [60, 'en', '1 minute'],
  [61, 'en', '2 minutes'],
  [778, 'fr', '13 minutes'],
  [3599, 'it', '1 ora'],
  [7460, 'es', '2 horas 5 minutos'],
  [86_390, 'en', '1 day'],
  [90_001, 'en', '1 day 2 hours'],
])('%d seconds in %s are %s', (seconds, locale, text) => {
  expect(waitText(seconds, locale).replace(/\s/g, ' ')).toBe(text);
});

it('the English message, which staff read, words a wait alike', () => {
  expect(errorMessage('RATE_LIMITED', { seconds: 778 })).toBe('Too many tries. Try again in 13 minutes.');
});
