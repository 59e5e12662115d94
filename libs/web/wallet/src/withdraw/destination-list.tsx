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
import { type Destination, endOf } from './destination';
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
  chosenKey: string | undefined;
  onChoose(key: string): void;
}

export function DestinationList({ destinations, chosenKey, onChoose }: DestinationListProps): ReactNode {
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
              <strong>{saved?.details.bankName ?? text.name(offer.code)}</strong>
              {saved
                ? `${saved.details.accountName ?? saved.details.cardName}, ${endOf(saved)}`
                : text.rate(offer)}
            </span>
          </label>
          {saved && canRemove && <RemoveButton saved={saved} />}
        </div>
      ))}
    </div>
  );
}
