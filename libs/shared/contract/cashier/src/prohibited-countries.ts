/** Where real money is refused, and with it each gateway that serves only that country. */
export const PROHIBITED_COUNTRIES = {
  BD: {
    name: 'Bangladesh',
    reason: 'press reports say that a 2025 Ordinance prohibits real-money online gaming',
  },
  IN: { name: 'India', reason: 'press reports say that a 2025 Act prohibits real-money online gaming' },
};
