import { defaultLanguageOf, MAX_FOOTER_LINKS, MAX_LINK_LABEL_LENGTH } from '@pavilion/contract';
import { Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import type { Editor } from '../editor';
import { Section, WordingField } from '../fields';
import { ItemCards } from './item-cards';
import { LinkField } from './link-field';
import { MenuOrder } from './menu-order';
import { labelFor } from './typed-link';

export function FooterSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  const { footerLinks = [] } = brand;
  const isAtALink = footerLinks.some((_, index) => problemAt(`footerLinks.${index}`));
  const problem = !isAtALink && problemAt('footerLinks');

  function add(url: string): void {
    const label = { [defaultLanguageOf(brand)]: labelFor(url).slice(0, MAX_LINK_LABEL_LENGTH) };
    if (url) set('footerLinks', [...footerLinks, { label, url }]);
  }

  return (
    <Section editor={editor} title="Footer" fields={['footerLinks']}>
      <MenuOrder editor={editor} area="footerHelp" label="Support" />
      <MenuOrder editor={editor} area="footerLegal" label="Rules and policies" />
      {problem && <Notice tone="negative">{problem}</Notice>}
      <ItemCards noun="Link" items={footerLinks} onChange={(links) => set('footerLinks', links)}>
        {({ label, url }, index, change) => (
          <>
            <LinkField
              label="Address"
              value={url}
              error={problemAt(`footerLinks.${index}.url`)}
              onDone={(link) => change({ url: link })}
            />
            <WordingField
              editor={editor}
              label="Label"
              path={`footerLinks.${index}.label`}
              value={label}
              onChange={(wording) => change({ label: wording })}
            />
          </>
        )}
      </ItemCards>
      {footerLinks.length < MAX_FOOTER_LINKS ? (
        <LinkField
          label="Add a link of your own"
          hint="A web address, an email address, a phone number, or a path such as /promotion."
          action="Add"
          onDone={add}
        />
      ) : (
        <Notice>The footer takes {MAX_FOOTER_LINKS} links at most.</Notice>
      )}
    </Section>
  );
}
