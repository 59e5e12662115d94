import { renderView } from '@pavilion/testing-web';
import { screen } from '@testing-library/react';
import { protectionFeature } from '../src';
import { Breaks } from '../src/breaks/breaks';

async function questionAfter(action: string, locked: { coins?: number; sports?: number }) {
  const wallet = { balance: 100, cash: 100, coins: 0, sports: 0, wicket: 0, ...locked };
  const { user } = await renderView(<Breaks current={null} />, {
    features: [protectionFeature],
    signedIn: { wallet },
  });
  await user.click(await screen.findByRole('button', { name: action }));
  return screen.findByRole('alertdialog');
}

test.each([
  ['Take a time-out', { coins: 40 }],
  ['Exclude myself', { sports: 40 }],
  ['Close my account', { coins: 40 }],
])('%s warns that it removes the bonus', async (action, locked) => {
  expect(await questionAfter(action, locked)).toHaveTextContent('The 40.00 that is still locked is removed');
});

test('a player with no bonus is not warned of one', async () => {
  expect(await questionAfter('Take a time-out', {})).not.toHaveTextContent(/bonus/);
});
