import { clientOf } from '@pavilion/api-client';
import { defineFeature, usePageTitle } from '@pavilion/app-kit';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';

const secretQuery = clientOf().get('/secret');

function Open() {
  usePageTitle('A v B');
  return <h1>Open {secretQuery.useQuery(undefined, { skip: !useAppSelector(selectIsSignedIn) }).data}</h1>;
}

const none = async () => ({ default: {} });
const label = { mine: 'Mine' };

export const sampleFeature = defineFeature({
  id: 'sample',
  labels: { en: label, fr: { mine: 'À moi' }, it: label, es: label },
  translations: { en: none, fr: none, it: none, es: none },
  routes: [
    { path: '/mine', access: 'protected', title: 'mine', load: async () => () => <h1>Mine</h1> },
    { path: '/open', access: 'common', title: 'mine', load: async () => Open },
    { path: '/broken', access: 'common', title: 'mine', load: () => Promise.reject(new Error('Gone')) },
  ],
  menu: [{ areas: ['main', 'account'], to: '/mine', label: 'mine', order: 1, audience: 'player' }],
});
