import type { AffiliateDeal, StaffAffiliate } from '@pavilion/contract/referral';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  ActionButton,
  BrandTag,
  confirmDone,
  Facts,
  Form,
  formatNumber,
  Loaded,
  Money,
  PlayerLink,
  Review,
  Stack,
  useForm,
  useGet,
  usePost,
  When,
} from '../../kit';
import { DealFields } from '../referrals/deal-fields';
import { dealOf, dealSchema, typedDeal } from '../referrals/figures';
import styles from './affiliates.module.css';
import { MonthFacts } from './month-facts';

const NO_DEAL = { sharePercent: 0, fee: 0, carriesOver: true };

function Decision({ affiliate, deal }: { affiliate: StaffAffiliate; deal: AffiliateDeal }): ReactElement {
  const params = { id: affiliate.id };
  const isNew = affiliate.status === 'pending';
  const approve = usePost('/admin/affiliates/:id/approve');
  const refuse = usePost(isNew ? '/admin/affiliates/:id/decline' : '/admin/affiliates/:id/end');
  const form = useForm({
    initialValues: typedDeal(deal),
    schema: dealSchema,
    async onSubmit(values) {
      await approve({ params, body: dealOf(values) });
      confirmDone(isNew ? 'Affiliate approved' : 'Terms changed');
    },
  });
  return (
    <Card title="Terms" description={isNew ? undefined : 'A change applies to the whole of the open month.'}>
      <Stack>
        <Form form={form} submitLabel={isNew ? 'Approve' : 'Change terms'}>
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

export function AffiliateReview({ affiliate }: { affiliate: StaffAffiliate }): ReactElement {
  const { id, brandId, playerId, status } = affiliate;
  const details = useGet('/admin/affiliates/:id', { params: { id } });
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
        <Loaded query={details}>
          {({ current, players, totalPaid }) => (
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
        </Loaded>
      )}
    </Stack>
  );
  if (status !== 'pending' && status !== 'approved') return record;
  return (
    <Review document={record}>
      <Loaded query={programmes}>
        {({ items }) => (
          <Decision affiliate={affiliate} deal={affiliate.deal ?? items[0]?.terms.standardDeal ?? NO_DEAL} />
        )}
      </Loaded>
    </Review>
  );
}
