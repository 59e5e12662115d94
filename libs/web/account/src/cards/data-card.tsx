import { saveFile } from '@pavilion/api-client';
import { notify, useBrand } from '@pavilion/app-kit';
import { useAppDispatch } from '@pavilion/session';
import { Button, Card } from '@pavilion/ui-kit';
import { Download, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { personalDataQuery } from '../endpoints';

export function DataCard(): ReactNode {
  const { t } = useTranslation('account');
  const brand = useBrand();
  const dispatch = useAppDispatch();
  const [isLoading, setLoading] = useState(false);

  async function download(): Promise<void> {
    setLoading(true);
    const { data, error } = await dispatch(personalDataQuery.read());
    setLoading(false);
    if (error) notify({ kind: 'error', ...error });
    if (data) saveFile(new File([JSON.stringify(data, null, 2)], `${brand.id}-my-data.json`));
  }

  return (
    <Card icon={<FileText />} title={t('data.title')} description={t('data.text')}>
      <Button variant="secondary" icon={<Download />} busy={isLoading} onClick={download}>
        {t('data.download')}
      </Button>
    </Card>
  );
}
