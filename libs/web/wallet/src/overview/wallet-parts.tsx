import { useFormat } from '@pavilion/app-kit';
import { selectWallet, useAppSelector } from '@pavilion/session';
import { Card, Skeleton } from '@pavilion/ui-kit';
import { Banknote, Coins, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './overview.module.css';

const PARTS = [
  ['cash', Banknote],
  ['coins', Coins],
  ['sports', Trophy],
  ['wicket', Star],
] as const;

export function WalletParts(): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const wallet = useAppSelector(selectWallet);
  const formatOf = (part: string): ((value: number) => string) =>
    part === 'wicket' ? format.number : format.money;
  return (
    <Card flush>
      <dl className={styles.parts}>
        {PARTS.map(([part, Icon]) => (
          <div key={part}>
            <dt>
              <Icon aria-hidden />
              <span>
                {t(`parts.${part}`)}
                <small>{t(`parts.${part}Hint`)}</small>
              </span>
            </dt>
            <dd>{wallet ? formatOf(part)(wallet[part] ?? 0) : <Skeleton width="5ch" />}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
