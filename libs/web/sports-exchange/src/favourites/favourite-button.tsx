import { IconButton } from '@pavilion/ui-kit';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './favourite-button.module.css';
import { useFavourites } from './use-favourites';

export function FavouriteButton({ id, name }: { id: string; name: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { ids, toggle } = useFavourites();
  return (
    <IconButton
      size="sm"
      className={styles.star}
      label={t('favourites.toggle', { name })}
      aria-pressed={ids.includes(id)}
      icon={<Star />}
      onClick={() => toggle(id)}
    />
  );
}
