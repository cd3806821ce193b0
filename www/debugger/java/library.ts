// The classes of signatures.ts, as the type checker sees them.

import { SIGNATURES } from './signatures.js';
import { arrayOf, type ClassInfo, classType, type Type, VOID } from './types.js';

export const LIBRARY: Map<string, ClassInfo> = new Map();

export const libraryType = (name: string, ...args: Type[]): Type =>
  classType(LIBRARY.get(name) as ClassInfo, args);

/** Reads a list of types, such as `int, Map<K,V>[]`. */
function parseTypes(text: string, isApproximate = false): Type[] {
  const tokens = text.replaceAll('...', '[]').match(/[\w?]+|[<>]|\[\]/g) ?? [];
  const list = (isArgument: boolean): Type[] => {
    const types: Type[] = [];
    for (let name = tokens.shift(); name && name !== '>'; name = tokens.shift()) {
      const args = tokens[0] === '<' && tokens.shift() ? list(true) : [];
      let type: Type = { name, args, info: LIBRARY.get(name), isVariable: /^[A-Z]$/.test(name) };
      while (tokens[0] === '[]' && tokens.shift()) type = arrayOf(type);
      types.push({ ...type, isApproximate: isArgument && isApproximate });
    }
    return types;
  };
  return list(false);
}

const MEMBER = /^(static )?(?:(\S+) )?(\w+)(?:\((.*)\))?(!)?(?: throws (\w+))?(?: = (\w+))?$/;

function addMember(owner: ClassInfo, text: string): void {
  const [, isStatic, typeText = '', name = '', list, changes, throws = '', key = name] =
    MEMBER.exec(text) ?? [];
  const member = { name, owner, key, isStatic: !!isStatic };
  const [type = VOID] = parseTypes(typeText);
  if (list === undefined) owner.fields.push({ ...member, type, isFinal: true, isConstant: true });
  else
    owner.methods.push({
      ...member,
      // The JDK declares such parameters with wildcards.
      parameters: parseTypes(list, true),
      isVariadic: list.endsWith('...'),
      returns: type,
      throws: parseTypes(throws),
      changes: !!changes,
    });
}

const classes = SIGNATURES.trim()
  .split(/\n+(?=\S)(?=@?[a-z.]+ \w+(?:<.*?>)?:)/)
  .map((text) => {
    const [header = '', ...lines] = text.split('\n').map((line) => line.trim());
    const [, at, pack, name = '', parameters, supers = ''] =
      /^(@)?(\S+) (\w+)(?:<(.*?)>)?:(.*)/.exec(header) ?? [];
    const info: ClassInfo = {
      name,
      key: `$.classes.${name}`,
      package: `java.${pack}`,
      typeParameters: parameters?.split(',') ?? [],
      supers: [],
      fields: [],
      methods: [],
      isFunctional: !!at,
    };
    LIBRARY.set(name, info);
    return { info, supers, lines };
  });

for (const { info, supers, lines } of classes) {
  info.supers = parseTypes(supers);
  for (const line of lines) {
    if (line.startsWith('missing:'))
      info.missing = [...(info.missing ?? []), ...line.split(' ').slice(1)];
    else
      for (const member of line.split(';').filter((it) => it.trim()))
        addMember(info, member.trim());
  }
}

export const OBJECT: Type = libraryType('Object');
export const STRING: Type = libraryType('String');
