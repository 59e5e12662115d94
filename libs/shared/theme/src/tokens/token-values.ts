import { converter, formatHex } from 'culori';

export interface Token {
  $type: string;
  $value: unknown;
  $description?: string;
}

const toRgb = converter('rgb');
const rounded = (share: number): number => Number(share.toFixed(4));

function colourValue(colour: string): object {
  const { r = 0, g = 0, b = 0, alpha = 1 } = toRgb(colour) ?? {};
  return {
    colorSpace: 'srgb',
    components: [r, g, b].map(rounded),
    alpha: rounded(alpha),
    hex: formatHex(colour),
  };
}

/** `12px`, `0.75rem`, `120ms`, or a bare `0`. */
function measure(css: string): object {
  return { value: parseFloat(css), unit: /[a-z]+$/.exec(css)?.[0] ?? 'px' };
}

const numbersIn = (css: string): number[] => (css.match(/[\d.]+/g) ?? []).map(Number);

/** The roles that a CSS value names, as aliases. */
const aliasesIn = (css: string): string[] =>
  [...css.matchAll(/var\(--color-([\w-]+)\)/g)].map(([, role]) => `{color.${role}}`);

export const colourToken = (css: string): Token => ({
  $type: 'color',
  $value: aliasesIn(css)[0] ?? colourValue(css),
});

export const dimensionToken = (css: string): Token => ({ $type: 'dimension', $value: measure(css) });

/** The format has no fluid sizes, so one is given at its largest. */
export function textSizeToken(css: string): Token {
  const largest = /^clamp\(.*,(.+)\)$/.exec(css)?.[1];
  return largest
    ? { ...dimensionToken(largest), $description: `At its largest. In CSS: ${css}` }
    : dimensionToken(css);
}

export const weightToken = (css: string): Token => ({ $type: 'fontWeight', $value: Number(css) });

export const durationToken = (css: string): Token => ({ $type: 'duration', $value: measure(css) });

export const easingToken = (css: string): Token => ({ $type: 'cubicBezier', $value: numbersIn(css) });

export function shadowToken(css: string): Token {
  const [x = '', y = '', blur = '', colour = ''] = css.split(' ');
  return {
    $type: 'shadow',
    $value: {
      color: colourValue(colour),
      offsetX: measure(x),
      offsetY: measure(y),
      blur: measure(blur),
      spread: measure('0'),
    },
  };
}

/** Of two stops, the last at the end. The format has no angles. */
export function gradientToken(css: string): Token {
  const [angle, start = 0] = numbersIn(css);
  return {
    $type: 'gradient',
    $value: aliasesIn(css).map((color, index) => ({ color, position: index === 0 ? start / 100 : 1 })),
    $description: `Linear, at ${angle} degrees`,
  };
}

/** A role mixed with `transparent`. An alias cannot change alpha, so this one holds the colour itself. */
export function fadedToken(css: string, colours: Record<string, string>): Token {
  const [, role = '', percent] = /--color-([\w-]+)\) (\d+)%/.exec(css) ?? [];
  return {
    $type: 'color',
    $value: { ...colourValue(colours[role] ?? ''), alpha: Number(percent) / 100 },
    $description: `color.${role} at ${percent}%`,
  };
}
