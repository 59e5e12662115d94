import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../tables.module.css';

interface FiguresTableProps {
  title: string;
  /** Keys of a heading's short and long texts. */
  columns: readonly string[];
  /** The column that matters most. */
  lead: string;
  rows: readonly { name: string; note?: string; isActive?: boolean; figures: readonly (string | number)[] }[];
}

/** Players down the side, and their figures across. */
export function FiguresTable({ title, columns, lead, rows }: FiguresTableProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <table className={styles.table} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {columns.map((column) => (
            <th key={column} scope="col" title={t(`centre.column.${column}.long`)}>
              <span aria-hidden>{t(`centre.column.${column}.short`)}</span>
              <span className="visually-hidden">{t(`centre.column.${column}.long`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, note, isActive, figures }) => (
          <tr key={name} data-active={isActive}>
            <th scope="row">
              <span>{name}</span> {note && <small>{note}</small>}
            </th>
            {figures.map((figure, index) => (
              <td key={index} data-lead={columns[index] === lead}>
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
