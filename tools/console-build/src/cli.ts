import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundleInMemory, filesOf, WORKSPACE_ROOT, writeFolder } from '@pavilion/brand-build';
import { BASE, CONSOLE_FOLDER, policy, renderPage } from './page';

const ICON = 'assets/icon.svg';

const output = await bundleInMemory(CONSOLE_FOLDER, 'src/main.tsx', {
  base: BASE,
  build: { cssCodeSplit: false },
});

const entry = output.find((file) => file.type === 'chunk' && file.isEntry)?.fileName;
const styles = output.flatMap(({ fileName }) => (fileName.endsWith('.css') ? [BASE + fileName] : []));
const out = resolve(WORKSPACE_ROOT, process.env.PAVILION_DIST || 'dist', 'backoffice');
await writeFolder(
  out,
  new Map([
    ...filesOf(output),
    [ICON, readFileSync(join(CONSOLE_FOLDER, 'src', ICON))],
    ['index.html', renderPage(`${BASE}${entry}`, styles, BASE + ICON)],
    ['csp.txt', policy()],
  ]),
);
console.log(`Built the back office in ${(performance.now() / 1000).toFixed(1)} s: ${out}`);
