import { type BrandSettings, type NewBanner, SITE_LIST_MAX } from '@pavilion/contract/site';
import { Banner, Button, Card, EmptyState, IconButton } from '@pavilion/ui-kit';
import { ArrowLeft, ArrowRight, Images, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, Row, showFailure, usePost } from '../../kit';
import { BannerPanel } from './banner-panel';
import styles from './brands.module.css';
import { previewOf } from './picture-field';
import { edited, mainText } from './wording';

export function BannersCard({ brand }: { brand: BrandSettings }): ReactElement {
  const { id, banners, hasOwnBanners } = brand;
  const replace = usePost('/admin/brands/:brandId/banners');
  const [editing, setEditing] = useState<{ index?: number; banner?: NewBanner }>();
  const save = (list: NewBanner[] | null): Promise<unknown> =>
    replace({ params: { brandId: id }, body: { banners: list } });
  const move = (banner: NewBanner, from: number, to: number): void =>
    void save(edited<NewBanner>(banners, from).toSpliced(to, 0, banner)).catch(showFailure);

  const actions = (
    <Row>
      {hasOwnBanners && (
        <ActionButton
          label="Use the samples"
          variant="ghost"
          size="sm"
          question="Replace these banners with the samples?"
          done="The samples are back"
          run={() => save(null)}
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
            <li key={banner.id}>
              <Banner image={previewOf(id, banner.image)} title={title} text={mainText(banner.text)} />
              <Row>
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`Edit ${title}`}
                  onClick={() => setEditing({ index, banner })}
                >
                  Edit
                </Button>
                <ActionButton
                  label="Remove"
                  variant="ghost"
                  size="sm"
                  question={`Remove “${title}”?`}
                  done="Banner removed"
                  run={() => save(edited(banners, index))}
                />
                <IconButton
                  className={styles.earlier}
                  variant="ghost"
                  size="sm"
                  label={`Move ${title} earlier`}
                  icon={<ArrowLeft />}
                  disabled={index === 0}
                  onClick={() => move(banner, index, index - 1)}
                />
                <IconButton
                  variant="ghost"
                  size="sm"
                  label={`Move ${title} later`}
                  icon={<ArrowRight />}
                  disabled={index === banners.length - 1}
                  onClick={() => move(banner, index, index + 1)}
                />
              </Row>
            </li>
          );
        })}
      </ol>
      {editing && (
        <BannerPanel
          brandId={id}
          banner={editing.banner}
          save={(banner) => save(edited<NewBanner>(banners, editing.index, banner))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
