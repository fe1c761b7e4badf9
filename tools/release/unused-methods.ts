import type { Node } from 'estree';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { type Plugin, parseAst } from 'vite';

/** The language and the browser call these without naming them. */
const CALLED_UNSEEN = ['toString', 'valueOf', 'then', 'handleEvent', 'next', 'return', 'throw'];

/** Libraries mention it, but the game stores plain data only. */
const NEVER_CALLED = 'toJSON';

/** A method, with the names that it mentions itself. */
interface Method {
  name: string;
  start: number;
  end: number;
  mentions: Set<string>;
}

export interface Script {
  methods: Method[];
  /** Outside its methods. */
  mentions: Set<string>;
}

/** The name of a class's method, or of one that a constructor makes with `this.name = function`. */
function methodAt(node: Node): string | undefined {
  if (node.type === 'MethodDefinition')
    return node.kind === 'method' && !node.computed && node.key.type === 'Identifier' ? node.key.name : undefined;
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return undefined;
  const { left, right } = node.expression;
  const own = left.type === 'MemberExpression' && left.object.type === 'ThisExpression' && !left.computed;
  return own && right.type === 'FunctionExpression' ? mentionIn(left) : undefined;
}

/** A property that is read or destructured, or a string, which may be used as one. */
function mentionIn(node: Node): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const key = node.type === 'MemberExpression' ? node.property : node.type === 'Property' ? node.key : undefined;
  return key?.type === 'Identifier' ? key.name : undefined;
}

export function readScript(code: string): Script {
  const script: Script = { methods: [], mentions: new Set() };
  let within: { node: Node; method: Method } | undefined;
  walk(parseAst(code), {
    enter(node) {
      const defined = within ? undefined : methodAt(node);
      if (defined) {
        const { start, end } = node as Node & { start: number; end: number };
        within = { node, method: { name: defined, start, end, mentions: new Set() } };
        script.methods.push(within.method);
      }
      const name = mentionIn(node);
      if (name && name !== NEVER_CALLED) (within?.method ?? script).mentions.add(name);
    },
    leave(node) {
      if (node === within?.node) within = undefined;
    },
  });
  return script;
}

/** The names that are mentioned outside any method, or by a method that has such a name. */
export function liveNames(scripts: readonly Script[]): Set<string> {
  const live = new Set([...CALLED_UNSEEN, ...scripts.flatMap(({ mentions }) => [...mentions])]);
  const methods = scripts.flatMap((script) => script.methods);
  // A set's loop also visits what is added during it.
  for (const name of live)
    for (const method of methods) if (method.name === name) for (const mention of method.mentions) live.add(mention);
  return live;
}

export function withoutUnused(code: string, live: ReadonlySet<string>): string {
  const rest = new MagicString(code);
  for (const { name, start, end } of readScript(code).methods) if (!live.has(name)) rest.overwrite(start, end, ';');
  return rest.toString();
}

/**
 * Drops each class's methods whose names no script of the site mentions. A bundler keeps a class whole, and the game
 * calls few of the methods of three's. A method must therefore never be called by a name that is put together.
 */
export function dropUnusedMethods(): Plugin {
  let live: Set<string> | undefined;
  return {
    name: 'beaconhold:unused-methods',
    apply: 'build',
    renderStart() {
      live = undefined;
    },
    renderChunk(code, _chunk, _options, { chunks }) {
      const modules = Object.values(chunks).flatMap((chunk) => Object.values(chunk.modules));
      live ??= liveNames(modules.map((module) => readScript(module.code ?? '')));
      return { code: withoutUnused(code, live), map: null };
    },
  };
}
