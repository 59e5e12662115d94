import type { BrandDefinition } from '@pavilion/contract';
import { CopyButton } from '@pavilion/ui-kit';
import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { Muted, siteAddress } from '../../../kit';
import styles from './publish.module.css';

export function Address({ href }: { href: string }): ReactElement {
  return (
    <div className={styles.address}>
      <a href={href} target="_blank" rel="noreferrer">
        {href} <ExternalLink aria-hidden />
      </a>
      <CopyButton text={href} label={`Copy ${href}`} copiedLabel="Copied" />
    </div>
  );
}

/** Where a published brand answers. */
export function Addresses({ brand }: { brand: BrandDefinition }): ReactElement {
  return (
    <>
      <Address href={siteAddress(`${brand.id}.localhost`)} />
      <Muted>This address opens on the computer that runs Pavilion.</Muted>
      {brand.domains.map((domain) => (
        <Address key={domain} href={siteAddress(domain)} />
      ))}
      <Muted>
        {brand.domains.length > 0
          ? 'A domain works once its DNS points to this server.'
          : 'For players elsewhere the brand needs a domain, whose DNS points to this server.'}
      </Muted>
    </>
  );
}
