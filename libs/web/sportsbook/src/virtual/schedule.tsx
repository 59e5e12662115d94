import type { VirtualChannel } from '@pavilion/contract/sportsbook';
import { Badge, Card, Segmented } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EventMarkets } from '../builder/event-markets';
import { marketName } from '../names';
import { OddsButton } from '../prices/odds-button';
import { KartNumber } from './kart-number';
import { countdownTo } from './use-server-second';
import styles from './virtual.module.css';

type Upcoming = VirtualChannel['upcoming'][number];

function RaceCard({ event, isStale }: { event: Upcoming; isStale: boolean }): ReactNode {
  const { name, entrants, markets } = event;
  const { t } = useTranslation('sportsbook');
  return (
    <table className={styles.raceCard}>
      <thead>
        <tr>
          <th scope="col">{t('race.kart')}</th>
          {markets.map((market) => (
            <th key={market.marketKey} scope="col">
              {marketName(t, market)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entrants.map((entrant, kart) => (
          <tr key={entrant}>
            <th scope="row">
              <KartNumber kart={kart} /> {entrant}
            </th>
            {markets.map((market) => {
              const selection = market.selections[kart];
              return (
                <td key={market.marketKey}>
                  {selection && (
                    <OddsButton isBare event={name} market={market} selection={selection} isStale={isStale} />
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type ScheduleProps = { upcoming: Upcoming[]; now: number; isStale: boolean };

/** The next events, each named by the time left to bet on it. */
export function Schedule({ upcoming, now, isStale }: ScheduleProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [chosen, setChosen] = useState<string>();
  const event = upcoming.find(({ eventKey }) => eventKey === chosen) ?? upcoming[0];
  if (!event) return null;
  const options = upcoming.map(({ eventKey, name, startsAt }) => ({
    value: eventKey,
    label: (
      <>
        {countdownTo(startsAt, now)}
        <span className="visually-hidden">{name}</span>
      </>
    ),
  }));
  return (
    <Card title={t('schedule.title')} description={t('schedule.hint')}>
      <div className={styles.schedule}>
        <Segmented
          block
          label={t('schedule.startsIn')}
          value={event.eventKey}
          options={options}
          onChange={setChosen}
        />
        <div className={styles.fixture}>
          <h3>{event.name}</h3>
          <Badge>{t('source.simulated')}</Badge>
        </div>
        {event.game === 'race' ? (
          <RaceCard event={event} isStale={isStale} />
        ) : (
          <EventMarkets event={event} isStale={isStale} />
        )}
      </div>
    </Card>
  );
}
