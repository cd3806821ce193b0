// Reads the debug information in LLVM's textual IR.

/** One node, such as `!DILocation(line: 5, column: 16, scope: !38)`. */
export class MetadataNode {
  constructor(
    private readonly metadata: Metadata,
    readonly id: string,
    private readonly text: string,
  ) {}

  field(name: string): string | undefined {
    const [, quoted, plain] = new RegExp(`[( ]${name}: (?:"(.*?)"|([^,)]+))`).exec(this.text) ?? [];
    return quoted ?? plain;
  }

  number(name: string): number {
    return Number(this.field(name) ?? 0);
  }

  node(name: string): MetadataNode | undefined {
    return this.metadata.get(this.field(name));
  }

  /** Returns the items of the list that a field refers to. A void type is undefined. */
  list(name: string): (MetadataNode | undefined)[] {
    const items = this.node(name)?.text.match(/!\d+|null/g) ?? [];
    return items.map((id) => this.metadata.get(id));
  }

  hasFlag(flag: string): boolean {
    return this.text.includes(`DIFlag${flag}`);
  }

  get name(): string {
    return this.field('name') ?? '';
  }

  get file(): string | undefined {
    return this.node('file')?.field('filename');
  }
}

export class Metadata {
  readonly #texts = new Map<string, string>();

  constructor(text: string) {
    for (const line of text.split('\n')) {
      const equals = line.indexOf(' = ');
      this.#texts.set(line.slice(0, equals), line.slice(equals + 3));
    }
  }

  get(id: string | undefined): MetadataNode | undefined {
    const text = this.#texts.get(id ?? '');
    return id && text ? new MetadataNode(this, id, text) : undefined;
  }

  /** Returns the node that a line of code has as its `!dbg` attachment. */
  of(line: string): MetadataNode | undefined {
    return this.get(/!dbg (!\d+)/.exec(line)?.[1]);
  }
}
