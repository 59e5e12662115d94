import type { ArticleId } from '@pavilion/contract';
import type { ComponentType } from 'react';
import { ArticlePage } from './article/article-page';
import type { ContentOptions } from './options';

export async function loadView(id: ArticleId | 'contactus', options: ContentOptions): Promise<ComponentType> {
  if (id !== 'contactus') return () => <ArticlePage id={id} options={options} />;
  // Apart, because only this page needs the form libraries.
  const { ContactPage } = await import('./contact/contact-page');
  return () => <ContactPage email={options.contactEmail} />;
}
