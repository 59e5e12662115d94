import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from './find-changes';
import { picturesOf } from './pictures';

interface Findings {
  /** What was compared with what, and in which brand and theme. */
  subject: string;
  changes: readonly Change[];
  total: number;
}

const KINDS = ['changed', 'added', 'removed'] as const;

const kindOf = ({ before, after }: Change): (typeof KINDS)[number] =>
  before ? (after ? 'changed' : 'removed') : 'added';
const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const nameOf = ({ entry }: Change): string => escaped(`${entry.title}: ${entry.name}`);

function summaryOf({ changes, total }: Findings): string {
  const stories = `${total} ${total === 1 ? 'story' : 'stories'}`;
  if (changes.length === 0) return `Nothing changed in ${stories}.`;
  const counts = KINDS.map((kind) => `${changes.filter((change) => kindOf(change) === kind).length} ${kind}`);
  return `${counts.join(', ')}, of ${stories}.`;
}

async function sectionOf(change: Change, folder: string): Promise<string> {
  const id = encodeURIComponent(change.entry.id);
  const { files, changedPixels } = await picturesOf(change);
  const figures = Object.entries(files).map(async ([side, picture]) => {
    await picture.toFile(join(folder, `${change.entry.id}.${side}.png`));
    const image = `<img src="${id}.${side}.png" alt="${nameOf(change)}, ${side}" loading="lazy">`;
    return `<figure><figcaption>${side}</figcaption><a href="${id}.${side}.png">${image}</a></figure>`;
  });
  const notes = [
    files.difference
      ? `Changed pixels: ${changedPixels.toLocaleString('en')}.`
      : `This story was ${kindOf(change)}.`,
    ...(['before', 'after'] as const).flatMap(
      (side) => change[side]?.faults.map((fault) => `Fault ${side}: ${fault}`) ?? [],
    ),
  ];
  return `<section id="${id}"><h2>${nameOf(change)}</h2><p>${notes.map(escaped).join('<br>')}</p>
<div class="pictures">${(await Promise.all(figures)).join('')}</div></section>`;
}

/** Replaces the folder with a page and its pictures, and returns the findings in one line. */
export async function writeChangesPage(folder: string, findings: Findings): Promise<string> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(import.meta.dirname, 'page.css'), join(folder, 'page.css'));
  const changes = KINDS.flatMap((kind) => findings.changes.filter((change) => kindOf(change) === kind));
  const links = changes.map(
    (change) =>
      `<li><a href="#${encodeURIComponent(change.entry.id)}">${nameOf(change)}</a> ${kindOf(change)}</li>`,
  );
  const sections: string[] = [];
  for (const change of changes) sections.push(await sectionOf(change, folder));
  const summary = summaryOf(findings);
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>What changed</title><link rel="stylesheet" href="page.css">
<main><h1>What changed</h1><p>${escaped(findings.subject)}</p><p><b>${summary}</b></p>
<nav><ul>${links.join('\n')}</ul></nav>
${sections.join('\n')}</main></html>`,
  );
  return summary;
}
