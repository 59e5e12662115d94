import { gameLabel, useBrand, useFormat } from '@pavilion/app-kit';
import { wordingIn } from '@pavilion/contract';
import { BONUS_LIMITS, type BonusOffer, type BonusTerms } from '@pavilion/contract/bonus';
import { gameNameOf, gamesCountedAs } from '@pavilion/contract/games';
import { useTranslation } from 'react-i18next';

export type Fact = readonly [label: string, value: string];
export type Terms = BonusTerms & Partial<BonusOffer>;

export interface TermsText {
  name: string;
  /** The large figure, and the words under it. */
  headline: string;
  subline: string;
  keyFacts: Fact[];
  /** Conditions that can surprise, which the card itself must show. */
  conditions: string[];
  /** How every bonus works. */
  rules: string[];
}

export function useName(): (terms: {
  name: string;
  translatedNames?: BonusTerms['translatedNames'];
}) => string {
  const { language } = useTranslation('bonus').i18n;
  const brand = useBrand();
  return ({ name, translatedNames }) => wordingIn({ en: name, ...translatedNames }, language, brand) ?? name;
}

/** An offer's words are made from its terms, so that they cannot promise anything else. */
export function useTerms(terms: Terms): TermsText {
  const { t, i18n } = useTranslation('bonus');
  const format = useFormat();
  const {
    type,
    product,
    amount,
    percent,
    cap,
    minDeposit,
    period,
    rollover,
    parts,
    minOdds,
    maxStake,
    days,
  } = terms;
  const { audience = 'everyone', claimsPerPlayer, endsAt } = terms;
  const share = (value: number): string => t('terms.percent', { value });
  function nameOf(game: string): string {
    const names = gamesCountedAs(game).map((id) =>
      gameLabel(i18n, id, (language) => gameNameOf(id, language)),
    );
    return names.join(' / ') || t(`games.${game}`);
  }
  const reduced = Object.entries(terms.weights)
    .filter(([, weight]) => weight < 100)
    .sort(([, a], [, b]) => b - a);
  const hasRollover = rollover > 0;
  const isFirstDeposit = type === 'welcome' && minDeposit !== null;
  const given = (lines: (string | false)[]): string[] => lines.filter((line) => line !== false);

  return {
    name: useName()(terms),
    headline: percent === null ? format.money(amount ?? 0) : share(percent),
    subline:
      cap !== null
        ? t('terms.upTo', { cap })
        : t(minDeposit === null ? 'terms.noDeposit' : 'terms.withDeposit'),
    keyFacts: [
      [t('terms.rollover'), hasRollover ? t('terms.times', { rollover }) : t('terms.none')],
      [t('terms.minDeposit'), minDeposit === null ? t('terms.none') : format.money(minDeposit)],
      [t('terms.minOdds'), minOdds === null ? t('terms.none') : format.odds(minOdds)],
      [t('terms.time'), t('terms.days', { count: days })],
    ],
    conditions: given([
      period !== null && t(`terms.cashback.${period}`),
      period !== null && product === 'sports' && t('terms.cashback.exchange'),
      isFirstDeposit && t('terms.firstDeposit', { days: BONUS_LIMITS.recentDays }),
      minDeposit !== null &&
        !isFirstDeposit &&
        t(type === 'reload' ? 'terms.laterDeposit' : 'terms.anyDeposit', { days: BONUS_LIMITS.recentDays }),
      hasRollover ? t('terms.parts', { count: parts }) : t('terms.paidAtOnce'),
      hasRollover && maxStake !== null && t('terms.maxStake', { maxStake }),
      hasRollover &&
        reduced.length > 0 &&
        t('terms.weights', {
          games: reduced.map(([game, weight]) => `${nameOf(game)}\u00a0${share(weight)}`).join(', '),
        }),
      audience !== 'everyone' && t(`terms.audience.${audience}`, { days: BONUS_LIMITS.recentDays }),
      Boolean(claimsPerPlayer) && t('terms.claims', { count: claimsPerPlayer ?? 0 }),
      Boolean(endsAt) && t('terms.endsAt', { moment: format.dateTime(endsAt ?? 0) }),
    ]),
    rules: [
      t('rules.locked'),
      t(`rules.counts.${product}`),
      t('rules.nothing'),
      t('rules.ending'),
      t('rules.reversal'),
    ],
  };
}
