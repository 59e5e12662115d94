import ts from 'typescript';

/** What came later may not reach into another library's tables, except by a foreign key. */
const LAST_RELEASED_MIGRATION = 371;

const READING_CALL = /^(selectFrom|from|using|table|\w*Join(Lateral)?)$/;
const WRITING_CALL = /^(insertInto|updateTable|deleteFrom|mergeInto|insertAll)$/;
const STATEMENT =
  /\b(select\b.*\bfrom|insert into|update\b.*\bset|delete from|truncate|(alter|drop) table)\b/is;
/** A name where SQL takes a table, with the others that follow it after commas. */
const TABLE_IN_SQL =
  /\b(delete from|from|join|using|into|update|truncate|table|index on)\s+(?:only\s+|lateral\s+)?"?(\w+|\$)"?((?:(?:\s+as)?(?:\s+\w+)?\s*,\s*\w+)*)/gi;

interface Mention {
  name: string;
  writes: boolean;
}

export interface Source {
  /** The keys of its `Tables` type. */
  declared: string[];
  created: string[];
  /** Every name that stands where a table may. Not all of them are tables. */
  mentions: Mention[];
}

function mentionsInSql(text: string): Mention[] {
  return [...text.matchAll(TABLE_IN_SQL)].flatMap(([, word, name, rest]) => [
    { name: name!, writes: !/^(from|join|using)$/i.test(word!) },
    ...[...rest!.matchAll(/,\s*(\w+)/g)].map(([, other]) => ({ name: other!, writes: false })),
  ]);
}

const textOf = (node: ts.StringLiteralLike | ts.TemplateExpression) =>
  ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('$')
    : node.text;

/** The function whose first argument this is, alone or in a list. */
function calleeOf(node: ts.Node): string {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return calleeOf(parent);
  if (!ts.isCallExpression(parent) || parent.arguments[0] !== node) return '';
  return (
    ts.isPropertyAccessExpression(parent.expression) ? parent.expression.name : parent.expression
  ).getText();
}

function mentionsIn(node: ts.StringLiteralLike | ts.TemplateExpression): Mention[] {
  const [text, callee] = [textOf(node), calleeOf(node)];
  const writes = WRITING_CALL.test(callee);
  if (writes || READING_CALL.test(callee)) return [{ name: text.split(' ')[0]!, writes }];
  if (ts.isTaggedTemplateExpression(node.parent) || callee === 'raw' || STATEMENT.test(text))
    return mentionsInSql(text);
  // A name that waits in a constant. A plain word, such as `staff`, could be anything.
  return /^[a-z]+(_[a-z]+)+$/.test(text) ? [{ name: text, writes }] : [];
}

const isReleasedMigration = (node: ts.Node) =>
  ts.isObjectLiteralExpression(node) &&
  node.properties.some(({ name }) => name?.getText() === 'sql') &&
  node.properties.some(
    (property) => Number(/^order: (\d+)$/.exec(property.getText())?.[1]) <= LAST_RELEASED_MIGRATION,
  );

export function readSource(text: string): Source {
  const created = [...text.matchAll(/create (?:unlogged )?table (?:if not exists )?(\w+)/g)].map(
    ([, name]) => name!,
  );
  const source: Source = { declared: [], created, mentions: [] };
  function visit(node: ts.Node) {
    if (isReleasedMigration(node)) return;
    if (ts.isTypeAliasDeclaration(node) && node.name.text === 'Tables' && ts.isTypeLiteralNode(node.type))
      source.declared.push(...node.type.members.map(({ name }) => name!.getText()));
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      source.mentions.push(...mentionsIn(node));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest, true));
  return source;
}
