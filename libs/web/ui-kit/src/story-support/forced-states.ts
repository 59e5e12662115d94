const STATE = /:(hover|active|focus-visible|focus-within|focus)(?![\w-])/g;
const ATTRIBUTE = 'data-force';

/** What a browser sets together in each state. */
export const FORCED = {
  hover: 'hover',
  focus: 'focus focus-visible focus-within',
  pressed: 'hover active',
};

/** An attribute weighs as much as a pseudo-class, so the cascade stays as it was. */
const forcible = (selector: string): string => selector.replace(STATE, `:is(:$1,[${ATTRIBUTE}~="$1"])`);

function rewrite(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule && !rule.selectorText.includes(ATTRIBUTE)) {
      const selector = forcible(rule.selectorText);
      if (selector !== rule.selectorText) rule.selectorText = selector;
    }
    if ('cssRules' in rule) rewrite(rule.cssRules as CSSRuleList);
  }
}

/** Lets the page's own stylesheets show a state on any number of elements at once. */
export function makeStatesForcible(): void {
  for (const sheet of document.styleSheets) rewrite(sheet.cssRules);
}

/** The pointer is over an element's parents too, but the focus is on the element alone. */
export function forceState(cell: Element, target: string, state: keyof typeof FORCED): void {
  let element = cell.querySelector(target);
  for (; element && element !== cell; element = state === 'focus' ? null : element.parentElement)
    element.setAttribute(ATTRIBUTE, FORCED[state]);
}
