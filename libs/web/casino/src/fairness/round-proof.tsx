import { useAction } from '@pavilion/api-client';
import type { RoundProof as Proof } from '@pavilion/contract/casino';
import type { GameId } from '@pavilion/contract/games';
import { runVerifier, type Seeds, sha256Hex, VERIFIERS } from '@pavilion/fairness';
import { CommitButton, Notice } from '@pavilion/ui-kit';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { rotateSeeds } from '../api/rounds';
import { Refusal } from '../frame';
import type { RoundCheck } from '../games/game-module';
import styles from './fairness.module.css';
import { ResultView } from './result-view';
import { randomClientSeed } from './rotate-form';
import { SeedValue } from './seed-value';

interface Checked {
  id: GameId;
  check: RoundCheck;
}

type VerdictProps = Checked & { seeds: Seeds; promisedHash?: string };

function Verdict({ id, check, seeds, promisedHash }: VerdictProps): ReactElement {
  const { t } = useTranslation('casino');
  const result = runVerifier(VERIFIERS[id], seeds, check.options);
  const isPromised = promisedHash === undefined || promisedHash === sha256Hex(seeds.serverSeed);
  return (
    <>
      {isPromised && check.matches(result) ? (
        <Notice tone="positive" title={t('fair.verified')}>
          {t(promisedHash === undefined ? 'fair.verifiedShared' : 'fair.verifiedSeeds')}
        </Notice>
      ) : (
        <Notice tone="negative">{t('fair.mismatch')}</Notice>
      )}
      <ResultView id={id} result={result} />
    </>
  );
}

function RevealSeed(): ReactElement {
  const { t } = useTranslation('casino');
  const { send, error, isBusy } = useAction(rotateSeeds);
  const rotate = (): void => void send({ body: { clientSeed: randomClientSeed() } });
  return (
    <>
      <Notice>{t('fair.stillSecret')}</Notice>
      <CommitButton icon={<RefreshCw />} busy={isBusy} onClick={rotate}>
        {t('fair.rotateAndVerify')}
      </CommitButton>
      <Refusal error={error} />
    </>
  );
}

/** Works a past round out again in the browser, and says whether it agrees with what was played. */
export function RoundProof({ proof, ...checked }: Checked & { proof: Proof | null }): ReactElement {
  const { t } = useTranslation('casino');
  if (!proof) return <Notice>{t('fair.notOver')}</Notice>;
  if (proof.kind === 'lost') return <Notice>{t('fair.lost')}</Notice>;
  if (proof.kind === 'chain') {
    return (
      <div className={styles.stack}>
        <Verdict seeds={{ serverSeed: proof.hash, clientSeed: proof.salt, nonce: 0 }} {...checked} />
        <SeedValue label={t('fair.hash')} value={proof.hash} />
        <SeedValue label={t('fair.salt')} value={proof.salt} />
        <SeedValue label={t('fair.previousHash')} value={sha256Hex(proof.hash)} />
      </div>
    );
  }
  const { serverSeed, serverSeedHash, clientSeed, nonce } = proof;
  return (
    <div className={styles.stack}>
      {serverSeed ? (
        <Verdict seeds={{ serverSeed, clientSeed, nonce }} promisedHash={serverSeedHash} {...checked} />
      ) : (
        <RevealSeed />
      )}
      {serverSeed && <SeedValue label={t('fair.serverSeed')} value={serverSeed} />}
      <SeedValue label={t('fair.serverSeedHash')} value={serverSeedHash} />
      <SeedValue label={t('fair.clientSeed')} value={clientSeed} />
      <SeedValue label={t('fair.nonce')} value={nonce} />
    </div>
  );
}
