import type { Payer } from '@pavilion/contract/cashier';
import type { FileReply } from '@pavilion/http';
import { sum } from '@pavilion/money';
import anyAscii from 'any-ascii';
import xmlbuilder from 'xmlbuilder';
import type { PayoutFileRow } from '../../tables';
import { type Line, withCents } from './line';

const MAX_SEPA_NAME = 70;
const MAX_SEPA_TEXT = 140;

/** The letters and signs that every SEPA bank must take. */
const inSepaLetters = (text: string, maxLength: number): string =>
  anyAscii(text.normalize('NFKC'))
    .replaceAll('&', '+')
    .replace(/[^A-Za-z\d?:().,'+-]+/g, ' ')
    .trim()
    .slice(0, maxLength) || 'NOTPROVIDED';

const transferOf = ({ row, payee: { name = '', iban, bic }, text }: Line): object => ({
  PmtId: { EndToEndId: `WITHDRAWAL-${row.id}` },
  Amt: { InstdAmt: { '@Ccy': 'EUR', '#text': withCents(row.gateway_amount) } },
  ...(bic && { CdtrAgt: { FinInstnId: { BICFI: bic } } }),
  Cdtr: { Nm: inSepaLetters(name, MAX_SEPA_NAME) },
  CdtrAcct: { Id: { IBAN: iban } },
  RmtInf: { Ustrd: inSepaLetters(text, MAX_SEPA_TEXT) },
});

/** ISO 20022 pain.001.001.09. Its message id is the same at every download, so that a bank can tell a repeat. */
export function payoutSepa(
  name: string,
  file: PayoutFileRow,
  payer: Payer,
  lines: readonly Line[],
): FileReply {
  const madeAt = file.made_at.toISOString().slice(0, 19);
  const messageId = `PAYOUT-${file.id}-${madeAt.replace(/\D/g, '')}`;
  const totals = {
    NbOfTxs: lines.length,
    CtrlSum: withCents(sum(lines.map(({ row }) => row.gateway_amount))),
  };
  const party = { Nm: inSepaLetters(payer.name, MAX_SEPA_NAME) };
  const document = {
    Document: {
      '@xmlns': 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.09',
      CstmrCdtTrfInitn: {
        GrpHdr: { MsgId: messageId, CreDtTm: `${madeAt}Z`, ...totals, InitgPty: party },
        PmtInf: {
          PmtInfId: messageId,
          PmtMtd: 'TRF',
          ...totals,
          PmtTpInf: { SvcLvl: { Cd: 'SEPA' } },
          ReqdExctnDt: { Dt: madeAt.slice(0, 10) },
          Dbtr: party,
          DbtrAcct: { Id: { IBAN: payer.iban } },
          DbtrAgt: { FinInstnId: payer.bic ? { BICFI: payer.bic } : { Othr: { Id: 'NOTPROVIDED' } } },
          ChrgBr: 'SLEV',
          CdtTrfTxInf: lines.map(transferOf),
        },
      },
    },
  };
  return {
    fileName: `${name}.xml`,
    contentType: 'application/xml; charset=utf-8',
    body: xmlbuilder.create(document, { version: '1.0', encoding: 'UTF-8' }).end({ pretty: true }),
  };
}
