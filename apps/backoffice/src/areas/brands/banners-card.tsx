import { type BrandSettings, type NewBanner, SITE_LIST_MAX } from '@pavilion/contract/site';
import { Banner, Button, Card, EmptyState, IconButton } from '@pavilion/ui-kit';
import { ArrowLeft, ArrowRight, Images, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, edited, isSame, mainText, Row, showFailure, usePost } from '../../kit';
import { BannerPanel } from './banner-panel';
import styles from './brands.module.css';
import { orAsNew, placeOf, useListEdit } from './use-list-edit';

const contentOf = ({ image, link, title, text }: NewBanner): unknown[] => [image, link, title, text];

/** A banner's id is only its place, so it is known by its content. */
const placeIn = (list: readonly NewBanner[], banner: NewBanner): number =>
  list.includes(banner)
    ? list.indexOf(banner)
    : placeOf(list, (each) => isSame(contentOf(each), contentOf(banner)));

export function BannersCard({ brand }: { brand: BrandSettings }): ReactElement {
  const { id, banners, hasOwnBanners } = brand;
  const replace = usePost('/admin/brands/:brandId/banners');
  const change = useListEdit(brand, (list: NewBanner[], { bannersRevision }) =>
    replace({ params: { brandId: id }, body: { banners: list, seen: { bannersRevision } } }),
  );
  const [editing, setEditing] = useState<{ banner?: NewBanner; isGone?: true }>();
  const save = (old: NewBanner | undefined, banner?: NewBanner): Promise<void> =>
    change(({ banners: list }) => edited<NewBanner>(list, old && placeIn(list, old), banner));
  const move = (banner: NewBanner, by: number): void =>
    void change(({ banners: list }) => {
      const from = placeIn(list, banner);
      return edited<NewBanner>(list, from).toSpliced(Math.max(0, from + by), 0, banner);
    }).catch(showFailure);

  const actions = (
    <Row>
      {hasOwnBanners && (
        <ActionButton
          label="Use the samples"
          variant="ghost"
          size="sm"
          question="Replace these banners with the samples?"
          done="The samples are back"
          run={() =>
            replace({
              params: { brandId: id },
              body: { banners: null, seen: { bannersRevision: brand.bannersRevision } },
            })
          }
        />
      )}
      {banners.length < SITE_LIST_MAX.banners && (
        <Button variant="secondary" size="sm" icon={<Plus />} onClick={() => setEditing({})}>
          New banner
        </Button>
      )}
    </Row>
  );
  return (
    <Card title="Banners" description="The home page's carousel, in this order." action={actions}>
      {banners.length === 0 && <EmptyState icon={<Images />} title="The home page has no banners" />}
      <ol className={styles.banners}>
        {banners.map((banner, index) => {
          const title = mainText(banner.title);
          return (
            <li key={`${banner.id} ${title}`}>
              <Banner image={banner.image} title={title} text={mainText(banner.text)} />
              <Row>
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`Edit ${title}`}
                  onClick={() => setEditing({ banner })}
                >
                  Edit
                </Button>
                <ActionButton
                  label="Remove"
                  variant="ghost"
                  size="sm"
                  question={`Remove “${title}”?`}
                  done="Banner removed"
                  run={() => save(banner)}
                />
                <IconButton
                  className={styles.earlier}
                  variant="ghost"
                  size="sm"
                  label={`Move ${title} earlier`}
                  icon={<ArrowLeft />}
                  disabled={index === 0}
                  onClick={() => move(banner, -1)}
                />
                <IconButton
                  variant="ghost"
                  size="sm"
                  label={`Move ${title} later`}
                  icon={<ArrowRight />}
                  disabled={index === banners.length - 1}
                  onClick={() => move(banner, 1)}
                />
              </Row>
            </li>
          );
        })}
      </ol>
      {editing && (
        <BannerPanel
          brandId={id}
          languages={brand.languages}
          banner={editing.banner}
          save={(banner) =>
            orAsNew(save(editing.isGone ? undefined : editing.banner, banner), () =>
              setEditing({ ...editing, isGone: true }),
            )
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
