/** The part of fontkit that is used here. It ships no types. */
declare module 'fontkit' {
  interface Font {
    readonly familyName: string | null;
    getName(key: string, language: string): string | null;
    glyphForCodePoint(codePoint: number): { id: number; path: { commands: unknown[] } };
  }
  export function create(bytes: Buffer): Font;
}
