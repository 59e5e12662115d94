import { type Alert, ALERT_TITLES } from '@pavilion/contract/risk';
import { Badge, Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { BrandTag, Muted, PlayerLink, Review, Stack, When } from '../../kit';
import { LimitsCard } from '../protection/limits-card';
import { AlertDecision } from './alert-decision';
import { RecordLinks } from './record-links';
import { RiseChart } from './rise-chart';
import styles from './risk.module.css';

function Evidence({ alert }: { alert: Alert }): ReactElement {
  const [player] = alert.players;
  return (
    <Stack>
      <Card
        title={ALERT_TITLES[alert.kind]}
        description={
          <>
            Alert #{alert.id}, raised <When at={alert.openedAt} />
          </>
        }
      >
        <ul className={styles.findings} aria-label="Evidence">
          {alert.findings.map(({ text, records }, index) => (
            <li key={index}>
              <p>{text}</p>
              <RecordLinks records={records} players={alert.players} />
            </li>
          ))}
        </ul>
      </Card>
      {player && alert.kind === 'sharp_rise' && (
        <>
          {alert.rises.map((rise) => (
            <RiseChart key={rise.signal} {...rise} brandId={player.brandId} />
          ))}
          <LimitsCard playerId={player.id} brandId={player.brandId} />
        </>
      )}
    </Stack>
  );
}

export function AlertReview({ alert }: { alert: Alert }): ReactElement {
  const { players, hiddenPlayers, review } = alert;
  return (
    <Review document={<Evidence alert={alert} />} decision={<AlertDecision alert={alert} />}>
      <Card title={players.length + hiddenPlayers > 1 ? 'Players' : 'Player'}>
        <ul className={styles.players}>
          {players.map(({ id, username, brandId, isHeld }) => (
            <li key={id}>
              <PlayerLink id={id}>{username}</PlayerLink>
              <BrandTag brandId={brandId} />
              {isHeld && !review && <Badge tone="warning">Payouts held</Badge>}
            </li>
          ))}
          {hiddenPlayers > 0 && (
            <li>
              <Muted>And {hiddenPlayers} of another brand</Muted>
            </li>
          )}
        </ul>
      </Card>
    </Review>
  );
}
