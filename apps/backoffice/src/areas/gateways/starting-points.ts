import { DEFAULT_CEILING, shippedLanguageOf, type Language, type Wording } from '@pavilion/contract';
import type { BrandGateways, OwnMethod } from '@pavilion/contract/cashier';

export const blankMethod = ({ currency }: BrandGateways): OwnMethod => ({
  name: {},
  instructions: {},
  currency,
  rate: null,
  takesDeposits: true,
  paysWithdrawals: false,
  minDeposit: 1,
  maxDeposit: DEFAULT_CEILING,
  minWithdrawal: 1,
  maxWithdrawal: DEFAULT_CEILING,
  receiving: [{ label: {}, format: 'text', value: '' }],
  fields: [],
});

/** Model-translated. */
const SEPA = {
  name: { en: 'SEPA transfer', fr: 'Virement SEPA', it: 'Bonifico SEPA', es: 'Transferencia SEPA' },
  holder: {
    en: 'Account holder',
    fr: 'Titulaire du compte',
    it: 'Intestatario del conto',
    es: 'Titular de la cuenta',
  },
  instructions: {
    en: 'Pay from a bank account in your own name. A transfer usually arrives within one working day.',
    fr: 'Payez depuis un compte bancaire à votre nom. Un virement arrive en général sous un jour ouvré.',
    it: 'Paga da un conto bancario intestato a te. Di solito un bonifico arriva entro un giorno lavorativo.',
    es: 'Paga desde una cuenta bancaria a tu nombre. Una transferencia suele llegar en un día hábil.',
  },
};

/** All that it lacks is the operator's account. */
export function sepaMethod(brand: BrandGateways): OwnMethod {
  const [main = 'en'] = brand.languages;
  const worded = (texts: Record<Language, string>): Wording => ({
    [main]: texts.en,
    ...Object.fromEntries(
      brand.languages.flatMap((tag) => {
        const shipped = shippedLanguageOf(tag);
        return shipped ? [[tag, texts[shipped]]] : [];
      }),
    ),
  });
  const holder = { label: worded(SEPA.holder), format: 'name' } as const;
  const iban = { label: { [main]: 'IBAN' }, format: 'iban' } as const;
  const bic = { label: { [main]: 'BIC' }, format: 'bic' } as const;
  return {
    ...blankMethod(brand),
    name: worded(SEPA.name),
    instructions: worded(SEPA.instructions),
    currency: 'EUR',
    paysWithdrawals: true,
    receiving: [holder, iban, bic].map((line) => ({ ...line, value: '' })),
    fields: [
      { ...holder, id: 'f_holder', optional: false },
      { ...iban, id: 'f_iban', optional: false },
      { ...bic, id: 'f_bic', optional: true },
    ],
  };
}
