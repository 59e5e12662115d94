import { PLAY_CURRENCY } from '@pavilion/contract';
import type { ReactElement } from 'react';
import { FieldRow, figureThat, required, Select, typedFigure } from '../../../kit';
import { BrandGateways } from '../../gateways/brand-gateways';
import type { Editor } from '../editor';
import { Section } from '../fields';
import { Choice } from './choice';
import { currencyOptions } from './currencies';
import { FigureField } from './figure-field';

const STAKE = required(figureThat((stake) => stake > 0, 'An amount above zero, with two decimals at most.'));
const PERCENTAGE = required(typedFigure(0, 100, 'decimal'));

export function MoneySection({ editor }: { editor: Editor }): ReactElement {
  const { brand, draft, set, problemAt } = editor;
  const lacking = draft.checklist.filter(({ isMet }) => !isMet).length;
  const ofRealMoney = lacking > 0 ? `Press Publish to see the checklist: ${lacking} still to do.` : undefined;
  return (
    <Section
      editor={editor}
      title="Money"
      description={
        !draft.published &&
        'Both are fixed once the brand is published, because balances would change their meaning.'
      }
      fields={['moneyMode', 'currency']}
    >
      <Choice
        label="Players stake"
        labels={{ play: 'Play money', real: 'Real money' }}
        hint={brand.moneyMode === 'play' ? 'It has no value, and needs no licence.' : ofRealMoney}
        value={brand.moneyMode}
        error={problemAt('moneyMode')}
        onChange={(mode) => set('moneyMode', mode)}
      />
      <Select
        label="Currency"
        options={currencyOptions(brand.currency)}
        value={brand.currency}
        error={problemAt('currency')}
        onChange={(code) => set('currency', code)}
      />
    </Section>
  );
}

export function StakesSection({ editor }: { editor: Editor }): ReactElement {
  const { currency } = editor.brand;
  const unit = currency === PLAY_CURRENCY ? undefined : currency;
  return (
    <Section editor={editor} title="Stakes and commission" fields={['minStake', 'maxStake', 'commissionBps']}>
      <FieldRow>
        <FigureField editor={editor} field="minStake" schema={STAKE} unit={unit} />
        <FigureField editor={editor} field="maxStake" schema={STAKE} unit={unit} />
      </FieldRow>
      <FigureField
        editor={editor}
        field="commissionBps"
        schema={PERCENTAGE}
        unit="%"
        hint="Taken from a player’s net winnings on an exchange market."
      />
    </Section>
  );
}

export function WaysToPaySection({ editor }: { editor: Editor }): ReactElement {
  const { id, currency, moneyMode } = editor.brand;
  return (
    <Section
      isApart
      editor={editor}
      title="Ways to pay"
      description="These are no part of the draft: a change here counts at once."
      fields={['gateways']}
    >
      <BrandGateways brandId={id} currency={currency} moneyMode={moneyMode} />
    </Section>
  );
}
