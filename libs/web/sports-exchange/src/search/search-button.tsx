import { labelKey } from '@pavilion/app-kit';
import { IconButton } from '@pavilion/ui-kit';
import { Search } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './search-button.module.css';

const SearchPanel = lazy(async () => ({ default: (await import('../views')).SearchPanel }));

/** The top bar's way to a match. A phone's bar has no room for it, and its lists have a field of their own. */
export function SearchButton(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className={styles.search}>
        <IconButton
          label={t(labelKey('sports-exchange', 'search'))}
          icon={<Search />}
          onClick={() => setOpen(true)}
        />
      </div>
      <Suspense>{isOpen && <SearchPanel onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
