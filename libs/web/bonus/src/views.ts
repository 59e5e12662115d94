export { BonusPage } from './pages/bonus-page';
export { DetailPage } from './pages/detail-page';
export { HomeOffers } from './pages/home-offers';
export { PromotionPage } from './pages/promotion-page';
