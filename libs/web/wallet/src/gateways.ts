import type { Gateway, Language } from '@pavilion/contract';

export interface Mark {
  /** A path in a square of 24. Our own picture of what the method is, since no company's mark may be shown. */
  readonly drawing: string;
  /** One of the theme's series colours. */
  readonly series: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
}

interface GatewayLook extends Mark {
  /** `about` stands under its name in the list, and `how` above the account to pay. */
  readonly texts: Record<Language, { about: string; how: string }>;
}

/** The forms follow from the contract's `GATEWAY_RULES`. */
export const GATEWAY_LOOKS: Record<Gateway, GatewayLook> = {
  m_bkash: {
    drawing:
      'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 15V8M9.5 10.5 12 8l2.5 2.5M11 18h2',
    series: 2,
    texts: {
      en: { about: 'Mobile wallet, in taka', how: 'Use Send Money in your bKash app.' },
      fr: {
        about: 'Portefeuille mobile, en takas',
        how: 'Utilisez Send Money dans votre application bKash.',
      },
      it: { about: 'Portafoglio mobile, in taka', how: 'Usa Send Money nella tua app bKash.' },
      es: { about: 'Monedero móvil, en takas', how: 'Usa Send Money en tu app de bKash.' },
    },
  },
  m_nagad: {
    drawing: 'M4 8h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8l11-4 1.5 4M20 12h-4a2 2 0 0 0 0 4h4',
    series: 3,
    texts: {
      en: { about: 'Mobile wallet, in taka', how: 'Use Send Money in your Nagad app.' },
      fr: {
        about: 'Portefeuille mobile, en takas',
        how: 'Utilisez Send Money dans votre application Nagad.',
      },
      it: { about: 'Portafoglio mobile, in taka', how: 'Usa Send Money nella tua app Nagad.' },
      es: { about: 'Monedero móvil, en takas', how: 'Usa Send Money en tu app de Nagad.' },
    },
  },
  m_paytm: {
    drawing:
      'M3 8V5a2 2 0 0 1 2-2h3M16 3h3a2 2 0 0 1 2 2v3M21 16v3a2 2 0 0 1-2 2h-3M8 21H5a2 2 0 0 1-2-2v-3M9 7.5h6M9 10.5h6M10.5 7.5c4 0 4 6-1.5 6l4.5 3.5',
    series: 4,
    texts: {
      en: { about: 'Any UPI app, in rupees', how: 'Pay this UPI ID from Paytm or another UPI app.' },
      fr: {
        about: 'Toute application UPI, en roupies',
        how: 'Payez cet identifiant UPI depuis Paytm ou une autre application UPI.',
      },
      it: { about: 'Qualsiasi app UPI, in rupie', how: 'Paga questo ID UPI da Paytm o da un’altra app UPI.' },
      es: { about: 'Cualquier app UPI, en rupias', how: 'Paga a este ID de UPI desde Paytm u otra app UPI.' },
    },
  },
  m_binance_tron: {
    drawing: 'M12 3 20 7.5v9L12 21l-8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9',
    series: 5,
    texts: {
      en: { about: 'Tether on the TRON network', how: 'Send USDT over the TRON (TRC-20) network.' },
      fr: { about: 'Tether sur le réseau TRON', how: 'Envoyez des USDT sur le réseau TRON (TRC-20).' },
      it: { about: 'Tether sulla rete TRON', how: 'Invia USDT sulla rete TRON (TRC-20).' },
      es: { about: 'Tether en la red TRON', how: 'Envía USDT por la red TRON (TRC-20).' },
    },
  },
  m_binance_bsc: {
    drawing: 'M4 4h6v6H4ZM14 14h6v6h-6ZM10 7h5a2 2 0 0 1 2 2v5M14 17H9a2 2 0 0 1-2-2v-5',
    series: 6,
    texts: {
      en: { about: 'Tether on BNB Smart Chain', how: 'Send USDT over BNB Smart Chain (BEP-20).' },
      fr: { about: 'Tether sur BNB Smart Chain', how: 'Envoyez des USDT sur BNB Smart Chain (BEP-20).' },
      it: { about: 'Tether su BNB Smart Chain', how: 'Invia USDT su BNB Smart Chain (BEP-20).' },
      es: { about: 'Tether en BNB Smart Chain', how: 'Envía USDT por BNB Smart Chain (BEP-20).' },
    },
  },
};
