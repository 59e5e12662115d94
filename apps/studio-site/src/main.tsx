import { accountFeature } from '@pavilion/account';
import { defineBrand } from '@pavilion/app-kit';
import { authFeature } from '@pavilion/auth';
import { bonusFeature } from '@pavilion/bonus';
import { casinoFeature } from '@pavilion/casino';
import { contentFeature } from '@pavilion/content';
import { FEATURE_IDS } from '@pavilion/contract';
import { kycFeature } from '@pavilion/kyc';
import { notificationsFeature } from '@pavilion/notifications';
import { protectionFeature } from '@pavilion/protection';
import { providersFeature } from '@pavilion/providers';
import { referralFeature } from '@pavilion/referral';
import { startSite } from '@pavilion/shell';
import { sportsExchangeFeature } from '@pavilion/sports-exchange';
import { sportsbookFeature } from '@pavilion/sportsbook';
import { walletFeature } from '@pavilion/wallet';

/** Never shown: the server puts a brand's own definition in each page, and the shell uses only the features that it names. */
const blank = defineBrand({
  id: 'blank',
  name: '',
  logos: { dark: '/', light: '/' },
  icon: '/',
  theme: { accent: 'gray' },
  features: [...FEATURE_IDS],
});

export default startSite(blank, [
  authFeature,
  accountFeature,
  sportsExchangeFeature,
  contentFeature,
  notificationsFeature,
  sportsbookFeature,
  walletFeature,
  kycFeature,
  casinoFeature,
  providersFeature,
  bonusFeature,
  referralFeature,
  protectionFeature,
]);
