import { excerptOf } from '@pavilion/contract/support';
import { buttonClass } from '@pavilion/ui-kit';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Described, inWords, PagedTable, type PlayerPanelProps, StatusBadge, useList, When } from '../../kit';

export function MessagesPanel({ player }: PlayerPanelProps): ReactElement {
  const threads = useList(
    '/admin/contact-messages',
    { query: { playerId: player.id } },
    { dated: 'First sent' },
  );
  return (
    <PagedTable
      paged={threads}
      caption="Messages"
      rowKey={({ id }) => id}
      empty={{ icon: <Mail />, title: 'They have sent no messages' }}
      columns={[
        {
          header: 'Topic',
          primary: true,
          cell: ({ topic, message }) => <Described detail={excerptOf(message)}>{inWords(topic)}</Described>,
        },
        { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        { header: 'Last message', cell: ({ lastMessageAt }) => <When at={lastMessageAt} /> },
        {
          header: 'Conversation',
          hideHeader: true,
          align: 'end',
          cell: ({ id, status }) => (
            <Link
              className={buttonClass({ variant: 'secondary', size: 'sm' })}
              to={`/messages?status=${status}&id=${id}`}
            >
              Read
            </Link>
          ),
        },
      ]}
    />
  );
}
