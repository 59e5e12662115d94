import { TIMELINE_KINDS, type TimelineKind } from '@pavilion/contract';
import type { TimelineEntry } from '@pavilion/contract/staff';
import type { Column } from '@pavilion/ui-kit';
import {
  BadgeCheck,
  Banknote,
  Dices,
  Gift,
  HeartHandshake,
  History,
  LogIn,
  type LucideIcon,
  MessagesSquare,
  ShieldAlert,
  StickyNote,
  Ticket,
  User,
  UserCog,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, matchPath } from 'react-router-dom';
import { PAGES } from '../../frame/areas';
import {
  Described,
  Money,
  PagedTable,
  type PlayerPanelProps,
  Select,
  useCan,
  useFilter,
  useGet,
  useList,
  When,
} from '../../kit';
import styles from './players.module.css';

const KINDS: Record<TimelineKind, [label: string, icon: LucideIcon]> = {
  account: ['Account', User],
  sign_in: ['Sign-ins', LogIn],
  payment: ['Payments', Banknote],
  bet: ['Bets', Ticket],
  round: ['Game rounds', Dices],
  bonus: ['Bonuses', Gift],
  kyc: ['Identity checks', BadgeCheck],
  protection: ['Limits and breaks', HeartHandshake],
  alert: ['Alerts', ShieldAlert],
  support: ['Support', MessagesSquare],
  note: ['Notes', StickyNote],
  staff: ['Staff actions', UserCog],
};

/** A link only for those who may open its page. */
function Title({ title, link }: Pick<TimelineEntry, 'title' | 'link'>): ReactNode {
  const can = useCan();
  const page = link && PAGES.find(({ path }) => matchPath(path, link.replace(/\?.*/, '')));
  if (!page || !can(page.needs)) return title;
  return <Link to={link}>{title}</Link>;
}

function Event({ entry }: { entry: TimelineEntry }): ReactElement {
  const [label, Icon] = KINDS[entry.kind];
  return (
    <span className={styles.event}>
      <Icon role="img" aria-label={label} />
      <Described detail={entry.detail}>
        <Title title={entry.title} link={entry.link} />
      </Described>
    </span>
  );
}

export function TimelinePanel({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  const [kind, setKind] = useFilter<TimelineKind | ''>('kind', '', TIMELINE_KINDS);
  const params = { id };
  const events = useList('/admin/players/:id/timeline', { params, query: { kind: kind || undefined } });
  const visible =
    useGet('/admin/players/:id/timeline', { params, query: { kind: 'note', limit: 1 } }).data?.kinds ?? [];
  const options = visible.map((value) => ({ value, label: KINDS[value][0] }));
  const columns: Column<TimelineEntry>[] = [
    { header: 'Event', primary: true, cell: (entry) => <Event entry={entry} /> },
    { header: 'When', cell: ({ at }) => <When at={at} /> },
    { header: 'Staff', cell: ({ by }) => by },
    {
      header: 'Amount',
      align: 'end',
      cell: ({ amount }) => amount !== null && <Money value={amount} currency={currency} />,
    },
  ];
  return (
    <PagedTable
      paged={events}
      title="Timeline"
      action={
        <Select<TimelineKind | ''>
          label="Show"
          hideLabel
          value={kind}
          options={[{ value: '', label: 'Everything' }, ...options]}
          onChange={setKind}
        />
      }
      caption="Timeline"
      columns={columns}
      rowKey={({ key }) => key}
      empty={{ icon: <History />, title: 'Nothing of this kind has happened' }}
    />
  );
}
