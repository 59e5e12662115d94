import { defineFeature, type FeatureRoute } from '@pavilion/app-kit';
import { ArrowDownToLine, ArrowUpFromLine, ScrollText, Wallet } from 'lucide-react';
import labels from './locales/labels.json';
import type * as views from './views';

const page = <Label extends string>(
  path: string,
  title: Label,
  view: keyof typeof views,
): FeatureRoute<Label> => ({
  path,
  access: 'protected',
  title,
  load: async () => (await import('./views'))[view],
});

export const walletFeature = defineFeature({
  id: 'wallet',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: [
    page('/cashier', 'cashier', 'CashierPage'),
    page('/gatewaylist', 'addFunds', 'GatewayListPage'),
    page('/deposit/list', 'depositHistory', 'DepositListPage'),
    page('/deposit/:gateway', 'addFunds', 'DepositPage'),
    page('/withdraw', 'takeOut', 'WithdrawPage'),
    page('/withdrawlist', 'withdrawHistory', 'WithdrawListPage'),
    page('/account-statement', 'accountStatement', 'StatementPage'),
  ],
  menu: [
    { areas: ['account'], to: '/cashier', label: 'cashier', icon: Wallet, order: 10 },
    { areas: ['account'], to: '/deposit/list', label: 'depositHistory', icon: ArrowDownToLine, order: 50 },
    { areas: ['account'], to: '/withdrawlist', label: 'withdrawHistory', icon: ArrowUpFromLine, order: 51 },
    { areas: ['account'], to: '/account-statement', label: 'accountStatement', icon: ScrollText, order: 52 },
  ],
  slots: [
    {
      slot: 'headerActions',
      id: 'deposit',
      order: 10,
      audience: 'player',
      labelsOnly: true,
      load: () => import('./frame/deposit-button').then((m) => m.DepositButton),
    },
  ],
});
