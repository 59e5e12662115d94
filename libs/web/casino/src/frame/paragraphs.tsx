import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Paragraphs({ texts }: { texts: readonly string[] }): ReactElement[] {
  const { t } = useTranslation('casino');
  return texts.map((key) => <p key={key}>{t(key)}</p>);
}
