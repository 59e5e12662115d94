import { writeFileSync } from 'node:fs';
import { fileOf, PAGES, render } from './pages';
import { readSources } from './sources';

const sources = readSources();
for (const page of PAGES) writeFileSync(fileOf(page), await render(page, sources));
