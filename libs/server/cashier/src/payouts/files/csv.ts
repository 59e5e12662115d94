import { detailLabel } from '@pavilion/contract/cashier';
import { csvFile, type FileReply } from '@pavilion/http';
import { type Line, withCents } from './line';

/** A column for each detail that any payout has, since an own method's fields can change between two requests. */
export function payoutCsv(name: string, lines: readonly Line[]): FileReply {
  const labels = new Map<string, string>();
  for (const { row, details } of lines)
    for (const field of Object.keys(details)) labels.set(field, detailLabel(field, row.own_method));
  return csvFile(
    `${name}.csv`,
    ['Withdrawal', 'Amount', 'Currency', ...labels.values(), 'Payment text'],
    lines.map(({ row, details, text }) => [
      row.id,
      { decimal: withCents(row.gateway_amount) },
      row.gateway_currency,
      ...[...labels.keys()].map((field) => details[field]),
      text,
    ]),
  );
}
