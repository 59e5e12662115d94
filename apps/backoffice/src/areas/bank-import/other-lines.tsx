import type { BankImport, UnproposedBankLine } from '@pavilion/contract/cashier';
import { type Column, Tabs } from '@pavilion/ui-kit';
import { CheckCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LOCALE, Muted, PagedTable, Stack } from '../../kit';
import { PaymentLink } from '../deposits/payment-link';
import styles from './bank-import.module.css';
import { usePages } from './use-pages';

const LISTS = {
  questions: {
    label: 'Questions',
    about:
      'The file does not settle these. Correct the columns above, or check with the bank and decide the deposit itself.',
  },
  unmatched: { label: 'No deposit waiting', about: 'This money came in, and no pending deposit claims it.' },
  passedOver: {
    label: 'Passed over',
    about: 'Money out, failed payments, other tokens, headings and notes.',
  },
};
type List = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as List[];

const figures = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 2, maximumFractionDigits: 18 });

const COLUMNS: Column<UnproposedBankLine>[] = [
  { header: 'Line', cell: ({ line }) => line },
  { header: 'Date', cell: ({ date }) => date },
  {
    header: 'In the statement',
    primary: true,
    cell: ({ text }) => <span className={styles.text}>{text}</span>,
  },
  { header: 'Amount', align: 'end', cell: ({ amount }) => amount !== null && figures.format(amount) },
  { header: 'Why', primary: true, cell: ({ why }) => <span className={styles.text}>{why}</span> },
  {
    header: 'See',
    cell: ({ depositId }) => depositId !== null && <PaymentLink inNewTab kind="deposit" id={depositId} />,
  },
];

function Lines({ list, lines }: { list: List; lines: readonly UnproposedBankLine[] }): ReactElement {
  return (
    <Stack>
      <Muted>{LISTS[list].about}</Muted>
      <PagedTable
        paged={usePages(lines)}
        caption={LISTS[list].label}
        columns={COLUMNS}
        rowKey={({ line }) => line}
        empty={{ icon: <CheckCheck />, title: 'No line is in this list' }}
      />
    </Stack>
  );
}

/** Every line that is not proposed, with its reason. */
export function OtherLines({ result }: { result: BankImport }): ReactElement {
  const [list, setList] = useState<List>(NAMES.find((name) => result[name].length > 0) ?? 'questions');
  const tabs = NAMES.map((value) => ({ value, label: LISTS[value].label, count: result[value].length }));
  return (
    <Tabs label="The other lines" value={list} onChange={setList} tabs={tabs}>
      <Lines key={list} list={list} lines={result[list]} />
    </Tabs>
  );
}
