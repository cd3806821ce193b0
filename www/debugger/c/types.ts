// The types of a program's variables, from its debug information. Sizes are in bytes.

import type { MetadataNode } from './metadata.js';

export interface Field {
  name: string;
  offset: number;
  type: Type;
}

export type Type = { id: string; size: number } & (
  | { kind: 'integer' | 'unsigned' | 'float' | 'bool' | 'char' | 'other' }
  | { kind: 'pointer' | 'reference'; target: () => Type }
  /** The length of a variable-length array is the id of a variable, or -1 if there is none. */
  | { kind: 'array'; item: Type; length: number | string }
  | { kind: 'struct'; name: string; fields: Field[] }
  /** A class of the standard library. `length` is its number argument, as in `bitset<30>`. */
  | { kind: 'library'; name: string; arguments: Type[]; length: number }
);

export type TypeOf<Kind extends Type['kind']> = Type & { kind: Kind };

export const VOID: Type = { id: 'void', kind: 'other', size: 0 };

const ENCODINGS: Record<string, 'integer' | 'unsigned' | 'float' | 'bool' | 'char'> = {
  DW_ATE_signed: 'integer',
  DW_ATE_unsigned: 'unsigned',
  DW_ATE_float: 'float',
  DW_ATE_boolean: 'bool',
  DW_ATE_signed_char: 'char',
  DW_ATE_unsigned_char: 'char',
};

export const isScalar = ({ kind }: Type): boolean =>
  Object.values<string>(ENCODINGS).includes(kind);

/** A struct such as `{ int row, col; }`, which is shown as one value. */
export const isPair = (type: Type): boolean =>
  type.kind === 'struct' &&
  type.fields.length === 2 &&
  type.fields.every((field) => isScalar(field.type));

export const arrayOf = (item: Type, length: number | string): Type => ({
  id: `${item.id}[${length}]`,
  kind: 'array',
  item,
  length,
  size: typeof length === 'number' ? item.size * Math.max(length, 0) : 0,
});

export function alignmentOf(type: Type): number {
  if (type.kind === 'array') return alignmentOf(type.item);
  if (type.kind === 'struct') return Math.max(1, ...type.fields.map((it) => alignmentOf(it.type)));
  return type.kind === 'library' ? 4 : Math.max(type.size, 1);
}

export class Types {
  readonly #known = new Map<string, Type>();

  of(node: MetadataNode | undefined): Type {
    if (!node) return VOID;
    if (!this.#known.has(node.id)) this.#known.set(node.id, this.#read(node));
    return this.#known.get(node.id) as Type;
  }

  #read(node: MetadataNode): Type {
    const common = { id: node.id, size: node.number('size') / 8 };
    const target = () => this.of(node.node('baseType'));
    switch (node.field('tag')?.replace(/DW_TAG_|_type/g, '')) {
      case undefined:
        return { ...common, kind: ENCODINGS[node.field('encoding') ?? ''] ?? 'other' };
      case 'pointer':
        return { ...common, kind: 'pointer', target };
      case 'reference':
      case 'rvalue_reference':
        return { ...common, kind: 'reference', target };
      case 'array':
        return node.list('elements').reduceRight((item, range) => {
          const count = range?.field('count') ?? '-1';
          return arrayOf(item, count.startsWith('!') ? count : Number(count));
        }, target());
      case 'structure':
      case 'class':
        return this.#class(node, common);
      case 'union':
        return { ...common, kind: 'other' };
      default:
        return target();
    }
  }

  #class(node: MetadataNode, common: { id: string; size: number }): Type {
    const name = node.name.replace(/<.*/, '');
    if (node.file?.startsWith('/') && name !== 'pair') {
      const parameters = node.list('templateParams');
      const length = Number(parameters.at(-1)?.field('value')?.split(' ')[1] ?? 0);
      const types = parameters.map((each) => this.of(each?.node('type')));
      return { ...common, kind: 'library', name, arguments: types, length };
    }
    // The variables that a lambda captures are shown where they are declared.
    if (!name && node.field('tag') === 'DW_TAG_class_type') return { ...common, kind: 'other' };
    const fields = node.list('elements').flatMap((member): Field[] => {
      const tag = member?.field('tag');
      if (
        !member ||
        !tag ||
        ['StaticMember', 'Artificial', 'BitField'].some(member.hasFlag, member)
      )
        return [];
      const [type, offset] = [this.of(member.node('baseType')), member.number('offset') / 8];
      if (tag === 'DW_TAG_member') return [{ name: member.name, offset, type }];
      const inherited = tag === 'DW_TAG_inheritance' && type.kind === 'struct' ? type.fields : [];
      return inherited.map((field) => ({ ...field, offset: offset + field.offset }));
    });
    return { ...common, kind: 'struct', name, fields };
  }
}
