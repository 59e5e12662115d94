import { useErrorText, useOddsText } from '@pavilion/app-kit';
import { isUnplaced, useSlipValue } from '@pavilion/bet-slip';
import { type BookEvent, type BuilderPart, selectionKeyOf } from '@pavilion/contract/sportsbook';
import { Button, IconButton } from '@pavilion/ui-kit';
import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { partName } from '../names';
import { useIsChosen, useToggleChoice } from '../slip/choices';
import { priceIn } from '../slip/slip-lines';
import styles from './builder.module.css';
import { useBuilderQuote } from './use-builder-quote';
import type { Draft } from './use-draft';

type BuilderBarProps = { event: BookEvent; draft: Draft; isStale: boolean };

/** The builder so far, with its price or the reason that it has none. It stays in view while the markets scroll. */
export function BuilderBar({ event, draft, isStale }: BuilderBarProps): ReactNode {
  const { t, i18n } = useTranslation('sportsbook');
  const [oddsText, errorText, toggleChoice] = [useOddsText(), useErrorText(), useToggleChoice()];
  const { parts } = draft;
  const answer = useBuilderQuote(parts, parts.map((part) => priceIn({ events: [event] }, part).odds).join());
  const { refusal } = answer;
  const quote = isStale ? undefined : answer.quote;
  const isOnSlip = useIsChosen({ marketKey: '', selectionId: 0, parts });
  const hasSlipButton = useSlipValue(({ entries }) => entries.some(isUnplaced));
  const clashing = refusal?.code === 'BUILDER_IMPOSSIBLE' ? String(refusal.params?.parts).split(',') : [];
  const isClashing = (part: BuilderPart): boolean => clashing.includes(selectionKeyOf(part));
  const listOf = (some: BuilderPart[]): string =>
    new Intl.ListFormat(i18n.language).format(some.map((part) => partName(t, part)));

  function message(): string {
    const implied = quote?.parts.filter(({ isImplied }) => isImplied) ?? [];
    if (isStale) return t('blocked.stale');
    if (parts.some(isClashing))
      return t('errors.BUILDER_IMPOSSIBLE', { selections: listOf(parts.filter(isClashing)) });
    if (refusal?.code === 'MARKET_SUSPENDED') return t('blocked.suspended');
    if (refusal) return refusal.code === 'NO_QUOTE' ? t('builder.tooLikely') : errorText(refusal);
    if (draft.hasLostPart) return t('builder.lostPart');
    if (parts.length < 2) return t('builder.pickMore');
    if (implied.length > 0) return t('builder.implied', { selections: listOf(implied) });
    return t(quote?.canPush ? 'builder.canPush' : 'builder.allMustWin');
  }

  function addToSlip(): void {
    if (!quote) return;
    const { marketKey, selectionId, odds, market, selection } = quote;
    if (!isOnSlip)
      toggleChoice({
        marketKey,
        selectionId,
        odds,
        event: quote.event,
        market,
        selection,
        parts: quote.parts,
      });
    draft.clear();
  }

  return (
    <section className={styles.bar} data-raised={hasSlipButton || undefined} aria-label={t('builder.yours')}>
      <ul className={styles.parts}>
        {parts.map((part) => (
          <li key={selectionKeyOf(part)}>
            <button
              type="button"
              data-clashing={isClashing(part) || undefined}
              aria-label={t('builder.remove', { name: partName(t, part) })}
              onClick={() => draft.toggle(part)}
            >
              {partName(t, part)}
              <X size={14} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
      <p role="status" data-fault={Boolean(refusal) || isStale || draft.hasLostPart || undefined}>
        {message()}
      </p>
      <IconButton label={t('builder.clear')} icon={<Trash2 />} onClick={draft.clear} />
      <Button block disabled={!quote} onClick={addToSlip}>
        {t('builder.add')} {quote && <b>{oddsText(quote.odds)}</b>}
      </Button>
    </section>
  );
}
