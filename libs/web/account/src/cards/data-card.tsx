import { useBrand } from '@pavilion/app-kit';
import { Button, Card } from '@pavilion/ui-kit';
import { Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePersonalDataMutation } from '../endpoints/settings';
import { saveFile } from '../save-file';

export function DataCard(): ReactNode {
  const { t } = useTranslation('account');
  const brand = useBrand();
  const [fetchData, { isLoading }] = usePersonalDataMutation();

  async function download(): Promise<void> {
    const { data } = await fetchData(undefined);
    if (data) saveFile(`${brand.id}-my-data.json`, 'application/json', JSON.stringify(data, null, 2));
  }

  return (
    <Card icon={<FileText />} title={t('data.title')} description={t('data.text')}>
      <Button variant="secondary" icon={<Download />} busy={isLoading} onClick={download}>
        {t('data.download')}
      </Button>
    </Card>
  );
}
