import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, placeholder, type DecorationSet, type ViewUpdate } from "@codemirror/view";
import type { Content, Diagnostic, Position } from "stackferry";
import { chooseWithArrows, find, html } from "./dom.js";
import { extensionsFor, offsetOf } from "./editing.js";
import { textOf } from "./project.js";

/** Lines of a file, from 1 and both included. */
export interface Span {
  file: string;
  firstLine: number;
  lastLine: number;
}

export interface PaneFile {
  path: string;
  content: Content;
  /** The tab of a minor file is fainter. */
  minor?: boolean;
}

interface Listeners {
  /** Without this the pane is read-only. */
  onEdit?: (path: string, text: string) => void;
  onCursor: (path: string, line: number) => void;
  /** Called when lines may have moved on the screen. */
  onMove: () => void;
}

const setLinked = StateEffect.define<DecorationSet>();
const linkedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, transaction) => transaction.effects.find((effect) => effect.is(setLinked))?.value ?? lines.map(transaction.changes),
  provide: (field) => EditorView.decorations.from(field),
});
const linkedLine = Decoration.line({ class: "linked" });
const lintSeverity = { error: "error", gap: "warning", note: "info" } as const;

/** An editor with a tab for each of several files. */
export class Pane {
  readonly #view: EditorView;
  readonly #tabs: HTMLElement;
  readonly #listeners: Listeners;
  #files = new Map<string, PaneFile>();
  /** The undo history, cursor and scroll position of the files that are not on show. */
  readonly #parked = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  #path = "";
  #diagnostics: Diagnostic[] = [];
  #spans: Span[] = [];

  constructor(card: HTMLElement, listeners: Listeners) {
    this.#listeners = listeners;
    this.#tabs = find("[role=tablist]", card);
    this.#view = new EditorView({ parent: find(".editor", card), state: this.#stateOf({ path: "", content: "" }) });
    this.#view.scrollDOM.addEventListener("scroll", listeners.onMove);
    this.#tabs.addEventListener("wheel", ({ deltaY }) => this.#tabs.scrollBy(deltaY, 0), { passive: true });
    chooseWithArrows(this.#tabs, "[role=tab]");
  }

  get path(): string {
    return this.#path;
  }

  get text(): string | undefined {
    return textOf(this.#files.get(this.#path)?.content ?? "");
  }

  /** Replaces the files. Those whose content is the same keep their history. */
  setFiles(files: PaneFile[], wanted = this.#path): void {
    const { scrollTop, scrollLeft } = this.#view.scrollDOM;
    const before = { path: this.#path, files: this.#files };
    this.#park();
    this.#files = new Map(files.map((file) => [file.path, { ...file }]));
    for (const path of this.#parked.keys()) {
      if (before.files.get(path)?.content !== this.#files.get(path)?.content) {
        this.#parked.delete(path);
      }
    }
    this.#tabs.replaceChildren(...files.map((file) => this.#tabOf(file)));
    this.#load(this.#files.has(wanted) ? wanted : files[0]?.path ?? "");
    if (this.#path === before.path && !this.#listeners.onEdit) {
      this.#view.scrollDOM.scrollTo(scrollLeft, scrollTop);
    }
  }

  show(path: string): void {
    if (path !== this.#path && this.#files.has(path)) {
      this.#park();
      this.#load(path);
    }
  }

  focus(file = this.#path, position?: Position): void {
    this.show(file);
    if (position && file === this.#path) {
      const anchor = offsetOf(this.#view.state.doc, position);
      this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }), userEvent: "select" });
    }
    this.#view.focus();
  }

  setDiagnostics(diagnostics: Diagnostic[]): void {
    this.#diagnostics = diagnostics;
    this.#decorate();
  }

  setLinked(spans: Span[]): void {
    this.#spans = spans;
    this.#decorate();
  }

