import type { BankLayout } from '@pavilion/contract/cashier';
import { chainOf, TETHER_CONTRACTS } from '../../gateways/accounts';
import type { RequestRow } from '../../tables';
import { LOST } from '../layout/spelling';
import type { CellsOf } from '../lines/columns';
import { currenciesOfSumsIn, currencyOfCell } from '../lines/currencies';
import type { BankLine, Evidence } from '../lines/line';
import { addressKey } from './deposits';

/** What one line shows by itself. `foreign` is a transfer of another token, or between other people. */
export type Arrival =
  | {
      readonly kind: 'in';
      readonly why: string;
      readonly evidence: readonly Evidence[];
      readonly caution?: string;
    }
  | { readonly kind: 'out' | 'failed' | 'foreign' | 'unclear' | 'note'; readonly why: string };

export interface Reader {
  readonly layout: BankLayout;
  readonly cellsOf: CellsOf;
  readonly addressesOf: (deposit?: RequestRow) => ReadonlySet<string>;
}

const unclear = (why: string): Arrival => ({ kind: 'unclear', why });
const isOnChain = (line: BankLine): boolean => line.references.some((reference) => reference.length === 64);

function addressEvidence(
  { cellsOf, addressesOf }: Reader,
  { row }: BankLine,
  deposit?: RequestRow,
): Evidence[] {
  const cells = cellsOf(row, 'from', 'to');
  const ours = cells.length > 0 ? addressesOf(deposit) : undefined;
  return cells
    .filter(({ value }) => ours?.has(addressKey(value)))
    .map(({ role }) =>
      role === 'to'
        ? { side: 'in', source: 'address', says: 'it was sent to our receiving address' }
        : { side: 'out', source: 'address', says: 'it was sent from our receiving address' },
    );
}

/** Why a transfer on a chain is not USDT to us, where the file gives the token's contract or the receiver. */
function whyForeign(
  { cellsOf }: Reader,
  line: BankLine,
  evidence: readonly Evidence[],
  deposit?: RequestRow,
): Arrival | undefined {
  const [[contract], [to]] = [cellsOf(line.row, 'contract'), cellsOf(line.row, 'to')];
  const tether = deposit ? [chainOf(deposit.gateway)?.tetherContract] : TETHER_CONTRACTS;
  const where = deposit ? " on the deposit's chain" : '';
  if (contract && !tether.includes(addressKey(contract.value)))
    return { kind: 'foreign', why: `It is not USDT${where}: ${contract.says()}.` };
  if (to && !evidence.some(({ source }) => source === 'address'))
    return { kind: 'foreign', why: `It was not sent to our receiving address: ${to.says()}.` };
  return undefined;
}

function whyOtherCurrency(
  { cellsOf, layout }: Reader,
  line: BankLine,
  deposit: RequestRow,
): string | undefined {
  const [network] = cellsOf(line.row, 'network');
  if (network && chainOf(deposit.gateway)?.network.test(network.value) === false)
    return `Deposit #${deposit.id} was made on another network: ${network.says()}.`;
  // The contract has been checked, and outweighs any name.
  if (layout.roles.includes('contract') && isOnChain(line)) return undefined;

  const cells = cellsOf(line.row, 'currency');
  const inCells = cells.flatMap(({ written }) => currencyOfCell(written) || []);
  const readable = line.currencies.filter(
    (code) => code !== LOST || (inCells.length === 0 && !layout.currency),
  );
  const named = [...inCells, ...readable];
  if (named.length === 0 && layout.currency) named.push(layout.currency);
  if (named.length === 0 && cells.length > 0) return 'Its currency is left empty.';
  if (named.length === 0) named.push(...line.texts.flatMap(currenciesOfSumsIn));
  const other = named.find((code) => code !== deposit.gateway_currency);
  if (!other) return undefined;
  if (other.includes(LOST))
    return 'A sign beside its amount or in the headings cannot be read. Save the file as "CSV UTF-8".';
  return `Deposit #${deposit.id} is in ${deposit.gateway_currency}, and this line is in ${other.slice(0, 60)}.`;
}

/** Whether this line's money came in, in the currency of its deposit if it names one. */
export function arrivalOf(reader: Reader, line: BankLine, deposit?: RequestRow): Arrival {
  if (line.note) return { kind: 'note', why: line.note };
  if (line.problem) return unclear(line.problem);
  if (line.failure) return { kind: 'failed', why: line.failure };

  const evidence = [...addressEvidence(reader, line, deposit), ...line.evidence];
  const foreign = isOnChain(line) && whyForeign(reader, line, evidence, deposit);
  const out = evidence.find(({ side }) => side === 'out');
  const inward = evidence.filter(({ side }) => side === 'in');
  const stated = inward.find(({ source }) => source !== 'usage' && source !== 'staff');
  if (foreign && (!out || reader.layout.roles.includes('contract'))) return foreign;
  if (out && stated) return unclear(`The file contradicts itself: ${stated.says}, but ${out.says}.`);
  if (out) return { kind: 'out', why: `Money out: ${out.says}.` };
  if (!line.amount)
    return line.amount === null ? unclear('It has no amount.') : { kind: 'note', why: 'Its amount is zero.' };
  if (line.doubt) return unclear(line.doubt);
  if (!inward[0]) return unclear('Nothing in the file says whether this money came in or went out.');

  const otherCurrency = deposit && whyOtherCurrency(reader, line, deposit);
  if (otherCurrency) return unclear(otherCurrency);
  const caution = inward.length === 1 ? inward[0].caution : undefined;
  const arrived = { kind: 'in', why: `Money in: ${inward[0].says}.`, evidence: inward, caution } as const;
  return deposit && isOnChain(line) ? withTokenChecked(reader, line, arrived, deposit) : arrived;
}

/** Anyone can make a token and call it USDT. An exchange credits only the real one, but an explorer lists them all. */
function withTokenChecked(
  { layout: { roles }, cellsOf }: Reader,
  { row }: BankLine,
  arrived: Arrival & { kind: 'in' },
  deposit: RequestRow,
): Arrival {
  // An exchange that names the sender too still speaks of coins, where explorers and wallets speak of tokens.
  const listsCoins = cellsOf(row, 'currency').some(({ heading }) => /^coin$/i.test(heading));
  const isExchange = roles.includes('network') && (listsCoins || !roles.includes('from'));
  const isExplorer = roles.includes('to') && !isExchange;
  if (!isExplorer || roles.includes('contract')) return arrived;
  const chain = chainOf(deposit.gateway);
  if (!chain?.explorerWithoutContracts || !roles.includes('currency'))
    return unclear(
      "The file does not give the token's contract. Export the token transfers with their contract address.",
    );
  return {
    ...arrived,
    caution: `The file names the token without its contract, and a forged token can have the same name. See on ${chain.explorerWithoutContracts} that the contract is ${chain.tetherContract}.`,
  };
}
