// Each takes and gives SQL. Indexes are built on them, so a change to one needs a migration.
const ACCENTED =
  'ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüýÿĀāĂăĄąĆćĈĉĊċČčĎďĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭĮįİĴĵĶķĹĺĻļĽľŃńŅņŇňŌōŎŏŐőŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžØøŁłĐđıȘșȚț';
const PLAIN =
  'aaaaaaceeeeiiiinooooouuuuyaaaaaaceeeeiiiinooooouuuuyyaaaaaaccccccccddeeeeeeeeeegggggggghhiiiiiiiiijjkkllllllnnnnnnoooooorrrrrrssssssssttttuuuuuuuuuuuuwwyyyzzzzzzoollddisstt';

export const withoutAccents = (text: string): string => `translate(${text}, '${ACCENTED}', '${PLAIN}')`;

/** The words of some columns of text, whatever their case, accents and punctuation. */
export function wordsIn(...columns: string[]): string {
  const text = columns.map((column) => `coalesce(${column}, '')`).join(` || ' ' || `);
  return `to_tsvector('simple', translate(${withoutAccents(text)}, '@._-+/:<>&', '          '))`;
}

/** A reference without its case, spaces, dashes and leading zeros. */
export const plainReference = (text: string): string =>
  `regexp_replace(regexp_replace(upper(${text}), '[^A-Z0-9]', '', 'g'), '^(0X)?0*', '')`;
