import { download } from '@pavilion/api-client';
import { deviceTimeZone, useFormat } from '@pavilion/app-kit';
import { MAX_EXPORT_ROWS } from '@pavilion/contract';
import type { HistoryFilter } from '@pavilion/contract/bet-history';
import { useAppDispatch } from '@pavilion/session';
import { Button } from '@pavilion/ui-kit';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../use-texts';
import { history } from './api';
import styles from './my-bets.module.css';

/** Saves every bet that the filter matches, with the decimal mark that the player's spreadsheet expects. */
export function ExportButton({ filter }: { filter: HistoryFilter }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const dispatch = useAppDispatch();
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<void> {
    setBusy(true);
    const decimal = format.number(0.5).includes(',') ? 'comma' : 'point';
    await dispatch(
      download(history, '/bet/history/export', { query: { ...filter, timeZone: deviceTimeZone(), decimal } }),
    );
    setBusy(false);
  }

  return (
    <div className={styles.export}>
      <Button variant="secondary" size="sm" icon={<Download />} busy={isBusy} onClick={save}>
        {t('export.save')}
      </Button>
      <small>{t('export.note', { max: format.number(MAX_EXPORT_ROWS) })}</small>
    </div>
  );
}
