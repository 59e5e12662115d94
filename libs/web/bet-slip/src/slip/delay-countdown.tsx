import { useMsUntil } from '@pavilion/app-kit';
import { Progress } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';

const STEP_MS = 100;

/** Counts through the bet delay. Only the server ends it, so at zero it waits. */
export function DelayCountdown({ startedAt, delayMs }: { startedAt: number; delayMs: number }): ReactNode {
  const t = useTexts();
  const leftMs = useMsUntil(startedAt + delayMs, STEP_MS);

  return (
    <Progress
      label={t('delay.title')}
      max={delayMs}
      value={delayMs - leftMs}
      valueText={t('delay.seconds', { seconds: Math.ceil(leftMs / 1000) })}
    />
  );
}
