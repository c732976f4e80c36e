// What CodeMirror does in every editor of the page.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { go } from "@codemirror/lang-go";
import { javascript } from "@codemirror/lang-javascript";
import { json } from "@codemirror/lang-json";
import { python } from "@codemirror/lang-python";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension, Text } from "@codemirror/state";
import { highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { hcl } from "codemirror-lang-hcl";
import type { Position } from "stackferry";

const languages: [RegExp, () => Extension][] = [
  [/\.(tf|tfvars|hcl)$/, hcl],
  [/\.jsonc?$/, json],
  [/\.[cm]?[jt]s$/, () => javascript({ typescript: true })],
  [/\.py$/, python],
  [/\.go$/, go],
  [/\.ya?ml$/, yaml],
];

const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.typeName], class: "tok-keyword" },
  { tag: [tags.className, tags.labelName], class: "tok-type" },
  { tag: [tags.string, tags.regexp], class: "tok-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], class: "tok-constant" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "tok-function" },
  { tag: tags.propertyName, class: "tok-property" },
  { tag: [tags.punctuation, tags.operator], class: "tok-punctuation" },
  { tag: tags.comment, class: "tok-comment" },
]);

export function extensionsFor(path: string): Extension {
  return [
    languages.find(([pattern]) => pattern.test(path))?.[1]() ?? [],
    syntaxHighlighting(highlighter),
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
  ];
}

/** A column counts what a reader sees as characters, and an offset counts UTF-16 units. */
export function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  let seen = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (++seen >= column) {
      return from + index;
    }
  }
  return to;
}
