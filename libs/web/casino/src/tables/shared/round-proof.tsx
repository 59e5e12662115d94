import { useErrorText } from '@pavilion/app-kit';
import type { SharedGameId } from '@pavilion/contract/casino';
import { gameIdOf } from '@pavilion/contract/games';
import { earlierHash, VERIFIERS } from '@pavilion/fairness';
import { ErrorState, Notice, SkeletonRows } from '@pavilion/ui-kit';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { chainsQuery, proofQuery } from '../../api/shared';
import { isSameResult } from '../../fairness/is-same-result';
import { Paragraphs, useGame } from '../../frame';
import styles from './shared.module.css';

function Hashes({ rows }: { rows: [name: string, value: string | null | undefined][] }): ReactElement {
  return (
    <dl className={styles.hashes}>
      {rows
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface Props {
  gameId: SharedGameId;
  number: number;
  /** The result that the page showed, which is what the proof must give. */
  shown: unknown;
}

export function RoundProof({ gameId, number, shown }: Props): ReactElement {
  const { t } = useTranslation('casino');
  const errorText = useErrorText();
  const { currentData: proof, error, refetch } = proofQuery.useQuery({ params: { gameId, number } });
  const isSound = useMemo(
    () =>
      proof &&
      isSameResult(VERIFIERS[gameIdOf(gameId)].decide(proof), shown) &&
      earlierHash(proof.hash, proof.position) === proof.chainEnd,
    [gameId, proof, shown],
  );
  if (error) return <ErrorState title={errorText(error)} retryLabel={t('tables.retry')} onRetry={refetch} />;
  if (!proof) return <SkeletonRows label={t('loading')} />;
  return (
    <>
      <Notice tone={isSound ? 'positive' : 'negative'}>
        {isSound ? t('tables.shared.verified', { steps: proof.position }) : t('tables.shared.mismatch')}
      </Notice>
      <Hashes
        rows={[
          [t('tables.shared.hash'), proof.hash],
          [t('tables.shared.salt'), proof.salt],
          [t('tables.shared.end'), proof.chainEnd],
        ]}
      />
    </>
  );
}

/** A game's rules, and at their foot what it has committed itself to. */
export function ChainRules({ texts }: { texts: readonly string[] }): ReactElement {
  const { t } = useTranslation('casino');
  const params = { gameId: useGame().gameId };
  const { currentData: chains } = chainsQuery.useQuery({ params }, { refetchOnMountOrArgChange: true });
  const inUse = chains?.find(({ salt }) => salt !== null);
  return (
    <>
      <Paragraphs texts={[...texts, 'tables.shared.rules.chain']} />
      {chains && (
        <Hashes
          rows={[
            [t('tables.shared.end'), inUse?.end],
            [t('tables.shared.salt'), inUse?.salt],
            [t('tables.shared.nextEnd'), chains.find(({ salt }) => salt === null)?.end],
          ]}
        />
      )}
    </>
  );
}
