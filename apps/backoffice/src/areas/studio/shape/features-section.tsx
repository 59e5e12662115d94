import { FEATURE_IDS, type FeatureId } from '@pavilion/contract';
import { Notice, Switch } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import type { Editor } from '../editor';
import { Section } from '../fields';

type Optional = Exclude<FeatureId, 'auth'>;

const FEATURES: Record<Optional, [name: string, detail: string]> = {
  'sports-exchange': [
    'Betting exchange',
    'Back and lay on cricket, soccer and tennis. Real money needs a feed of matches.',
  ],
  sportsbook: ['Sportsbook', 'Fixed odds and accumulators against the house, E-Sports and Virtual.'],
  casino: ['Casino', 'Our own slots, tables and originals.'],
  providers: [
    'Outside games',
    'Other makers’ games and sportsbooks. Needs a provider, and the casino for its games.',
  ],
  wallet: [
    'Cashier',
    'Deposits, withdrawals and statements. Needs a way to pay, under Rules. Real money needs it.',
  ],
  bonus: ['Bonuses', 'Promotions and loyalty points. An offer on deposits needs the cashier.'],
  referral: ['Referrals', 'Invitation links and the affiliate programme.'],
  protection: [
    'Player protection',
    'Limits, breaks and self-exclusion. Real money and the strict profile need it.',
  ],
  kyc: ['Identity checks', 'Documents, which staff review. Real money and the strict profile need it.'],
  content: ['Information pages', 'Help, contact, rules, terms and privacy. Real money needs them.'],
  account: ['Profile', 'A player’s details, password and two-factor sign-in.'],
  notifications: ['Notifications', 'The bell in the top bar, with results and news of payments.'],
};

const PRODUCTS: FeatureId[] = ['sports-exchange', 'sportsbook', 'casino', 'providers'];

export function FeaturesSection({ editor }: { editor: Editor }): ReactElement {
  const { features } = editor.brand;
  const problem = editor.problemAt('features');
  const turn = (id: FeatureId, isOn: boolean): void =>
    editor.set(
      'features',
      FEATURE_IDS.filter((each) => (each === id ? isOn : features.includes(each))),
    );

  return (
    <Section
      editor={editor}
      title="Features"
      description="One that is off leaves the menus, and the server refuses it. Registration and login are always on."
      fields={['features']}
    >
      {problem && <Notice tone="negative">{problem}</Notice>}
      {!PRODUCTS.some((id) => features.includes(id)) && (
        <Notice tone="warning">Players have nothing to bet on or play.</Notice>
      )}
      {(Object.keys(FEATURES) as Optional[]).map((id) => (
        <Switch
          key={id}
          label={FEATURES[id][0]}
          hint={FEATURES[id][1]}
          checked={features.includes(id)}
          onChange={({ target }) => turn(id, target.checked)}
        />
      ))}
    </Section>
  );
}
