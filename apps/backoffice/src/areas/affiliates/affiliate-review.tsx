import type { AffiliateDeal, StaffAffiliate } from '@pavilion/contract/referral';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  ActionButton,
  BrandTag,
  confirmDone,
  type DataOf,
  Facts,
  Form,
  formatNumber,
  Loaded,
  Money,
  PlayerLink,
  Review,
  Stack,
  useGet,
  usePost,
  useRecordForm,
  When,
} from '../../kit';
import { DealFields } from '../referrals/deal-fields';
import { dealOf, dealSchema, typedDeal } from '../referrals/figures';
import styles from './affiliates.module.css';
import { MonthFacts } from './month-facts';

const NO_DEAL = { sharePercent: 0, fee: 0, carriesOver: true };

function Decision({
  affiliate,
  standard,
}: {
  affiliate: StaffAffiliate;
  standard: AffiliateDeal;
}): ReactElement {
  const params = { id: affiliate.id };
  const isNew = affiliate.status === 'pending';
  const approve = usePost('/admin/affiliates/:id/approve');
  const refuse = usePost(isNew ? '/admin/affiliates/:id/decline' : '/admin/affiliates/:id/end');
  const form = useRecordForm({
    record: { status: affiliate.status, deal: affiliate.deal },
    valuesOf: ({ deal }) => typedDeal(deal ?? standard),
    schema: dealSchema,
    async onSubmit(values, seen) {
      await approve({ params, body: { ...dealOf(values), seen } });
      confirmDone(seen.status === 'pending' ? 'Affiliate approved' : 'Terms changed');
    },
  });
  return (
    <Card title="Terms" description={isNew ? undefined : 'A change applies to the whole of the open month.'}>
      <Stack>
        <Form form={form} submitLabel={isNew ? 'Approve' : 'Change terms'} meaning={affiliate.status}>
          <DealFields form={form} />
        </Form>
        <div>
          <ActionButton
            needsReason
            variant="danger"
            label={isNew ? 'Decline' : 'End agreement'}
            question={isNew ? 'Decline this application?' : 'End this agreement?'}
            description={`They read the reason. ${isNew ? 'They may apply again.' : 'What they earned until now is on their last statement.'}`}
            done={isNew ? 'Application declined' : 'Agreement ended'}
            run={(reason) => refuse({ params, body: { reason } })}
          />
        </div>
      </Stack>
    </Card>
  );
}

export function AffiliateReview({
  affiliate,
}: {
  affiliate: DataOf<'GET', '/admin/affiliates/:id'>;
}): ReactElement {
  const { brandId, playerId, status, current, players, totalPaid } = affiliate;
  const programmes = useGet('/admin/referral-programmes', { query: { brandId } });
  const record = (
    <Stack>
      <Card title="Application">
        <Facts
          facts={{
            Player: <PlayerLink id={playerId}>{affiliate.username}</PlayerLink>,
            Brand: <BrandTag brandId={brandId} />,
            Sent: <When at={affiliate.createdAt} />,
            'Site or channel': <span className={styles.plan}>{affiliate.channel}</span>,
            Audience: <span className={styles.plan}>{affiliate.plan}</span>,
            'Decided by': affiliate.decidedBy,
            Reason: affiliate.reason,
          }}
        />
      </Card>
      {affiliate.deal && (
        <>
          <Card title="In all">
            <Facts
              facts={{
                'Players brought': formatNumber(players),
                Paid: <Money value={totalPaid} brandId={brandId} />,
              }}
            />
          </Card>
          {current && (
            <Card title={`${current.month} so far`}>
              <MonthFacts month={current} brandId={brandId} />
            </Card>
          )}
        </>
      )}
    </Stack>
  );
  if (status !== 'pending' && status !== 'approved') return record;
  return (
    <Review document={record}>
      <Loaded query={programmes}>
        {({ items }) => <Decision affiliate={affiliate} standard={items[0]?.terms.standardDeal ?? NO_DEAL} />}
      </Loaded>
    </Review>
  );
}
