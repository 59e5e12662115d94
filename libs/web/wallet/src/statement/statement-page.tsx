import { download, usePager } from '@pavilion/api-client';
import {
  deviceTimeZone,
  lastDays,
  type Period,
  PageTurner,
  useFormat,
  useIsProviderMode,
} from '@pavilion/app-kit';
import { amountFromWire, subtract } from '@pavilion/money';
import { useAppDispatch } from '@pavilion/session';
import { Button, Card, Skeleton, Stat } from '@pavilion/ui-kit';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cashier, type Statement, statementQuery } from '../api/endpoints';
import { CashierFrame } from '../frame/cashier-frame';
import { PeriodPicker } from './period-picker';
import styles from './statement.module.css';
import { StatementTable } from './statement-table';

const PAGE_SIZE = 25;

function ExportButton({ period }: { period: Period }): ReactNode {
  const { t } = useTranslation('wallet');
  const dispatch = useAppDispatch();
  const [isBusy, setIsBusy] = useState(false);
  async function save(): Promise<void> {
    setIsBusy(true);
    const query = { ...period, timeZone: deviceTimeZone() };
    await dispatch(download(cashier, '/getAccountstatement/export', { query }));
    setIsBusy(false);
  }
  return (
    <Button variant="secondary" size="sm" icon={<Download />} busy={isBusy} onClick={save}>
      {t('statement.export')}
    </Button>
  );
}

function Totals({ statement }: { statement: Statement | undefined }): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const opening = amountFromWire(statement?.openingBalance ?? 0);
  const closing = amountFromWire(statement?.closingBalance ?? 0);
  const shown = (figure: string): ReactNode =>
    statement ? figure : <Skeleton width="6ch" height="1.25em" />;
  return (
    <div className={styles.totals}>
      <Stat label={t('statement.opening')} value={shown(format.money(opening))} />
      <Stat
        label={t('statement.change')}
        value={shown(format.signedMoney(subtract(closing, opening)))}
        tone={closing === opening ? 'neutral' : closing > opening ? 'positive' : 'negative'}
      />
      <Stat label={t('statement.closing')} value={shown(format.money(closing))} />
    </div>
  );
}

export function StatementPage(): ReactNode {
  const { t } = useTranslation('wallet');
  const isOurs = !useIsProviderMode();
  const [period, setPeriod] = useState(() => lastDays(30));
  const pager = usePager(period);
  const query = { cursor: pager.cursor, limit: PAGE_SIZE, timeZone: deviceTimeZone() };
  const statement = statementQuery.useQuery({ params: period, query });
  return (
    <CashierFrame
      section="statement"
      title={t('statement.title')}
      description={t('statement.zone', { zone: deviceTimeZone().replaceAll('_', ' ') })}
      actions={isOurs && <ExportButton period={period} />}
    >
      <Card>
        <PeriodPicker period={period} onChange={setPeriod} />
      </Card>
      <Card flush>
        {isOurs && !statement.error && <Totals statement={statement.currentData} />}
        <StatementTable query={statement} emptyText={t('statement.empty')} />
      </Card>
      <PageTurner scrollsToTop {...pager.turns(statement.currentData?.nextCursor)} />
    </CashierFrame>
  );
}
