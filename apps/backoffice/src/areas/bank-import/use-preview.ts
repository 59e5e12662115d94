import type { BankImport, BankLayout } from '@pavilion/contract/cashier';
import { useRef, useState } from 'react';
import { usePost } from '../../kit';

/** What staff say about a file. */
export interface Choices {
  sheet?: number;
  headerLine?: number;
  layout?: BankLayout;
}

export type ReadAgain = (choices: Choices) => Promise<void>;

interface Previewing {
  preview: { number: number; file: File; result: BankImport } | undefined;
  read: (file: File, choices?: Choices) => Promise<void>;
  forget: () => void;
}

/** The server keeps nothing of a file, so each reading sends it again. Only the latest one is shown. */
export function usePreview(brandId: string | undefined): Previewing {
  const send = usePost('/admin/bank-import');
  const [preview, setPreview] = useState<Previewing['preview']>();
  const latest = useRef(0);
  return {
    preview,
    async read(file, { layout, ...places } = {}) {
      const number = (latest.current += 1);
      const result = await send({ body: { ...places, brandId, layout: JSON.stringify(layout), file } });
      if (number === latest.current) setPreview({ number, file, result });
    },
    forget() {
      latest.current += 1;
      setPreview(undefined);
    },
  };
}
