// Finds what the modules use that the oldest browsers lack. The type checker says what each name refers to.

import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { API, isClassOrInterfaceType, isUnionType, ModuleDetectionKind } from "typescript/sync";
import { isHarmless } from "./harmless.js";
import { data, lack, under } from "./support.js";

/** @import {Node} from "typescript/ast" */
/** @import {Checker, Type} from "typescript/sync" */
/** @import {Feature, Finding} from "./support.js" */

const SYNTAX_YEAR = 2023; // The oldest browsers read all of this edition, and little of the next.
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  types: [],
  moduleDetection: ModuleDetectionKind.Force,
};
const MARK = /\/\/ Newer API: \S/; // It covers the statement below it.

const { builtins } = data.javascript;
const FAMILIES = [data.api, builtins, builtins.Intl];
// The types that the data knows by another name.
const RENAMED = [
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray"],
  [/^Readonly|Constructor$/g, ""],
  [/^IteratorObject$/, "Iterator"],
  [/^Console$/, "console"],
];

// The checker is another process, so each question to it is slow.
const knownInterfaces = new WeakMap();
const MEMBER_NAMES = new Set(FAMILIES.flatMap(Object.values).flatMap(Object.keys));

/** @param {string[]} paths @param {"dom" | "webworker"} scope @returns {Map<string, Finding[]>} by path */
export function checkScripts(paths, scope) {
  const compilerOptions = { ...OPTIONS, lib: ["lib.esnext.d.ts", `lib.${scope}.d.ts`] };
  const api = new API();
  try {
    const snapshot = api.createSnapshot({ createPrograms: [{ rootFiles: paths, compilerOptions }] });
    const [{ program, checker }] = snapshot.getProjects();
    return new Map(paths.map((path) => [path, checkModule(program.getSourceFile(path), checker)]));
  } finally {
    api.close();
  }
}

/** @param {import("typescript/ast").SourceFile} file @param {Checker} checker @returns {Finding[]} */
function checkModule(file, checker) {
  try {
    parse(file.text, { ecmaVersion: SYNTAX_YEAR, sourceType: "module" });
  } catch (error) {
    return [{ line: error.loc.line, message: `this syntax is not in ES${SYNTAX_YEAR}: ${error.message}` }];
  }
  const findings = [];
  file.forEachChild(function visit(node) {
    if (MARK.test(file.text.slice(node.pos, node.getStart()))) return;
    for (const message of lacksOf(node, checker).filter(Boolean)) {
      const line = file.getLineAndCharacterOfPosition((node.name ?? node).getStart()).line + 1;
      findings.push({ line, message });
    }
    node.forEachChild(visit);
  });
  return findings;
}

/** @param {Node} node @param {Checker} checker */
function lacksOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier:
    case SyntaxKind.PropertyAccessExpression:
      return featuresOf(node, checker).map((feature) => lack(node.getText(), feature));
    case SyntaxKind.BindingElement:
      return lacksOfMembers(node.parent, [(node.propertyName ?? node.name)?.text], checker);
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return lacksOfArguments(node.expression, node.arguments ?? [], checker);
  }
  return [];
}

/** Options, events, and the two ways in which the client names a property or an attribute by a key.
 * @param {Node} callee @param {readonly Node[]} values @param {Checker} checker */
function lacksOfArguments(callee, values, checker) {
  const [first] = values;
  const entries = values.flatMap((value) => value.properties ?? []);
  const keys = entries.map((entry) => entry.name?.text).filter((key) => !isHarmless(key));
  const name = callee.getText();
  if (name === "Object.assign") return lacksOfMembers(first, keys, checker);
  if (name === "h") return lacksOfElement(first.text?.split(".")[0], keys);
  if (name.endsWith("addEventListener")) {
    const event = `${first.text}_event`;
    return callee.expression
      ? lacksOfMembers(callee.expression, [event], checker)
      : [lack(event, under(data.api.Window, event))];
  }
  if (!keys.length) return [];
  // The data has a constructor under its class's own name.
  const ownName = (callee.name ?? callee).text;
  const called = featuresOf(callee, checker).map((feature) => under(feature, ownName) ?? feature);
  return called.flatMap((feature) => keys.map((key) => lack(`${name}({${key}})`, optionOf(feature, key))));
}

/** @param {Node} owner @param {string[]} names @param {Checker} checker */
function lacksOfMembers(owner, names, checker) {
  return names.flatMap((name) => membersOf(owner, name, checker).map((feature) => lack(name, feature)));
}

/** @param {string} tag @param {string[]} attributes */
function lacksOfElement(tag, attributes) {
  const element = under(data.html.elements, tag);
  return [
    lack(`<${tag}>`, element),
    ...attributes.map((name) => lack(name, under(element, name) ?? under(data.html.global_attributes, name))),
  ];
}

/** @param {Feature} feature @param {string} key */
function optionOf(feature, key) {
  const groups = [feature, under(feature, "options_parameter")];
  const names = [`options_${key}_parameter`, `${key}_option`];
  return groups.flatMap((group) => names.map((name) => under(group, name))).find(Boolean);
}

/** What a name, or `owner.name`, is in the data. @param {Node} node @param {Checker} checker */
function featuresOf(node, checker) {
  if (node.kind === SyntaxKind.PropertyAccessExpression)
    return membersOf(node.expression, node.name.text, checker);
  const feature = node.kind === SyntaxKind.Identifier && node.parent.name !== node && globalNamed(node.text);
  return feature && !isOurs(checker.getSymbolAtLocation(node)) ? [feature] : [];
}

/** @param {import("typescript/sync").Symbol | undefined} symbol */
function isOurs(symbol) {
  return symbol?.declarations.some(({ path }) => path.endsWith(".js"));
}

/** @param {string} name */
function globalNamed(name) {
  return [data.api, data.api.Window, builtins].map((family) => under(family, name)).find(Boolean);
}

/** One for each type that the owner may have.
 * @param {Node} owner @param {string} name @param {Checker} checker @returns {Feature[]} */
function membersOf(owner, name, checker) {
  if (["window", "globalThis", "self"].includes(owner.text)) return [globalNamed(name)].filter(Boolean);
  if (!MEMBER_NAMES.has(name) && !MEMBER_NAMES.has(`${name}_static`)) return [];
  const statics = featuresOf(owner, checker).map((each) => under(each, `${name}_static`));
  const type = checker.getTypeAtLocation(owner);
  const members = (isUnionType(type) ? type.getTypes() : [type]).map((each) =>
    interfacesOf(checker.getApparentType(each), checker)
      .map((feature) => under(feature, name))
      .find(Boolean),
  );
  return [...new Set([...statics, ...members])].filter(Boolean);
}

/** A type's entry in the data, and then those that it inherits from.
 * @param {Type} type @param {Checker} checker @returns {(Feature | undefined)[]} */
function interfacesOf(type, checker) {
  if (!knownInterfaces.has(type)) knownInterfaces.set(type, askForInterfaces(type, checker));
  return knownInterfaces.get(type);
}

/** @param {Type} type @param {Checker} checker @returns {(Feature | undefined)[]} */
function askForInterfaces(type, checker) {
  if (checker.isTupleType(type)) return [builtins.Array];
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const names = [symbol.name, RENAMED.reduce((name, [from, to]) => name.replace(from, to), symbol.name)];
  const own = isOurs(symbol) ? [] : names.flatMap((name) => FAMILIES.map((family) => under(family, name)));
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = isClassOrInterfaceType(declared) ? checker.getBaseTypes(declared) : [];
  return [...own, ...bases.flatMap((base) => interfacesOf(base, checker))];
}
