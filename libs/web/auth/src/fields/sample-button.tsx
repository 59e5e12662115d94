import { useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { Button } from '@pavilion/ui-kit';
import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Offered only with play money. */
export function SampleButton({ onClick }: { onClick: () => void }): ReactNode {
  const { t } = useTranslation('auth');
  const isProviderMode = useIsProviderMode();
  if (useBrand().moneyMode !== 'play' || isProviderMode) return null;
  return (
    <Button block variant="ghost" icon={<WandSparkles />} onClick={onClick}>
      {t('sample.fill')}
    </Button>
  );
}
