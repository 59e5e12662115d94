import type { BankImport, BankReading, SavedBankLayout } from '@pavilion/contract/cashier';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, emptyStory, failedStory } from '../../../test/console-story';
import { DEPOSIT } from '../../../test/payment-fixtures';
import { area } from './index';

export default { title: 'Back office/Bank import' };

const saved: SavedBankLayout = {
  id: 1,
  name: 'bKash merchant',
  brandId: 'north',
  savedBy: 'admin',
  savedAt: '2030-06-01T08:00:00Z',
};

const reading: BankReading = {
  sheets: [''],
  sheet: 0,
  headerLine: 1,
  headings: ['Date', 'Details', 'Type', 'Amount'],
  topLines: [{ line: 1, text: 'Date · Details · Type · Amount' }],
  firstRows: [
    { line: 2, cells: ['01/06/30', 'TrxID 9AB7C2D1EF', 'Cash In', '1,000.00'] },
    { line: 3, cells: ['01/06/30', 'TrxID 9AB7C2D1XY', 'Payment', '300.00'] },
  ],
  signature: 'a'.repeat(64),
  layout: { roles: ['date', 'text', 'direction', 'amount'], words: [] },
  source: 'saved',
  saved,
  unknownWords: [{ word: 'Payment', role: 'direction' }],
};

const first = { line: 2, date: '01/06/30', text: 'TrxID 9AB7C2D1EF', amount: 1000 };
const match = { ...first, why: 'Money in: "Type" says "Cash In".', deposit: DEPOSIT, caution: null };
const result: BankImport = {
  reading,
  matches: [match],
  questions: [
    {
      line: 3,
      date: '01/06/30',
      text: 'TrxID 9AB7C2D1XY',
      amount: 300,
      why: 'Nothing in the file says whether this money came in or went out.',
      depositId: 15,
    },
  ],
  unmatched: [],
  passedOver: [
    {
      line: 1,
      date: '',
      text: 'Date · Details · Type · Amount',
      amount: null,
      why: 'It holds the headings.',
      depositId: null,
    },
  ],
};

const previewOf = (answer: BankImport, shows: string): StoryObj => ({
  ...consoleStory(area, {
    api: {
      'POST /admin/bank-import': answer,
      'GET /admin/bank-import/layouts': [saved],
      'POST /admin/bank-import/layouts': saved,
      'POST /admin/bank-import/layouts/:id/remove': saved,
      'POST /admin/deposits/:id/approve': { id: 14 },
    },
  }),
  async play({ canvas, userEvent }) {
    const file = new File(['Narration,Credit'], 'june.csv', { type: 'text/csv' });
    await userEvent.upload(await canvas.findByLabelText('Statement', {}, { timeout: 15_000 }), file);
    await userEvent.click(await canvas.findByRole('button', { name: 'Preview matches' }));
    await canvas.findByText(shows);
  },
});

export const Full = previewOf(result, 'Matches (1)');
export const Empty = emptyStory(area, { 'GET /admin/bank-import/layouts': [saved] });
export const Failed = failedStory(area);

export const NewLayout = previewOf(
  {
    ...result,
    matches: [],
    reading: {
      ...reading,
      headings: ['Dzień', 'Tytuł', 'Rodzaj', 'Kwota'],
      layout: { roles: ['date', 'text', 'text', 'text'], words: [] },
      source: 'unknown',
      saved: null,
      unknownWords: [],
    },
  },
  'This layout is new',
);

export const Corrected = previewOf(
  { ...result, reading: { ...reading, source: 'staff', saved: null } },
  'Save layout',
);

export const ToCheckFirst = previewOf(
  {
    ...result,
    matches: [
      {
        ...match,
        caution:
          'Only the saved layout says that this money came in. See that this is the export of money received.',
      },
    ],
  },
  'Matches (1)',
);
