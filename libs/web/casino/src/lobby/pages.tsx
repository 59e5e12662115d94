import { CASINO_TABS } from '@pavilion/contract/casino';
import { buttonClass, Notice, PageHeading, Tabs } from '@pavilion/ui-kit';
import { Cherry } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { GameBrowser } from './game-browser';
import { LatestResults } from './latest-results';
import styles from './lobby.module.css';
import { Shelves } from './shelves';
import { useAddressField } from './use-address-field';

export { GamesRail } from './games-rail';
export { HomeShelves } from './home-shelves';

export function CasinoPage(): ReactElement {
  const { t } = useTranslation('casino');
  const [asked, setTab] = useAddressField('tab');
  const tab = CASINO_TABS.find((each) => each === asked) ?? 'top';
  const tabs = CASINO_TABS.map((value) => ({ value, label: t(`lobby.tabs.${value}`) }));
  const toSlots = (
    <Link to="/slots" className={buttonClass({ variant: 'secondary', size: 'sm' })}>
      <Cherry aria-hidden /> {t('lobby.pages.slots.title')}
    </Link>
  );
  return (
    <>
      <PageHeading
        title={t('lobby.pages.casino.title')}
        description={t('lobby.pages.casino.lead')}
        actions={toSlots}
        className={styles.heading}
      />
      <Tabs
        label={t('lobby.tabsLabel')}
        value={tab}
        onChange={setTab}
        tabs={tabs}
        className={styles.tabs}
        panelClassName={styles.tabPanel}
      >
        <GameBrowser list={tab}>
          {tab === 'top' && (
            <>
              <LatestResults />
              <Shelves />
            </>
          )}
          {tab === 'live' && <Notice>{t('lobby.pages.live.lead')}</Notice>}
        </GameBrowser>
      </Tabs>
    </>
  );
}

function ListPage({ list }: { list: 'live' | 'slots' | 'own' }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <div className={styles.stack}>
      <PageHeading title={t(`lobby.pages.${list}.title`)} description={t(`lobby.pages.${list}.lead`)} />
      <GameBrowser list={list} />
    </div>
  );
}

export const LiveCasinoPage = (): ReactElement => <ListPage list="live" />;
export const SlotsPage = (): ReactElement => <ListPage list="slots" />;
export const OwnGamesPage = (): ReactElement => <ListPage list="own" />;
