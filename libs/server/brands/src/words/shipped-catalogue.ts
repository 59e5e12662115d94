import { fileURLToPath } from 'node:url';
import { type Catalogue, readCatalogue } from './catalogue';

/** The server's build copies the web libraries' JSON files to `texts`, beside its bundle. */
const LIBS = import.meta.url.endsWith('.ts') ? '../../../../web' : 'texts';

let catalogue: Catalogue | undefined;

/** Read at its first use, which most servers never reach. */
export const shippedCatalogue = (): Catalogue =>
  (catalogue ??= readCatalogue(fileURLToPath(new URL(LIBS, import.meta.url))));
