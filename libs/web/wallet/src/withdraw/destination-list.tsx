import { useAction } from '@pavilion/api-client';
import { useIsProviderMode } from '@pavilion/app-kit';
import type { SavedDetails } from '@pavilion/contract/cashier';
import { Confirm, IconButton } from '@pavilion/ui-kit';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { removeDetails } from '../api/endpoints';
import { MethodMark } from '../frame/method-mark';
import { useMethodText } from '../frame/use-method-text';
import { type Destination, endOf, holderOf } from './destination';
import styles from './withdraw.module.css';

function RemoveButton({ saved }: { saved: SavedDetails }): ReactNode {
  const { t } = useTranslation('wallet');
  const [isAsking, setIsAsking] = useState(false);
  const remove = useAction(removeDetails);
  const label = t('saved.removeOne', { account: endOf(saved) });
  return (
    <>
      <IconButton label={label} icon={<Trash2 />} onClick={() => setIsAsking(true)} />
      <Confirm
        danger
        open={isAsking}
        title={label}
        description={t('saved.removeText')}
        confirmLabel={t('saved.remove')}
        cancelLabel={t('saved.keep')}
        busy={remove.isBusy}
        onConfirm={() => void remove.send({ body: { id: saved.id } }).then(() => setIsAsking(false))}
        onCancel={() => setIsAsking(false)}
      />
    </>
  );
}

interface DestinationListProps {
  destinations: readonly Destination[];
  /** Saved details that no open method takes. They can only be removed. */
  unusable: readonly SavedDetails[];
  chosenKey: string | undefined;
  onChoose(key: string): void;
}

export function DestinationList({
  destinations,
  unusable,
  chosenKey,
  onChoose,
}: DestinationListProps): ReactNode {
  const { t } = useTranslation('wallet');
  const text = useMethodText();
  const name = useId();
  const canRemove = !useIsProviderMode();
  return (
    <div className={styles.destinations} role="group" aria-label={t('withdraw.where')}>
      {destinations.map(({ key, offer, saved }) => (
        <div key={key} className={styles.destination}>
          <label>
            <input type="radio" name={name} checked={key === chosenKey} onChange={() => onChoose(key)} />
            <MethodMark method={offer.code} />
            <span>
              <strong>{saved?.details.bankName ?? text.name(offer.code, offer.own)}</strong>
              {saved ? [holderOf(saved), endOf(saved)].filter(Boolean).join(', ') : text.rate(offer)}
            </span>
          </label>
          {saved && canRemove && <RemoveButton saved={saved} />}
        </div>
      ))}
      {unusable.map((saved) => (
        <div key={saved.id} className={styles.destination}>
          <label>
            <input type="radio" name={name} disabled />
            <MethodMark method={saved.type} />
            <span>
              <strong>{text.name(saved.type, saved.own)}</strong>
              {t('saved.unusable', { account: endOf(saved) })}
            </span>
          </label>
          <RemoveButton saved={saved} />
        </div>
      ))}
    </div>
  );
}
