import type { Brand, Site } from '@pavilion/app-kit';

/** Through the style sheet's own methods, since the page's policy refuses a new style element. */
function replaceTokens(css: string): void {
  const { sheet } = document.getElementById('tokens') as HTMLStyleElement;
  const parsed = new CSSStyleSheet();
  parsed.replaceSync(css);
  while (sheet?.cssRules.length) sheet.deleteRule(0);
  for (const { cssText } of parsed.cssRules) sheet?.insertRule(cssText, sheet.cssRules.length);
}

/** Puts the page in a changed definition's look and words. Its views stay mounted, so a slip or a round goes on. */
export async function rebrand(site: Site, brand: Brand, css: string): Promise<Site> {
  await site.applyTexts(brand);
  replaceTokens(css);
  document.querySelector('link[rel=icon]')?.setAttribute('href', brand.icon);
  return site.withBrand(brand);
}
