import type { BrandSettings } from '@pavilion/contract/site';
import { Tabs } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  brandOptions,
  Columns,
  Loaded,
  Page,
  Stack,
  useBrandFilter,
  useCan,
  useFilter,
  useGet,
} from '../../kit';
import { AnnouncementsCard } from './announcements-card';
import { BannersCard } from './banners-card';
import styles from './brands.module.css';
import { SiteCard } from './site-card';
import { StatusCard } from './status-card';

function BrandView({ brand }: { brand: BrandSettings }): ReactElement {
  const can = useCan();
  if (!can('POST /admin/brands/:brandId/settings')) return <AnnouncementsCard brand={brand} />;
  return (
    <Stack>
      <Columns>
        <Stack>
          <StatusCard brand={brand} />
          <AnnouncementsCard brand={brand} />
        </Stack>
        <SiteCard brand={brand} />
      </Columns>
      <BannersCard brand={brand} />
    </Stack>
  );
}

export function BrandsPage(): ReactElement {
  const query = useGet('/admin/brands');
  const filter = useBrandFilter();
  const [chosenId, setChosenId] = useFilter<string>('brand', '');
  const brands = query.data?.filter(({ id }) => id === (filter ?? id)) ?? [];
  const brand = brands.find(({ id }) => id === chosenId) ?? brands[0];
  return (
    <Page title="Brands" description="Changes reach open pages at once, with no rebuild.">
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
              <BrandView key={brand.id} brand={brand} />
            </Tabs>
          )
        }
      </Loaded>
    </Page>
  );
}
