// One chunk for both pages, which share most of their parts.
export { AffiliatePage } from './affiliate/affiliate-page';
export { ReferralPage } from './referral-page';
