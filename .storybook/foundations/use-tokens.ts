import { useEffect, useState } from 'react';

export interface Token {
  /** With its two dashes. */
  name: string;
  value: string;
  /** The token that it is another name for. */
  alias?: string;
}

function* rulesOnPage(rules: CSSRuleList): Generator<CSSStyleRule> {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      if (document.documentElement.matches(rule.selectorText)) yield rule;
    } else if (rule instanceof CSSGroupingRule) yield* rulesOnPage(rule.cssRules);
  }
}

function readTokens(): Token[] {
  const computed = getComputedStyle(document.documentElement);
  const declared = [...document.styleSheets, ...document.adoptedStyleSheets]
    .flatMap((sheet) => [...rulesOnPage(sheet.cssRules)])
    .flatMap(({ style }) => [...style].map((name) => [name, style.getPropertyValue(name)] as const))
    .filter(([name]) => /^--(?!lightningcss|sb-)/.test(name));
  return [...new Map(declared)].map(([name, text]) => ({
    name,
    value: computed.getPropertyValue(name).trim(),
    alias: /^var\((--[\w-]+)\)$/.exec(text.trim())?.[1],
  }));
}

/** Every CSS variable that the page has now, so that no list of them can go out of date. */
export function useTokens(): Token[] {
  const [tokens, setTokens] = useState(readTokens);
  useEffect(() => {
    const read = (): void => setTokens(readTokens());
    const observer = new MutationObserver(read);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    observer.observe(document.documentElement, { attributes: true });
    addEventListener('resize', read);
    return () => {
      observer.disconnect();
      removeEventListener('resize', read);
    };
  }, []);
  return tokens;
}

export const named = (tokens: Token[], pattern: RegExp): Token[] =>
  tokens.filter(({ name }) => pattern.test(name));

/** What a length comes to in this window: `1rem` is 16. */
export function pixelsOf({ value }: Token): number {
  const probe = document.body.appendChild(document.createElement('div'));
  Object.assign(probe.style, { position: 'absolute', width: value });
  const { width } = probe.getBoundingClientRect();
  probe.remove();
  return Math.round(width * 10) / 10;
}
