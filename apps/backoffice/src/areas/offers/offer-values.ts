import type { Wording } from '@pavilion/contract';
import {
  BONUS_CODE_PATTERN,
  BONUS_GAMES,
  BONUS_LIMITS as LIMITS,
  cleanBonusCode,
  type OfferSettings,
} from '@pavilion/contract/bonus';
import { lazy, object, string } from 'yup';
import { unitFigureOf, required, typedFigure, withEveryLanguage } from '../../kit';

const FIGURES = [
  'amount',
  'percent',
  'cap',
  'minDeposit',
  'rollover',
  'parts',
  'minOdds',
  'maxStake',
  'days',
  'claimsPerPlayer',
  'maxClaims',
] as const;
export type Figure = (typeof FIGURES)[number];

export interface OfferValues
  extends
    Record<Figure | 'brandId' | 'startsAt' | 'endsAt', string>,
    Pick<OfferSettings, 'name' | 'code' | 'type' | 'product' | 'audience' | 'isEnabled'> {
  reward: 'amount' | 'percent';
  period: NonNullable<OfferSettings['period']>;
  translatedNames: Wording;
  weights: Record<string, string>;
}

export const NEW_OFFER: OfferSettings = {
  name: '',
  translatedNames: {},
  code: '',
  type: 'code',
  product: 'sports',
  amount: null,
  percent: null,
  cap: null,
  minDeposit: null,
  period: null,
  rollover: 5,
  parts: 5,
  weights: { roulette: 50, 'andar-bahar': 50, blackjack: 10 },
  minOdds: 1.5,
  maxStake: null,
  days: 14,
  startsAt: null,
  endsAt: null,
  audience: 'everyone',
  claimsPerPlayer: 1,
  maxClaims: null,
  isEnabled: true,
};

const ALL_GAMES = [...BONUS_GAMES.casino, ...BONUS_GAMES.sports];
const fieldsOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> => Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export const isPercentage = ({ type, reward }: OfferValues): boolean =>
  type === 'cashback' || reward === 'percent';

export const valuesOf = (offer: OfferSettings, brandId: string, languages: string[]): OfferValues => ({
  ...offer,
  ...fieldsOf(FIGURES, (name) => String(offer[name] ?? '')),
  brandId,
  reward: offer.percent === null ? 'amount' : 'percent',
  period: offer.period ?? 'week',
  translatedNames: withEveryLanguage(languages, offer.translatedNames),
  weights: fieldsOf(ALL_GAMES, (game) => String(offer.weights[game] ?? 100)),
  startsAt: offer.startsAt?.slice(0, 16) ?? '',
  endsAt: offer.endsAt?.slice(0, 16) ?? '',
});

/** A field that is hidden keeps what was typed, and is not sent. */
export function settingsOf(values: OfferValues): OfferSettings {
  const { name, type, product, audience, isEnabled, startsAt, endsAt } = values;
  const figures = fieldsOf(FIGURES, (figure) => unitFigureOf(values[figure]));
  const weights = BONUS_GAMES[product].map(
    (game) => [game, unitFigureOf(values.weights[game]) ?? 100] as const,
  );
  return {
    ...figures,
    ...(isPercentage(values) ? { amount: null } : { percent: null, cap: null }),
    ...(type === 'cashback' ? { period: values.period, minDeposit: null } : { period: null }),
    name,
    type,
    product,
    audience,
    isEnabled,
    code: cleanBonusCode(values.code),
    translatedNames: Object.fromEntries(
      Object.entries(values.translatedNames).filter(([, text]) => text?.trim()),
    ),
    rollover: figures.rollover ?? 0,
    parts: figures.parts ?? 1,
    days: figures.days ?? 1,
    weights: Object.fromEntries(weights.filter(([, weight]) => weight !== 100)),
    startsAt: startsAt ? `${startsAt}:00Z` : null,
    endsAt: endsAt ? `${endsAt}:00Z` : null,
  };
}

const money = typedFigure(0.01, LIMITS.amount, 'decimal');

export const offerSchema = lazy((values: OfferValues) => {
  const isCashback = values.type === 'cashback';
  const needsDeposit = values.type === 'reload' || isPercentage(values);
  return object({
    name: required(string()),
    code: string().test('code', '3 to 20 letters or digits, beginning with a letter.', (typed = '') =>
      BONUS_CODE_PATTERN.test(cleanBonusCode(typed)),
    ),
    ...(isPercentage(values)
      ? { percent: required(typedFigure(1, isCashback ? 100 : LIMITS.percent)), cap: required(money) }
      : { amount: required(money) }),
    ...(!isCashback && { minDeposit: needsDeposit ? required(money) : money }),
    rollover: required(typedFigure(0, LIMITS.rollover)),
    parts: required(typedFigure(1, LIMITS.parts)),
    days: required(typedFigure(1, LIMITS.days)),
    minOdds: typedFigure(1.01, LIMITS.odds, 'decimal'),
    maxStake: money,
    claimsPerPlayer: typedFigure(1, LIMITS.claims),
    maxClaims: typedFigure(1, LIMITS.claims),
    weights: object(fieldsOf(BONUS_GAMES[values.product], () => required(typedFigure(0, 100)))),
  });
});
