import type { BankImport } from '@pavilion/contract/cashier';
import type { CashierContext } from '../context';
import { creditsUnder } from '../requests/credits';
import { staffViewOf } from '../requests/views';
import type { Sheet } from './files/rows';
import { readSheets } from './files/table';
import { inTurns } from './in-turns';
import { type Choices, chooseLayout, describeReading } from './layout/choose-layout';
import { cellsByRole } from './lines/columns';
import { readLines } from './lines/read-lines';
import { referencesIn } from './lines/references';
import { arrivalOf } from './matching/arrival';
import { depositsByReference, receivingAddresses } from './matching/deposits';
import { creditedLines } from './matching/further-payments';
import { type Judged, secondThoughts } from './matching/second-thoughts';
import { sortLines } from './matching/sort-lines';

/** For each reference on a sheet that is not being read, where it stands. A reversal may be listed there. */
async function mentionsElsewhere(
  sheets: readonly Sheet[],
  read: number,
): Promise<Map<string | null, string>> {
  const mentions = new Map<string | null, string>();
  for (const { name, rows } of sheets.filter((_, index) => index !== read))
    for await (const { line, cells } of inTurns(rows))
      for (const reference of cells.flatMap(referencesIn))
        mentions.set(reference, `Line ${line} of the sheet "${name}" has the same reference.`);
  return mentions;
}

/** Proposes a deposit only where the file shows that its money came in and stayed. It changes and keeps nothing. */
export async function previewStatement(
  context: CashierContext,
  bytes: Buffer,
  brandIds: readonly string[] | null,
  choices: Choices,
): Promise<BankImport> {
  const { database, clock } = context.platform;
  const sheets = await readSheets(bytes);
  const chosen = await chooseLayout(database.db, sheets, brandIds, choices);
  const { table, layout } = chosen;
  const cellsOf = cellsByRole(table.headings, layout);
  const lines = await readLines(table, layout, cellsOf);

  const byReference = await depositsByReference(
    context,
    lines.flatMap(({ references }) => references),
    brandIds,
  );
  const reader = { layout, cellsOf, addressesOf: await receivingAddresses(context, brandIds) };
  const judged: Judged[] = [];
  for await (const line of inTurns(lines)) {
    const deposits = [...new Set(line.references.flatMap((reference) => byReference.get(reference) ?? []))];
    judged.push({ line, deposits, arrival: arrivalOf(reader, line, deposits[0]) });
  }

  const [onThisSheet, elsewhere] = [
    secondThoughts(judged, cellsOf),
    await mentionsElsewhere(sheets, chosen.sheet),
  ];
  const paymentLines = new Set(lines.flatMap(({ row, note, problem }) => (note || problem ? [] : row.line)));
  return {
    reading: describeReading(sheets, chosen, paymentLines),
    ...sortLines(judged, {
      chosen,
      whyDoubt: (line, deposit) => onThisSheet(line, deposit) ?? elsewhere.get(deposit.reference),
      whyCredited: creditedLines(await creditsUnder(database.db, [...byReference.values()]), clock.date()),
      show: await staffViewOf(context, [...byReference.values()]),
    }),
  };
}
