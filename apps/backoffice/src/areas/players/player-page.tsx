import type { StaffPlayer } from '@pavilion/contract/staff';
import { Badge, Card, Stat, Tabs } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { PLAYER_PANELS } from '../../frame/areas';
import {
  BrandTag,
  Columns,
  Facts,
  Loaded,
  Money,
  Page,
  PageBrand,
  useCan,
  useGet,
  ViewBoundary,
  When,
} from '../../kit';
import { CorrectButtons } from './correct-details';
import { HoldButton } from './hold-button';
import { PlayerActions } from './player-actions';
import { PlayerNotices } from './player-notices';
import { PlayerTags } from './player-tags';
import styles from './players.module.css';

function Summary({ player }: { player: StaffPlayer }): ReactElement {
  const { wallet, totals, currency } = player;
  const isMember = !player.isDemo && !player.erasedAt;
  const money = (value: number, signed?: boolean): ReactElement => (
    <Money value={value} currency={currency} signed={signed} />
  );
  return (
    <Columns>
      <Card title="Money" action={isMember && <HoldButton player={player} />}>
        <div className={styles.wallet}>
          <Stat label="Cash" value={money(wallet.cash)} />
          <Stat label="Held by open bets" value={money(wallet.exposureAmount)} />
          <Stat label="Available" value={money(wallet.balance)} />
        </div>
        <Facts
          facts={{
            Deposited: money(totals.deposits),
            Withdrawn: money(totals.withdrawals),
            Turnover: money(totals.turnover),
            'Won or lost': money(totals.result, true),
            'Casino bonus': wallet.coins > 0 && money(wallet.coins),
            'Sports bonus': wallet.sports > 0 && money(wallet.sports),
            'Loyalty points': wallet.wicket > 0 && wallet.wicket,
          }}
        />
      </Card>
      <Card title="Account" action={isMember && <CorrectButtons player={player} />}>
        <Facts
          facts={{
            Name: player.name,
            Phone: player.phone && `${player.phone}${player.isPhoneVerified ? '' : ' (unconfirmed)'}`,
            Email: player.email,
            Joined: <When at={player.createdAt} />,
            'Joined from': player.registeredFrom || null,
            'Last sign-in': player.lastLoginAt && <When at={player.lastLoginAt} />,
            'Two-factor': player.hasTwoFactor ? 'On' : 'Off',
            'Referral code': player.agentCode,
          }}
        />
      </Card>
    </Columns>
  );
}

function Panels({ player }: { player: StaffPlayer }): ReactElement {
  const can = useCan();
  const [search, setSearch] = useSearchParams();
  const panels = PLAYER_PANELS.filter(({ needs }) => can(needs));
  const open = panels.find(({ id }) => id === search.get('tab')) ?? panels[0];
  return (
    <Tabs
      label="About this player"
      value={open?.id ?? ''}
      tabs={panels.map(({ id, title }) => ({ value: id, label: title }))}
      panelClassName={styles.panel}
      onChange={(tab) => setSearch({ tab }, { replace: true })}
    >
      <ViewBoundary key={open?.id}>{open && <open.View player={player} />}</ViewBoundary>
    </Tabs>
  );
}

export function PlayerPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useGet('/admin/players/:id', { params: { id } });
  const { data } = query;
  const tags = (
    <span className={styles.tags}>
      #{id}
      {data && <BrandTag brandId={data.brandId} />}
      {data?.isDemo && <Badge>Demo</Badge>}
      {data && !data.erasedAt && <PlayerTags player={data} />}
    </span>
  );
  return (
    <Page
      title={data?.username ?? 'Player'}
      description={tags}
      actions={data && !data.erasedAt && <PlayerActions player={data} />}
    >
      <Loaded query={query}>
        {(player) => (
          <PageBrand value={player.brandId}>
            <PlayerNotices player={player} />
            <Summary player={player} />
            <Panels player={player} />
          </PageBrand>
        )}
      </Loaded>
    </Page>
  );
}
