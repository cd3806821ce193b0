// Describes the element in a custom-elements manifest, which editors and catalogues read.
//
// The usual analyzer brings a second, older TypeScript and reads syntax alone, so it cannot follow
// the list of attributes or spell out their choices. The project's own compiler can.

import { join } from 'node:path';
import { API, ModifierFlags, SignatureKind, SymbolFlags, TypeFormatFlags } from 'typescript/sync';
import { fail, root } from './run.js';

/** @typedef {import('typescript/sync').Project} Project */
/** @typedef {import('typescript/sync').Checker} Checker */
/** @typedef {import('typescript/sync').Symbol} TsSymbol */

const MODULE = 'dist/element.js';
const SPELLED_OUT = TypeFormatFlags.InTypeAlias | TypeFormatFlags.NoTruncation;
const NOT_PUBLIC = ModifierFlags.Private | ModifierFlags.Protected;

export function manifest() {
  const api = new API({ cwd: root });
  try {
    const snapshot = api.createSnapshot({ openProjects: [join(root, 'www', 'tsconfig.json')] });
    const element = describeElement(snapshot.getProjects()[0] ?? fail('www/ did not load.'));
    const definition = {
      kind: 'custom-element-definition',
      name: element.tagName,
      declaration: { name: element.name, module: MODULE },
    };
    return {
      schemaVersion: '2.1.0',
      modules: [
        { kind: 'javascript-module', path: MODULE, declarations: [element], exports: [definition] },
      ],
    };
  } finally {
    api.close();
  }
}

/** @param {Project} project */
function describeElement(project) {
  const { checker } = project;
  const element = exported(project, 'element.ts', 'NQueensElement');
  /** @param {TsSymbol} symbol */
  const membersOf = (symbol) =>
    checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
  // Not the element's own, where `lang` is the DOM's.
  const properties = membersOf(exported(project, 'properties.ts', 'Properties'));
  const attributes = properties.map(({ name }) => name);
  const others = membersOf(element).filter(
    (member) => isOwnPublic(project, member) && !attributes.includes(member.name),
  );
  const members = [...properties, ...others].map((member) => describeMember(checker, member));
  const tags = element.getJsDocTags(checker);
  /** @param {string} tag */
  const tagged = (tag) => tags.filter(({ name }) => name === tag).map(({ text }) => readTag(text));

  return {
    kind: 'class',
    name: element.name,
    description: element.getDocumentationComment(checker),
    customElement: true,
    tagName: 'n-queens',
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: attributes.map((name) => {
      const field = members.find((member) => member.name === name);
      if (!field || !('type' in field)) fail(`The attribute ${name} has no property.`);
      return { name, description: field.description, type: field.type, fieldName: name };
    }),
    members: members.map((member) =>
      attributes.includes(member.name)
        ? { ...member, attribute: member.name, reflects: true }
        : member,
    ),
    events: tagged('fires').map((event) => ({ ...event, type: { text: 'Event' } })),
    slots: tagged('slot'),
    cssParts: tagged('csspart'),
    cssProperties: tagged('cssprop'),
  };
}

/**
 * @param {Project} project
 * @param {string} file
 * @param {string} name
 */
function exported({ checker, program }, file, name) {
  const source = program.getSourceFile(join(root, 'www', 'element', file));
  const module = source && checker.getSymbolAtLocation(source);
  const symbol = module && checker.getMemberInModuleExports(module, name);
  return symbol ?? fail(`www/element/${file} does not export ${name}.`);
}

/**
 * Leaves out what is inherited from Lit and the DOM, overridden or not.
 * @param {Project} project
 * @param {TsSymbol} member
 */
function isOwnPublic(project, member) {
  const [handle] = member.declarations;
  if (!handle || handle.path.includes('/node_modules/') || /[#@]/.test(member.name)) return false;
  const { modifierFlags = 0 } = /** @type {{ modifierFlags?: number }} */ (handle.resolve(project));
  if (member.name.endsWith('Callback')) return false;
  return (modifierFlags & (NOT_PUBLIC | ModifierFlags.Override)) === 0;
}

/**
 * @param {Checker} checker
 * @param {TsSymbol} member
 */
function describeMember(checker, member) {
  const about = {
    name: member.name,
    description: member.getDocumentationComment(checker) || undefined,
  };
  const type = checker.getTypeOfSymbol(member);
  if (!(member.flags & SymbolFlags.Method)) {
    const readonly = checker.isReadonlySymbol(member) || undefined;
    return { kind: 'field', ...about, type: { text: typeText(checker, type) }, readonly };
  }
  const [signature] = checker.getSignaturesOfType(type, SignatureKind.Call);
  return {
    kind: 'method',
    ...about,
    parameters: signature?.getParameters().map((parameter) => ({
      name: parameter.name,
      type: { text: typeText(checker, checker.getTypeOfSymbol(parameter)) },
    })),
    return: signature && { type: { text: typeText(checker, signature.getReturnType()) } },
  };
}

/**
 * @param {Checker} checker
 * @param {import('typescript/sync').Type} type
 */
function typeText(checker, type) {
  return checker.typeToString(type, undefined, SPELLED_OUT);
}

/** Reads `name - text`. The default slot has no name. */
export function readTag(tag = '') {
  const text = tag.replace(/\s+/g, ' ').trim();
  const [, name = '', description = ''] = text.match(/^(?:(?!- )(\S+) ?)?(?:- )?(.*)$/) ?? [];
  return { name, description };
}
