// Translates a Java program to JavaScript that calls the recorder.
//
// In the code, `$` is runtime/index.ts, `$h` is the recorder, and `$t` holds the ids of `texts`.

import type { Outline } from '../protocol.js';
import { Classes, isPair } from './classes.js';
import { converted, defaultOf } from './conversions.js';
import { expression } from './expressions.js';
import { checkFlow } from './flow.js';
import { callables, emptyConstructor, entryName, mainOf, outlineOf } from './outline.js';
import { type Local, Scope, type Translator } from './scope.js';
import { statement } from './statements.js';
import { checkSyntax, reject, type SyntaxNode } from './syntax.js';
import type { ClassInfo, Field, Method } from './types.js';
import { storeField } from './variables.js';

export interface Translation {
  /** The body of a function of `$`, `$h` and `$t`, which returns the `EntryPoint`s by name. */
  code: string;
  texts: string[];
  outline: Outline;
}

export interface EntryPoint {
  /** Runs the class's static initializers. */
  initialize(): void;
  call(argument: unknown): unknown;
}

function body(scope: Scope, name: string, declaration: SyntaxNode, parameters: Local[]): string {
  const frame = `$frame${scope.level}`;
  const inner = scope.nested({ frame });
  const block = declaration.get('body');
  const start = parameters.map(({ name, key, type }) => inner.recorded(name, { code: key, type }));
  const isFirstConstructor =
    declaration.type === 'constructor_declaration' &&
    block.children[0]?.optional('constructor')?.type !== 'this';
  const code = statement(inner, block);
  checkFlow(block, (scope.returns?.type?.name ?? 'void') !== 'void');
  return `const ${frame}=$h.call(${scope.translator.textId(name)},${declaration.site},${declaration.end});
    try{${start};${isFirstConstructor ? 'this.initialize();' : ''}${code}}
    catch($error){throw $h.threw($error)}finally{$h.leave(${frame})}`;
}

function methodCode(translator: Translator, method: Method): string {
  const { name, key, owner, node, isStatic, returns, throws } = method;
  if (!node) return `${key}(){this.initialize();return this}`;
  const traits = { isStatic, returns: { type: returns, given: [] }, handled: throws };
  const scope = new Scope(translator, owner).nested(traits);
  const parameters = node.get('parameters').children.map((each) => {
    const { name, type } = translator.classes.parameter(each);
    return scope.declare(name, type, { isFinal: each.hasModifier('final') });
  });
  const code = body(scope, name === 'new' ? owner.name : name, node, parameters);
  const head = `${isStatic ? 'static ' : ''}${key}(${parameters.map((each) => each.key)})`;
  return name === 'new' ? `${head}{(()=>{${code}})();return this}` : `${head}{${code}}`;
}

/** Returns the code that runs a class's or an object's initializers, in their order. */
function initializers(translator: Translator, info: ClassInfo, isStatic: boolean): string {
  const scope = new Scope(translator, info).nested({ isStatic });
  const object = isStatic ? info.key : 'this';
  const fieldCode = (field: Field) => {
    const node = field.node as SyntaxNode;
    const value = node.optional('value');
    const code = value
      ? converted(scope.value(value, field.type), field.type, node)
      : `${object}.${field.key}`;
    return `${value ? `$h.line(${node.site});` : ''}${storeField(scope, field, object, code)};`;
  };
  const members = (info.node as SyntaxNode).get('body').children.flatMap((member) => {
    if (member.type === (isStatic ? 'static_initializer' : 'block'))
      return statement(scope, isStatic ? member.first : member);
    const own = info.fields.filter((it) => it.node?.parent === member && it.isStatic === isStatic);
    return own.map(fieldCode);
  });
  return members.join('\n');
}

/** Lets the library call the methods that a class overrides. */
function bridges({ methods }: ClassInfo): string[] {
  return methods.flatMap(({ name, key, parameters, isStatic }) => {
    const signature = `${name}(${parameters.map((type) => (name === 'compareTo' ? '' : type.name))})`;
    if (isStatic) return [];
    if (signature === 'toString()') return `toString(){return \`\${this.${key}()}\`}`;
    const isOverride = ['hashCode()', 'equals(Object)', 'compareTo()'].includes(signature);
    return isOverride ? `${name}(other){return this.${key}(other)}` : [];
  });
}

/** Checks that each constructor assigns each final field that has no initializer. */
function checkFinalFields({ fields, methods, node }: ClassInfo): void {
  if (node?.get('body').ofType('block').length) return;
  const blank = fields.filter((it) => it.isFinal && !it.isStatic && !it.node?.optional('value'));
  for (const { name, node: declarator } of blank) {
    const assigns = (each: SyntaxNode) =>
      each.role === 'constructor' ||
      each.type === 'throw_statement' ||
      (each.role === 'left' && each.text.split('.').at(-1) === name);
    const lacking = methods.find(
      (it) => it.name === 'new' && ![...(it.node?.descendants() ?? [])].some(assigns),
    );
    if (lacking)
      reject(
        lacking.node ?? (declarator as SyntaxNode),
        `variable ${name} might not have been initialized`,
      );
  }
}

function classCode(translator: Translator, info: ClassInfo): string {
  const { key, name, fields, methods } = info;
  checkFinalFields(info);
  const declarations = fields.map(
    (field) => `${field.isStatic ? 'static ' : ''}${field.key}=${defaultOf(field.type)};`,
  );
  const pair = fields.filter(({ isStatic }) => !isStatic).map((field) => `this.${field.key}`);
  return `class ${key} extends $.Instance{
    className='${name}';${declarations.join('')}
    ${isPair(info) ? `containerKind='tuple';contents(){return [${pair}]}` : ''}
    static initialized(){if(!this.isReady){this.isReady=true;${initializers(translator, info, true)}}return this}
    initialize(){${initializers(translator, info, false)}}
    ${[...methods.map((method) => methodCode(translator, method)), ...bridges(info)].join('\n')}}`;
}

function entryCode(name: string, method: Method): string {
  const { owner, key, isStatic } = method;
  const object = isStatic ? owner.key : `new ${owner.key}().${emptyConstructor(method)?.key}()`;
  return `'${name}':{initialize:()=>${owner.key}.initialized(),call:(it)=>${object}.${key}(it)}`;
}

/** Throws a `CompileError` or `Unsupported`. `main` is the entry point with an empty name. */
export function translate(root: SyntaxNode): Translation {
  checkSyntax(root);
  const classes = new Classes(root);
  const texts: string[] = [];
  const textId = (text: string) => `$t[${texts.push(text) - 1}]`;
  const translator: Translator = { classes, textId, expression, statement, body };
  const main = mainOf(classes);
  const entries = [
    ...(main ? [entryCode('', main)] : []),
    ...callables(classes).map((method) => entryCode(entryName(method), method)),
  ];
  const code = `${classes.all.map((info) => classCode(translator, info)).join('\n')}\nreturn {${entries}};`;
  return { code, texts, outline: outlineOf(root, classes) };
}
