import { walletReceived } from '@pavilion/session';
import { createTestSite } from '@pavilion/testing-web';
import { refreshExposure } from '../src/endpoints/betting';

it('a slow exposure does not undo a pushed one', async () => {
  const { store } = createTestSite({
    signedIn: true,
    api: { 'POST /bet/exposure/amount': { exposureAmount: 99 } },
  });
  const done = store.dispatch(refreshExposure());
  store.dispatch(walletReceived({ balance: 1, exposureAmount: 2 }));
  await done;
  expect(store.getState().auth.exposureAmount).toBe(2);
  await store.dispatch(refreshExposure());
  expect(store.getState().auth.exposureAmount).toBe(99);
});
