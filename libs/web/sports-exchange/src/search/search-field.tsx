import { TextField, type TextFieldProps } from '@pavilion/ui-kit';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from './match-search';

export function SearchField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <TextField
      type="search"
      label={t('search.label')}
      hideLabel
      placeholder={t('search.placeholder')}
      leading={<Search />}
      maxLength={MAX_SEARCH_LENGTH}
      autoComplete="off"
      enterKeyHint="search"
      {...props}
    />
  );
}
