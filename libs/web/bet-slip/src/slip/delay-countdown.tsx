import { Progress } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useState } from 'react';
import { useTexts } from '../use-texts';

const STEP_MS = 100;

/** Counts through the bet delay. Only the server ends it, so at zero it waits. */
export function DelayCountdown({ startedAt, delayMs }: { startedAt: number; delayMs: number }): ReactNode {
  const t = useTexts();
  const [now, setNow] = useState(Date.now);
  const leftMs = Math.max(0, startedAt + delayMs - now);
  const isCounting = leftMs > 0;
  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setNow(Date.now()), STEP_MS);
    return () => clearInterval(timer);
  }, [isCounting]);

  return (
    <Progress
      label={t('delay.title')}
      max={delayMs}
      value={delayMs - leftMs}
      valueText={t('delay.seconds', { seconds: Math.ceil(leftMs / 1000) })}
    />
  );
}
