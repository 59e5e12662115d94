import type { Gateway } from '@pavilion/contract';
import { isGateway, type MethodCode } from '@pavilion/contract/cashier';

/** How an export of transfers shows that one was real USDT on this chain. */
interface Chain {
  readonly tetherContract: string;
  /** How exchanges write the network's name. */
  readonly network: RegExp;
  /** The chain's explorer, if none of its exports has a column for the contract. */
  readonly explorerWithoutContracts: string | null;
}

interface GatewayAccount {
  /** Shown with play money. It must have no valid form, so that no wallet or bank will send real funds to it. */
  readonly sample: string;
  readonly chain: Chain | null;
}

export const GATEWAY_ACCOUNTS: Record<Gateway, GatewayAccount> = {
  m_bkash: { sample: '01000000001', chain: null },
  m_nagad: { sample: '01000000002', chain: null },
  m_paytm: { sample: 'sample@play.invalid', chain: null },
  m_binance_tron: {
    sample: 'T0SAMPLE0PLAY0MONEY0ONLY0000000000',
    chain: {
      tetherContract: 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t',
      network: /tron|trx|trc/i,
      explorerWithoutContracts: 'Tronscan',
    },
  },
  m_binance_bsc: {
    sample: '0xSAMPLE0PLAY0MONEY0ONLY000000000000000000',
    chain: {
      tetherContract: '0x55d398326f99059ff775485246999027b3197955',
      network: /bsc|bep.?20|smart chain/i,
      explorerWithoutContracts: null,
    },
  },
};

export const chainOf = (code: MethodCode): Chain | null =>
  isGateway(code) ? GATEWAY_ACCOUNTS[code].chain : null;

export const TETHER_CONTRACTS = Object.values(GATEWAY_ACCOUNTS).flatMap(
  ({ chain }) => chain?.tetherContract ?? [],
);
