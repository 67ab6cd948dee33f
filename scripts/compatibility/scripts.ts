import { relative } from "node:path";
import ts from "typescript";
import { entryOf, type Use } from "./support.ts";

/** Whatever the files use of the language's and the browser's own objects. Types tell `array.with` from any other. */
export function usesInScripts(program: ts.Program): Use[] {
  const checker = program.getTypeChecker();
  const uses: Use[] = [];
  const isBuiltIn = (symbol: ts.Symbol | undefined): boolean =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())) ?? false;

  const featuresAt = (node: ts.Node): string[] => {
    if (ts.isRegularExpressionLiteral(node)) {
      return [...patternFeatures(node.text), ...(/\/\w*v\w*$/.test(node.text) ? [UNICODE_SETS] : [])];
    }
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return patternFeatures(node.text);
    if (!ts.isIdentifier(node)) return [];
    const symbol = checker.getSymbolAtLocation(node);
    if (!isBuiltIn(symbol)) return [];
    const { parent, text } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return namesOf("", text);
    const receiver = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(parent.expression)));
    // MDN files a member under the interface that has it, and TypeScript perhaps under one that is mixed in.
    const written = parent.expression.getText();
    const members = [written, ...lineageOf(receiver, checker)].flatMap((owner) => namesOf(owner, text));
    return [`api.${written}.${text}_static`, ...members].filter(entryOf).slice(0, 1);
  };

  for (const file of program.getSourceFiles()) {
    if (file.isDeclarationFile || program.isSourceFileFromExternalLibrary(file)) continue;
    const visit = (node: ts.Node): void => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      for (const feature of featuresAt(node)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, place: `${relative(".", file.fileName)}:${line + 1}` });
      }
      node.forEachChild(visit);
    };
    visit(file);
  }
  return uses;
}

const UNICODE_SETS = "javascript.builtins.RegExp.unicodeSets";

/** The build cannot compile these away. */
export function patternFeatures(text: string): string[] {
  return [
    ...(/\(\?<[=!]/.test(text) ? ["javascript.regular_expressions.lookbehind_assertion"] : []),
    ...(/\(\?(?:[ims]+-?|-)[ims]*:/.test(text) ? ["javascript.regular_expressions.modifier"] : []),
  ];
}

function lineageOf(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => lineageOf(each, checker));
  if (checker.isTupleType(type)) return ["Array"];
  const symbol = type.getSymbol();
  const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = (symbol?.name ?? "")
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(?:Big)?(?:Ui|I)nt\d+\w*Array$|^Float\d+Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  return [name, ...bases.flatMap((base) => lineageOf(base, checker))];
}

function namesOf(owner: string, member: string): string[] {
  const names = ["", "window", "globalThis"].includes(owner)
    ? [`javascript.builtins.${member}`, `api.${member}`, `api.Window.${member}`]
    : [
        `javascript.builtins.${owner}.${member}`,
        `javascript.builtins.Intl.${owner}.${member}`,
        `api.${owner}.${member}`,
      ];
  return names.filter(entryOf).slice(0, 1);
}
