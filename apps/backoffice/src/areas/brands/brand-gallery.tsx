import type { StudioBrand } from '@pavilion/contract/studio';
import { Badge } from '@pavilion/ui-kit';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './brands.module.css';

/** Every brand, drafts too. Each leads to its studio. */
export function BrandGallery({ brands }: { brands: readonly StudioBrand[] }): ReactElement {
  return (
    <ul className={styles.gallery}>
      {brands.map(({ id, name, icon, heroArt, isPublished, hasChanges }) => (
        <li key={id}>
          <Link to={`/brands/${id}/studio`}>
            <span className={styles.cover}>
              {heroArt && <img src={heroArt} alt="" />}
              <img className={styles.icon} src={icon} alt="" />
            </span>
            <span className={styles.name}>
              <strong>{name}</strong> {!isPublished && <Badge>Draft</Badge>}
              {isPublished && hasChanges && <Badge tone="warning">Unpublished changes</Badge>}
            </span>{' '}
            <span className={styles.open}>
              Open the studio <ArrowRight aria-hidden />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
