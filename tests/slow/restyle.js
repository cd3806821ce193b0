// The same program with other variable names and another layout.

import { execFileSync } from 'node:child_process';
import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { transform } from 'esbuild';
import MagicString from 'magic-string';
import { installPython } from '../../scripts/lib/programs.js';

/** Names that a search of the source text would stumble over. */
const MISLEADING = ['print_', 'if_', 'log', 'append_', 'raise_', 'size', 'count_', 'input_'];

const PYTHON = `
import ast, json, re, sys
tree = ast.parse(sys.stdin.read())
nodes = list(ast.walk(tree))
kept = {"self"} | {node.arg for node in nodes if isinstance(node, ast.keyword)}
found = {node.id for node in nodes if isinstance(getattr(node, "ctx", 0), ast.Store) and hasattr(node, "id")}
found |= {node.arg for node in nodes if isinstance(node, ast.arg)}
words = ${JSON.stringify(MISLEADING)}
names = {name: f"{words[at % len(words)]}{at}" for at, name in enumerate(sorted(found - kept))}
for node in nodes:
    for field in ("id", "arg"):
        if getattr(node, field, None) in names:
            setattr(node, field, names[getattr(node, field)])
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        node.names = [names.get(name, name) for name in node.names]
source = re.sub(r"(?m)^( *if )(.*):$", r"# if it is safe, print it\\n\\1(\\n\\2\\n):", ast.unparse(tree))
print(json.dumps({"names": names, "source": source}))
`;

async function restyledJavaScript(source) {
  const tree = parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
  const uses = [];
  const names = {};
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type !== 'Identifier') return;
    uses.push(node);
    const parent = ancestors.at(-2);
    const isVariable = parent.id === node && parent.type === 'VariableDeclarator';
    const holdsCode = /Function|Class/.test(parent.init?.type);
    const count = Object.keys(names).length;
    if ((isVariable && !holdsCode) || parent.params?.includes(node))
      names[node.name] ??= `${MISLEADING[count % MISLEADING.length]}${count}`;
  });
  const text = new MagicString(source);
  for (const { name, start, end } of uses)
    if (Object.hasOwn(names, name)) text.update(start, end, names[name]);
  // All on one line.
  return { names, source: (await transform(`${text}`, { minifyWhitespace: true })).code };
}

/** The new `source`, and the new `names` by the old ones. */
export function restyled(source, language) {
  if (language !== 'python') return restyledJavaScript(source);
  return JSON.parse(execFileSync(installPython(), ['-c', PYTHON], { input: source }));
}
