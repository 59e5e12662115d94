import type { ArticleId } from '@pavilion/contract';
import type { PageCondition, PageFigure, PageGap } from '@pavilion/contract/site';

/** In the order that an operator needs them. */
export const PAGE_NAMES: Record<ArticleId, string> = {
  terms: 'Terms and conditions',
  privacypolicy: 'Privacy policy',
  responsiblegame: 'Responsible gaming',
  aboutus: 'About us',
  help: 'Help',
  gamesrule: 'Game rules',
  fairplay: 'Fair play',
};

export const GAP_NAMES: Record<PageGap, string> = {
  brand: 'Brand name',
  commission: 'Commission',
  minStake: 'Smallest stake',
  maxStake: 'Largest stake',
  demoBalance: 'Demo balance',
  maxOpenBets: 'Open bets allowed',
  cricketDelay: 'Cricket bet delay',
  soccerDelay: 'Football bet delay',
  tennisDelay: 'Tennis bet delay',
  fancyDelay: 'Fancy bet delay',
  notificationDays: 'Days kept: notifications',
  visitorMessageDays: 'Days kept: visitors’ messages',
  guestDays: 'Days kept: demo accounts',
  cancelledPaymentFileDays: 'Days kept: cancelled payments’ files',
  refusedPaymentFileDays: 'Days kept: refused payments’ files',
  undecidedDocumentDays: 'Days kept: undecided documents',
};

export const FIGURE_NAMES: Record<PageFigure, string> = {
  keyFigures: 'Commission and stake limits',
  ladder: 'The steps between odds',
  matching: 'Example: matching',
  holds: 'Example: exposure',
  commission: 'Example: commission',
  deadHeat: 'Example: a dead heat',
  fancyRules: 'Rules of fancy markets',
  helpOrganisations: 'Organisations that help gamblers',
};

/** Each follows the word "Only". The format has a few more, which no operator needs to choose. */
export const CONDITION_NAMES: Partial<Record<PageCondition, string>> = {
  play: 'with play money',
  real: 'with real money',
  demo: 'with demo accounts',
  exchange: 'with the exchange',
  sportsbook: 'with the sportsbook',
  casino: 'with the casino',
  providers: 'with providers’ games',
  wallet: 'with the cashier',
  bonus: 'with bonuses',
  referral: 'with referrals',
  kyc: 'with identity checks',
  notifications: 'with notifications',
  profile: 'with the profile page',
  protection: 'with player protection',
  'no-protection': 'without player protection',
};

export const conditionText = (only: string): string =>
  `Only ${only
    .split(' ')
    .map((name) => CONDITION_NAMES[name as PageCondition] ?? `with ${name}`)
    .join(' and ')}`;
