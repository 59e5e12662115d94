import { MAX_BADGES } from '@pavilion/contract';
import { Notice, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useRef } from 'react';
import { PictureField } from '../../../kit';
import type { Editor } from '../editor';
import { Section } from '../fields';
import { ItemCards } from './item-cards';
import { LinkField } from './link-field';
import styles from './shape.module.css';

export function BadgesSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  const { badges = [] } = brand;
  const isAtAField = badges.some(
    (_, index) => problemAt(`badges.${index}.label`) ?? problemAt(`badges.${index}.url`),
  );
  const problem = !isAtAField && problemAt('badges');
  // The list may be edited while a picture is on its way.
  const latest = useRef(badges);
  useEffect(() => void (latest.current = badges));

  return (
    <Section
      editor={editor}
      title="Badges"
      description="Small pictures in the footer, such as your regulator’s seal. Show only those that you are entitled to."
      fields={['badges']}
    >
      {problem && <Notice tone="negative">{problem}</Notice>}
      <ItemCards noun="Badge" items={badges} onChange={(changed) => set('badges', changed)}>
        {({ image, label, url }, index, change) => (
          <>
            <img className={styles.badge} src={image} alt="" />
            <TextField
              label="What it shows"
              hint="Read aloud to those who cannot see it."
              value={label}
              error={problemAt(`badges.${index}.label`)}
              onChange={({ target }) => change({ label: target.value })}
            />
            <LinkField
              label="Where it leads, if anywhere"
              value={url}
              error={problemAt(`badges.${index}.url`)}
              onDone={(link) => change({ url: link || undefined })}
            />
          </>
        )}
      </ItemCards>
      {badges.length < MAX_BADGES ? (
        <PictureField
          label="Add a badge"
          brandId={brand.id}
          kind="badge"
          onUploaded={(image) => set('badges', [...latest.current, { image, label: 'Badge' }])}
        />
      ) : (
        <Notice>The footer takes {MAX_BADGES} badges at most.</Notice>
      )}
    </Section>
  );
}
