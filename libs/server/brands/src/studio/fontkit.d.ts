/** The part of fontkit that is used here. It ships no types. */
declare module 'fontkit' {
  export interface Font {
    readonly variationAxes: { wght?: { max: number } };
    readonly 'OS/2'?: { usWeightClass: number };
    layout(text: string, features: Record<string, boolean>): { positions: { xAdvance: number }[] };
    readonly familyName: string | null;
    getName(key: string, language: string): string | null;
    glyphForCodePoint(codePoint: number): { id: number; path: { commands: unknown[] } };
  }
  export function create(bytes: Buffer): Font;
}
