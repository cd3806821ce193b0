// Collects a program's classes and their members, and resolves the names of types.

import { LIBRARY, OBJECT } from './library.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import {
  arrayOf,
  type ClassInfo,
  classType,
  isPrimitive,
  type Method,
  type Type,
  typeName,
  UNKNOWN,
  VOID,
} from './types.js';

const MARKER_INTERFACES = ['Comparable', 'Cloneable', 'Serializable'];
const UNSUPPORTED_DECLARATION = /^(interface|enum|record|annotation_type|module)_declaration$/;

const typeParametersOf = (node: SyntaxNode): string[] =>
  (node.optional('type_parameters')?.children ?? []).map((each) =>
    each.children.length > 1 ? unsupported(each, each.text) : each.text,
  );

/** The methods of `Object` and `Comparable` that a class can override. */
const OVERRIDABLE =
  /^(toString\(\)|hashCode\(\)|equals\(Object\)|compareTo\(|clone\(\)|finalize\(\))/;

function checkImport(node: SyntaxNode, path: string): void {
  const isMisspelling = ({ package: pack, name }: ClassInfo) =>
    [`${pack}.${name}`, `${pack}.*`].some(
      (it) => it !== path && it.toLowerCase() === path.toLowerCase(),
    );
  if (path.startsWith('java.utils.') || [...LIBRARY.values()].some(isMisspelling))
    reject(node, `cannot find symbol: ${path}`);
}

export const withDimensions = (type: Type, dimensions: SyntaxNode | undefined): Type =>
  (dimensions?.text.match(/\[/g) ?? []).reduce(arrayOf, type);

/** A class such as `{ int row, col; }`, whose objects are shown as one value. */
export function isPair({ fields }: ClassInfo): boolean {
  const own = fields.filter(({ isStatic }) => !isStatic);
  return own.length === 2 && own.every(({ type }) => type.name === 'int');
}

export class Classes {
  readonly all: ClassInfo[] = [];
  /** Such as `java.util.*`. */
  readonly imports: string[] = [];
  readonly staticImports: string[] = [];

  constructor(root: SyntaxNode) {
    for (const node of root.children) {
      if (node.type === 'import_declaration') {
        const path = node.children.map(({ text }) => text).join('.');
        checkImport(node, path);
        (/^import\s+static\b/.test(node.text) ? this.staticImports : this.imports).push(path);
      } else if (node.type === 'class_declaration') this.#declare(node);
      else if (UNSUPPORTED_DECLARATION.test(node.type)) unsupported(node, node.type.split('_')[0]);
      else if (node.type !== 'package_declaration') unsupported(node, 'code outside a class');
    }
    const [, second] = root.ofType('class_declaration').filter((it) => it.hasModifier('public'));
    if (second)
      reject(second, `class ${second.get('name').text} is public, so it needs a file of its own`);
    // LeetCode imports these for every solution.
    if (this.all.some(({ name }) => name === 'Solution') || !/\bmain\s*\(/.test(root.text))
      this.imports.push(
        ...['util', 'util.stream', 'util.function', 'io'].map((it) => `java.${it}.*`),
      );
    for (const info of this.all) this.#addMembers(info);
  }

  /** Returns the class that a simple name means, or undefined if we know none. */
  find(name: string, at: SyntaxNode): ClassInfo | undefined {
    const own = this.all.find((each) => each.name === name);
    const info = own ?? LIBRARY.get(name);
    if (own || !info || info.package === 'java.lang' || name === 'Entry') return info;
    const isImported = (path: string) =>
      [`${info.package}.*`, `${info.package}.${name}`].includes(path);
    // Another package may have a class of the same name.
    if (this.imports.some((path) => path.endsWith(`.${name}`) && !isImported(path)))
      return undefined;
    if (!this.imports.some(isImported) && this.imports.every((path) => path.startsWith('java')))
      reject(at, `cannot find symbol: class ${name} (import ${info.package}.${name})`);
    return this.imports.some(isImported) ? info : undefined;
  }

  /** An unknown class may be in the JDK or in another file, unless it is a misspelling. */
  refuse(name: string, at: SyntaxNode): never {
    const known = [...LIBRARY.keys(), ...this.all.map((each) => each.name), 'bool', 'int'];
    const isMisspelled = known.some((each) => each.toLowerCase() === name.toLowerCase());
    if (isMisspelled && !LIBRARY.has(name) && !this.imports.some((it) => it.endsWith(`.${name}`)))
      reject(at, `cannot find symbol: class ${name}`);
    unsupported(at, name);
  }

  resolve(node: SyntaxNode): Type {
    switch (node.type) {
      case 'array_type':
        return withDimensions(this.resolve(node.get('element')), node.get('dimensions'));
      case 'generic_type': {
        const args = (node.children[1] as SyntaxNode).children.map((each) => this.resolve(each));
        const wrong = args.find(isPrimitive);
        if (wrong) reject(node, `unexpected type: required a class, found ${wrong.name}`);
        return { ...this.resolve(node.first), args };
      }
      case 'wildcard': {
        const bound = node.children.at(-1);
        const type = bound && !node.text.includes('super') ? this.resolve(bound) : UNKNOWN;
        return { ...type, isApproximate: true };
      }
      case 'scoped_type_identifier': {
        const { text: name } = node.children.at(-1) as SyntaxNode;
        const info = LIBRARY.get(name);
        if (info && node.first.text === info.package) return classType(info);
        return /^[a-z]/.test(node.text) ? unsupported(node, node.text) : this.#named(name, node);
      }
      case 'identifier':
      case 'type_identifier':
        return this.#named(node.text, node);
      default:
        return /^(integral|floating_point|boolean|void)_type$/.test(node.type)
          ? { name: node.text, args: [] }
          : unsupported(node);
    }
  }

  /** Returns the name and the type of a parameter. */
  parameter(node: SyntaxNode): { name: SyntaxNode; type: Type } {
    if (node.type !== 'spread_parameter') {
      const type = withDimensions(this.resolve(node.get('type')), node.optional('dimensions'));
      return { name: node.get('name'), type };
    }
    const [type, declarator] = node.children.slice(-2) as [SyntaxNode, SyntaxNode];
    return { name: declarator.get('name'), type: arrayOf(this.resolve(type)) };
  }

  #named(name: string, node: SyntaxNode): Type {
    for (let outer = node.parent; outer; outer = outer.parent)
      if (typeParametersOf(outer).includes(name)) return { name, args: [], isVariable: true };
    return classType(this.find(name, node) ?? this.refuse(name, node));
  }

  #declare(node: SyntaxNode, outer?: ClassInfo): void {
    const name = node.get('name').text;
    if (node.optional('superclass')) unsupported(node, node.get('superclass').text);
    if (this.all.some((each) => each.name === name)) unsupported(node, `two classes named ${name}`);
    const info: ClassInfo = {
      name,
      key: `Class${this.all.length}`,
      typeParameters: typeParametersOf(node),
      supers: [],
      fields: [],
      methods: [],
      missing: [],
      node,
      outer,
      isInner: outer && !node.hasModifier('static'),
    };
    this.all.push(info);
    for (const member of node.get('body').children) {
      if (member.type === 'class_declaration') this.#declare(member, info);
      else if (UNSUPPORTED_DECLARATION.test(member.type))
        unsupported(member, member.type.split('_')[0]);
    }
  }

  #addMembers(owner: ClassInfo): void {
    const node = owner.node as SyntaxNode;
    for (const each of node.optional('interfaces')?.first.children ?? []) {
      const type = this.resolve(each);
      if (!MARKER_INTERFACES.includes(type.name)) unsupported(each, `implements ${each.text}`);
      if (type.name === 'Comparable') owner.supers.push(type);
    }
    owner.supers.push(OBJECT);
    for (const member of node.get('body').children) {
      if (member.type === 'field_declaration') this.#addFields(owner, member);
      else if (/^(method|constructor)_declaration$/.test(member.type))
        this.#addMethod(owner, member);
    }
    if (owner.methods.every(({ name }) => name !== 'new')) {
      const none = { parameters: [], isVariadic: false, returns: VOID, throws: [] };
      owner.methods.push({ name: 'new', owner, key: 'new', isStatic: false, ...none });
    }
  }

  #addFields(owner: ClassInfo, declaration: SyntaxNode): void {
    for (const node of declaration.all('declarator')) {
      const name = node.get('name').text;
      if (owner.fields.some((each) => each.name === name))
        reject(node, `variable ${name} is already defined in class ${owner.name}`);
      const [isFinal, value] = [declaration.hasModifier('final'), node.optional('value')];
      owner.fields.push({
        name,
        owner,
        node,
        key: `field_${name}`,
        type: withDimensions(this.resolve(declaration.get('type')), node.optional('dimensions')),
        isStatic: declaration.hasModifier('static'),
        isPrivate: declaration.hasModifier('private'),
        isFinal,
        isConstant: isFinal && !!value && !/\w\s*[([]|\{/.test(value.text.replace(/".*"/, '')),
      });
    }
  }

  #addMethod(owner: ClassInfo, node: SyntaxNode): void {
    const isConstructor = node.type === 'constructor_declaration';
    const name = isConstructor ? 'new' : node.get('name').text;
    if (isConstructor && node.get('name').text !== owner.name)
      reject(node, 'invalid method declaration; return type required');
    if (!node.optional('body')) unsupported(node, 'a method without a body');
    const list = node.get('parameters').children;
    const method: Method = {
      name,
      owner,
      node,
      key: `${name}_${owner.methods.length}`,
      isStatic: node.hasModifier('static'),
      isPrivate: node.hasModifier('private'),
      parameters: list.map((each) => this.parameter(each).type),
      isVariadic: list.at(-1)?.type === 'spread_parameter',
      returns: isConstructor
        ? VOID
        : withDimensions(this.resolve(node.get('type')), node.optional('dimensions')),
      throws: node.ofType('throws')[0]?.children.map((each) => this.resolve(each)) ?? [],
    };
    const signature = (each: Method) => `${each.name}(${each.parameters.map(typeName)})`;
    if (owner.methods.some((each) => signature(each) === signature(method)))
      reject(node, `method ${signature(method)} is already defined in class ${owner.name}`);
    const isOverride = OVERRIDABLE.test(signature(method));
    if (!isOverride && /@Override\b/.test(node.ofType('modifiers')[0]?.text ?? ''))
      reject(node, 'method does not override or implement a method from a supertype');
    if (isOverride && /^(toString|hashCode|equals)$/.test(name) && !node.hasModifier('public'))
      reject(node, `${signature(method)} overrides a public method, so it must be public`);
    owner.methods.push(method);
  }
}
