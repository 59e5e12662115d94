import type { ReactElement } from 'react';
import type { Editor } from '../editor';
import { BadgesSection } from './badges-section';
import { FeaturesSection } from './features-section';
import { FocusSection } from './focus-section';
import { FooterSection } from './footer-section';
import { HomeSection } from './home-section';
import { MenuSection } from './menu-section';

export function ShapeTab({ editor }: { editor: Editor }): ReactElement {
  return (
    <>
      <FocusSection editor={editor} />
      <MenuSection editor={editor} />
      <HomeSection editor={editor} />
      <FeaturesSection editor={editor} />
      <FooterSection editor={editor} />
      <BadgesSection editor={editor} />
    </>
  );
}
