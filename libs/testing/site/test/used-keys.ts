import ts from 'typescript';

export interface KeyUses {
  /** Asked of `t` or `<Trans>`, and so bound to exist. */
  asked: RegExp[];
  /** Any text in the source that could be a key. */
  mentioned: RegExp[];
}

const escape = (text: string) => text.replace(/[^\w]/g, '\\$&');

/** A template's gaps match anything. One that is all gaps and dots says nothing, and is left out. */
function patternOf(node: ts.Node): RegExp[] {
  let parts: string[];
  if (ts.isStringLiteralLike(node)) parts = [node.text];
  else if (ts.isTemplateExpression(node))
    parts = [node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text);
  else return [];
  parts[0] = parts[0]!.replace(/^[\w-]+:/, '');
  return /[a-z]{2}/i.test(parts.join('')) ? [new RegExp(`^${parts.map(escape).join('.+')}(\\..+)?$`)] : [];
}

const choicesOf = (node: ts.Node): ts.Node[] =>
  ts.isConditionalExpression(node) ? [...choicesOf(node.whenTrue), ...choicesOf(node.whenFalse)] : [node];

export function keyUsesIn(sources: { name: string; text: string }[]): KeyUses {
  const uses: KeyUses = { asked: [], mentioned: [] };
  function visit(node: ts.Node): void {
    // Only a key that is asked for may stand for all those beneath it, as a list does.
    uses.mentioned.push(...patternOf(node).map(({ source }) => new RegExp(source.replace('(\\..+)?$', '$'))));
    if (ts.isCallExpression(node) && /(^|\.)t$/.test(node.expression.getText()) && node.arguments[0]) {
      uses.asked.push(...choicesOf(node.arguments[0]).flatMap(patternOf));
    }
    if (ts.isJsxAttribute(node) && node.name.getText() === 'i18nKey' && node.initializer) {
      uses.asked.push(...patternOf(node.initializer));
    }
    node.forEachChild(visit);
  }
  for (const { name, text } of sources) visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return uses;
}

export const missingKeys = (keys: string[], { asked }: KeyUses) =>
  asked.filter((pattern) => !keys.some((key) => pattern.test(key))).map(({ source }) => source);

export const unusedKeys = (keys: string[], { asked, mentioned }: KeyUses) =>
  keys.filter((key) => ![...asked, ...mentioned].some((pattern) => pattern.test(key)));
