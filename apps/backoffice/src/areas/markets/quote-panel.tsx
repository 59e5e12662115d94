import type { StaffMarket } from '@pavilion/contract/betting';
import { Notice, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { array, object } from 'yup';
import { confirmDone, FieldRow, figureOf, Form, Panel, Stack, useForm, usePost } from '../../kit';
import styles from './markets.module.css';
import { typedFrom, typedLine, typedRate } from './typed-figures';

interface QuoteProps {
  market: StaffMarket;
  onClose: () => void;
}

const FIGURE = { inputMode: 'decimal', autoComplete: 'off' } as const;
const FANCY_SIDES = [
  ['no', 'No wins below its line'],
  ['yes', 'Yes wins at or above its line'],
] as const;

const fancySide = object({
  line: typedLine.trim().required('Give the line.'),
  rate: typedRate.trim().required('Give the rate.'),
});
const fancySchema = object({ no: fancySide, yes: fancySide });
const ratesSchema = object({ rates: array(object({ back: typedRate, lay: typedRate })) });

type TypedSide = Record<'line' | 'rate', string>;

function FancyQuoteForm({ market: { marketId, quote }, onClose }: QuoteProps): ReactElement {
  const send = usePost('/admin/markets/:id/quote');
  const typed = (side: 'no' | 'yes'): TypedSide => ({
    line: typedFrom(quote?.[side].line),
    rate: typedFrom(quote?.[side].rate ?? 100),
  });
  const read = ({ line, rate }: TypedSide): Record<keyof TypedSide, number> => ({
    line: Number(figureOf(line)),
    rate: Number(figureOf(rate)),
  });
  const form = useForm({
    initialValues: { no: typed('no'), yes: typed('yes') },
    schema: fancySchema,
    async onSubmit({ no, yes }) {
      await send({ params: { id: marketId }, body: { no: read(no), yes: read(yes) } });
      confirmDone('Quote published');
      onClose();
    },
  });
  return (
    <Form form={form} submitLabel="Publish quote">
      {FANCY_SIDES.map(([side, legend]) => (
        <fieldset key={side} className={styles.group}>
          <legend>{legend}</legend>
          <FieldRow>
            <TextField label="Line" required {...FIGURE} {...form.field(`${side}.line`)} />
            <TextField label="Rate" required {...FIGURE} {...form.field(`${side}.rate`)} />
          </FieldRow>
        </fieldset>
      ))}
    </Form>
  );
}

function RatesForm({ market: { marketId, runners, rates }, onClose }: QuoteProps): ReactElement {
  const send = usePost('/admin/markets/:id/quote');
  const form = useForm({
    initialValues: {
      rates: runners.map((_, index) => ({
        back: typedFrom(rates?.[index]?.back),
        lay: typedFrom(rates?.[index]?.lay),
      })),
    },
    schema: ratesSchema,
    async onSubmit(typed) {
      const quoted = runners.map(({ selectionId }, index) => ({
        selectionId,
        back: figureOf(typed.rates[index]?.back),
        lay: figureOf(typed.rates[index]?.lay),
      }));
      await send({ params: { id: marketId }, body: { runners: quoted } });
      confirmDone('Quote published');
      onClose();
    },
  });
  return (
    <Form form={form} submitLabel="Publish quote">
      {runners.map(({ selectionId, name, removed }, index) => (
        <fieldset key={selectionId} className={styles.group} disabled={removed}>
          <legend>{name}</legend>
          <FieldRow>
            <TextField label="Back" {...FIGURE} {...form.field(`rates.${index}.back`)} />
            <TextField label="Lay" {...FIGURE} {...form.field(`rates.${index}.lay`)} />
          </FieldRow>
        </fieldset>
      ))}
    </Form>
  );
}

export function QuotePanel({ hasFeed, ...props }: QuoteProps & { hasFeed: boolean }): ReactElement {
  const { market, onClose } = props;
  const isFancy = market.kind === 'fancy';
  return (
    <Panel
      title={`Quote ${market.name}`}
      description={`A rate is the profit on 100 staked.${isFancy ? '' : ' A side that you leave empty takes no bets.'}`}
      onClose={onClose}
    >
      <Stack>
        {hasFeed && (
          <Notice tone="warning">If the feed quotes this market, its next update replaces your quote.</Notice>
        )}
        {isFancy ? <FancyQuoteForm {...props} /> : <RatesForm {...props} />}
      </Stack>
    </Panel>
  );
}
