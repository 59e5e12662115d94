import type { BrandSettings } from '@pavilion/contract/site';
import { Tabs } from '@pavilion/ui-kit';
import { Plus, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  brandOptions,
  Columns,
  Loaded,
  Page,
  PanelButton,
  Row,
  Stack,
  useBrandFilter,
  useCan,
  useFilter,
  useGet,
} from '../../kit';
import { AnnouncementsCard } from './announcements-card';
import { BannersCard } from './banners-card';
import { BrandGallery } from './brand-gallery';
import styles from './brands.module.css';
import { ImportBrandPanel } from './import-brand-panel';
import { NewBrandPanel } from './new-brand-panel';
import { SiteCard } from './site-card';
import { StatusCard } from './status-card';
import { TimeZoneCard } from './time-zone-card';

function BrandView({ brand, isFromStudio }: { brand: BrandSettings; isFromStudio: boolean }): ReactElement {
  const can = useCan();
  if (!can('POST /admin/brands/:brandId/settings')) return <AnnouncementsCard brand={brand} />;
  return (
    <Stack>
      <Columns>
        <Stack>
          <StatusCard brand={brand} />
          <AnnouncementsCard brand={brand} />
        </Stack>
        <Stack>
          <SiteCard brand={brand} isFromStudio={isFromStudio} />
          <TimeZoneCard brand={brand} />
        </Stack>
      </Columns>
      <BannersCard brand={brand} />
    </Stack>
  );
}

export function BrandsPage(): ReactElement {
  const query = useGet('/admin/brands');
  const can = useCan();
  const hasStudio = can('GET /admin/studio');
  const studio = useGet('/admin/studio', undefined, { skip: !hasStudio });
  const filter = useBrandFilter();
  const [chosenId, setChosenId] = useFilter<string>('brand', '');
  const brands = query.data?.filter(({ id }) => id === (filter ?? id)) ?? [];
  const brand = brands.find(({ id }) => id === chosenId) ?? brands[0];
  const isFromStudio = studio.data?.find(({ id }) => id === brand?.id)?.origin === 'studio';
  const actions = can('POST /admin/brands') && (
    <Row>
      <PanelButton
        variant="secondary"
        icon={<Upload />}
        panel={(close) => <ImportBrandPanel onClose={close} />}
      >
        Import a brand
      </PanelButton>
      <PanelButton icon={<Plus />} panel={(close) => <NewBrandPanel onClose={close} />}>
        New brand
      </PanelButton>
    </Row>
  );
  return (
    <Page title="Brands" description="Changes reach open pages at once, with no rebuild." actions={actions}>
      {hasStudio && (
        <Loaded query={studio}>
          {(all) => (
            <BrandGallery
              brands={all.filter(({ id, isPublished }) => !isPublished || id === (filter ?? id))}
            />
          )}
        </Loaded>
      )}
      <Loaded query={query}>
        {() =>
          brand && (
            <Tabs
              label="Brand"
              value={brand.id}
              tabs={brandOptions(brands)}
              panelClassName={styles.panel}
              onChange={setChosenId}
            >
              <BrandView key={brand.id} brand={brand} isFromStudio={isFromStudio} />
            </Tabs>
          )
        }
      </Loaded>
    </Page>
  );
}
