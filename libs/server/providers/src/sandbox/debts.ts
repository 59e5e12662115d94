import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jsonOf } from '@pavilion/outbound';
import { z } from 'zod';

const debtSchema = z.object({ path: z.string(), body: z.looseObject({ round: z.uuid() }) });

/** The wallet call that would end a round: its rollback until it is drawn, and then its win. */
export type Debt = z.infer<typeof debtSchema>;

export interface Debts {
  keep(debt: Debt): Promise<void>;
  clear(round: string): Promise<void>;
  all(): Promise<Debt[]>;
}

/** A file for each unfinished round, so that the next start can finish it. Without a folder nothing is kept. */
export function debtsIn(folder: string | undefined): Debts {
  if (!folder) return { keep: async () => undefined, clear: async () => undefined, all: async () => [] };
  const fileOf = (round: string): string => join(folder, `${round}.json`);
  return {
    async keep(debt) {
      const file = fileOf(debt.body.round);
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.new`, JSON.stringify(debt));
      await rename(`${file}.new`, file);
    },
    clear: (round) => rm(fileOf(round), { force: true }),
    async all() {
      const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
      const texts = await Promise.all(names.map((name) => readFile(join(folder, name))));
      return texts.flatMap((text) => debtSchema.safeParse(jsonOf(text)).data ?? []);
    },
  };
}
