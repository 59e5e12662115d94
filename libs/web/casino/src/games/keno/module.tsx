import { useFormat } from '@pavilion/app-kit';
import { KENO_PICKS, kenoChance, kenoHits, kenoPays, kenoReturn, type KenoView } from '@pavilion/fairness';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isSameResult } from '../../fairness/is-same-result';
import { Paragraphs, PayTable, useChoice, useMultiple } from '../../frame';
import { CountField } from '../../frame/parts';
import { usePercent } from '../../tables/felt/use-percent';
import type { GameModule } from '../game-module';
import { Keno, NO_PICKS } from './keno';
import texts from './locales/texts.json';

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  const [format, percent, { times }] = [useFormat(), usePercent(), useMultiple()];
  const picked = useChoice(NO_PICKS).value.length;
  const [asked, setAsked] = useState<number>();
  const picks = asked ?? (picked || KENO_PICKS.max);
  return (
    <>
      <CountField label={t('keno.picks')} range={KENO_PICKS} value={picks} onChange={setAsked} />
      <PayTable
        caption={t('keno.paytable', { percent: format.number(kenoReturn(picks)) })}
        headers={[t('keno.hits'), t('bet.chance'), t('bet.multiplier')]}
        rows={kenoPays(picks).map((pays, hits) => [hits, percent(kenoChance(picks, hits)), times(pays)])}
      />
    </>
  );
}

export const game: GameModule<KenoView> = {
  texts,
  Game: Keno,
  Rules: () => <Paragraphs texts={['keno.rules', 'keno.keys']} />,
  Paytable,
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    return t('keno.summary', { hits: kenoHits(view), picks: view.picks.length });
  },
  Result: function Result({ result }: { result: number[] }) {
    const { t } = useTranslation('casino');
    return t('keno.drawn', { numbers: result.join(', ') });
  },
  check: ({ view }) => ({ matches: (result) => isSameResult(result, view.drawn) }),
};
