/** Long enough for any browser to have started the download. */
const SAVE_GRACE_MS = 60_000;

export function saveFile(file: File): void {
  // Untyped, because an object URL has our origin and the browser must not open what is in it.
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_GRACE_MS);
}
