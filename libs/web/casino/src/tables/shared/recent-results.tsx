import type { SharedGameId, SharedState } from '@pavilion/contract/casino';
import { SidePanel } from '@pavilion/ui-kit';
import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RoundProof } from './round-proof';
import styles from './shared.module.css';

interface Props<Result> {
  gameId: SharedGameId;
  recent: SharedState<Result>['recent'];
  Mark: ComponentType<{ result: Result }>;
  nameOf(result: Result): string;
}

/** The last results, newest first. Each opens its proof. */
export function RecentResults<Result>({ gameId, recent, Mark, nameOf }: Props<Result>): ReactElement {
  const { t } = useTranslation('casino');
  const [opened, setOpened] = useState<(typeof recent)[number] | null>(null);
  if (recent.length === 0) return <p className={styles.noRecent}>{t('tables.shared.noRecent')}</p>;
  return (
    <>
      <ol className={styles.recent} aria-label={t('tables.shared.recent')}>
        {recent.map(({ number, result }) => (
          <li key={number}>
            <button
              type="button"
              aria-label={t('tables.shared.verifyRound', { result: nameOf(result), number })}
              onClick={() => setOpened({ number, result })}
            >
              <Mark result={result} />
            </button>
          </li>
        ))}
      </ol>
      <SidePanel
        open={opened !== null}
        onClose={() => setOpened(null)}
        title={t('tables.shared.round', { number: opened?.number })}
        description={opened && nameOf(opened.result)}
        closeLabel={t('close')}
      >
        {opened && <RoundProof gameId={gameId} number={opened.number} shown={opened.result} />}
      </SidePanel>
    </>
  );
}
