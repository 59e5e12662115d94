import { useFormat, useIsDesktop } from '@pavilion/app-kit';
import { SlipSubmit } from '@pavilion/bet-slip';
import { roundToCent, sum, ZERO } from '@pavilion/money';
import { liabilityOf } from '@pavilion/odds';
import { IconButton } from '@pavilion/ui-kit';
import { ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FANCY_SIDES } from '../prices/fancy-cells';
import { useSlipStore } from './use-slip';
import type { SlipForm } from './use-slip-form';

interface SlipFooterProps {
  form: SlipForm;
  messageIdOf(entryId: string): string;
}

export function SlipFooter({ form: { unplaced, ready, control }, messageIdOf }: SlipFooterProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const isDesktop = useIsDesktop();
  const { dispatch } = useSlipStore();
  const only = unplaced.length === 1 ? unplaced[0]?.entry.selection : undefined;
  const liability = sum(ready.map(({ terms }) => (terms ? liabilityOf(terms) : ZERO)));
  const total = { label: t('figure.totalLiability'), value: format.money(roundToCent(liability)) };

  function placeLabel(): string {
    if (only) return t(`slip.submit.${only.runner ? only.side : FANCY_SIDES[only.side]}`);
    const isSome = ready.length > 0 && ready.length < unplaced.length;
    return t(isSome ? 'slip.submit.some' : 'slip.submit.all', {
      ready: ready.length,
      total: unplaced.length,
    });
  }

  return (
    <SlipSubmit
      control={control}
      labels={{ place: placeLabel(), accept: t('slip.submit.accept') }}
      variant={only?.side}
      blockedBy={
        ready.length === 0 ? unplaced.map(({ entry }) => messageIdOf(entry.id)).join(' ') : undefined
      }
      totals={unplaced.length > 1 ? [total] : undefined}
      onDone={() => dispatch({ type: 'cleared' })}
      onCheckBets={() => ready.forEach(({ entry }) => dispatch({ type: 'removed', id: entry.id }))}
    >
      {!isDesktop && unplaced.length > 0 && (
        <IconButton
          size="lg"
          variant="secondary"
          label={t('slip.addAnother')}
          icon={<ListPlus />}
          onClick={() => dispatch({ type: 'putAside' })}
        />
      )}
    </SlipSubmit>
  );
}