  /** Brings linked lines into view, unless some are there already. */
  revealLinked(): void {
    const span = this.#spans.find(({ file }) => file === this.#path) ?? this.#spans[0];
    const { top, bottom } = this.#view.scrollDOM.getBoundingClientRect();
    const isInView = (band: [number, number]): boolean => band[0] >= top && (band[1] <= bottom || band[0] < (top + bottom) / 2);
    if (span && bottom > top && !this.#bands().some(isInView)) {
      this.show(span.file);
      const { from } = lineOf(this.#view.state.doc, span.firstLine);
      this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin: (bottom - top) / 5 }) });
    }
  }

  /** The top and bottom on the screen of each run of linked lines, cut to what can be seen. */
  visibleBands(): [number, number][] {
    const { top, bottom } = this.#view.scrollDOM.getBoundingClientRect();
    const cut = (y: number): number => Math.min(Math.max(y, top), bottom);
    return this.#bands().map(([from, to]) => [cut(from), cut(to)]);
  }

  #bands(): [number, number][] {
    const view = this.#view;
    return this.#spans.filter(({ file }) => file === this.#path).map(({ firstLine, lastLine }) => [
      view.documentTop + view.lineBlockAt(lineOf(view.state.doc, firstLine).from).top,
      view.documentTop + view.lineBlockAt(lineOf(view.state.doc, lastLine).from).bottom,
    ]);
  }

  #park(): void {
    this.#parked.set(this.#path, { state: this.#view.state, scroll: this.#view.scrollSnapshot() });
  }

  #load(path: string): void {
    const parked = this.#parked.get(path);
    this.#path = path;
    this.#view.setState(parked?.state ?? this.#stateOf(this.#files.get(path) ?? { path, content: "" }));
    if (parked) {
      this.#view.dispatch({ effects: parked.scroll });
    } else {
      this.#view.scrollDOM.scrollTo(0, 0);
    }
    this.#decorate();
    const tab = this.#tabs.querySelector<HTMLElement>("[aria-selected=true]");
    if (tab) {
      this.#tabs.scrollLeft = tab.offsetLeft - (this.#tabs.clientWidth - tab.offsetWidth) / 2;
    }
  }

  #stateOf({ path, content }: PaneFile): EditorState {
    const text = textOf(content);
    return EditorState.create({
      doc: text,
      extensions: [
        extensionsFor(path),
        linkedLines,
        text === undefined ? placeholder(`This file is not text. Its ${content.length} bytes are kept as they are.`) : [],
        EditorState.readOnly.of(text === undefined || !this.#listeners.onEdit),
        EditorView.contentAttributes.of({ "aria-label": path, inputmode: this.#listeners.onEdit ? "text" : "none" }),
        EditorView.updateListener.of((update) => this.#updated(update, text?.includes("\r\n") ? "\r\n" : "\n")),
      ],
    });
  }

  #updated({ docChanged, geometryChanged, transactions, state }: ViewUpdate, lineEnd: string): void {
    const file = this.#files.get(this.#path);
    if (docChanged && file) {
      file.content = state.doc.sliceString(0, state.doc.length, lineEnd);
      this.#listeners.onEdit?.(file.path, file.content);
    } else if (transactions.some((transaction) => transaction.isUserEvent("select"))) {
      this.#listeners.onCursor(this.#path, state.doc.lineAt(state.selection.main.head).number);
    }
    if (geometryChanged) {
      this.#listeners.onMove();
    }
  }

  #tabOf({ path, minor }: PaneFile): HTMLElement {
    const tab = html("button", { role: "tab", class: minor ? "minor" : "" }, path);
    tab.onclick = () => this.show(path);
    return tab;
  }

  #decorate(): void {
    const { state } = this.#view;
    const marks = this.#diagnostics.flatMap(({ severity, summary, advice, range }) => range?.file !== this.#path || range.start.line === 0 ? [] : {
      from: offsetOf(state.doc, range.start),
      // Of a block, only the first line is underlined.
      to: offsetOf(state.doc, range.end.line === range.start.line ? range.end : { ...range.start, column: Infinity }),
      severity: lintSeverity[severity],
      message: advice ? `${summary}\n${advice}` : summary,
    });
    const lines = this.#spans.filter(({ file }) => file === this.#path).flatMap(({ firstLine, lastLine }) =>
      Array.from({ length: lastLine - firstLine + 1 }, (_, i) => linkedLine.range(lineOf(state.doc, firstLine + i).from)));
    this.#view.dispatch(setDiagnostics(state, marks), { effects: setLinked.of(Decoration.set(lines, true)) });

    const troubled = (severity: string, path: string | null): boolean =>
      this.#diagnostics.some((found) => found.severity === severity && found.range?.file === path);
    for (const tab of this.#tabs.querySelectorAll("button")) {
      const selected = tab.textContent === this.#path;
      tab.setAttribute("aria-selected", String(selected));
      tab.tabIndex = selected ? 0 : -1;
      tab.dataset.severity = ["error", "gap"].find((severity) => troubled(severity, tab.textContent)) ?? "";
    }
    this.#listeners.onMove();
  }
}

/** Results may be a keystroke behind the text, so a line may be past its end. */
function lineOf(doc: Text, number: number): { from: number } {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}
