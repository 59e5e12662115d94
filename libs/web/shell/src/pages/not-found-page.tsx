import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HomeLink } from './home-link';
import { StatusPage } from './status-page';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <StatusPage
      tiles={[4, 0, 4]}
      title={t('notFound.title')}
      text={t('notFound.text')}
      action={<HomeLink />}
    />
  );
}
