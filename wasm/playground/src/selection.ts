import type { Mapping, Range } from "stackferry";
import { find, svg } from "./dom.js";
import type { GraphView } from "./graph.js";
import type { Pane, Span } from "./pane.js";

type Side = "source" | "output";

/** What a mapping and a node of the graph both are. */
export interface Declaration {
  module: string;
  address: string;
  source: Range;
}

/** The address outlasts an edit. The place outlasts a pass that gives a resource another type, as those for ARM do. */
export function isSame(a: Declaration, b: Declaration | undefined): boolean {
  const place = ({ source }: Declaration): string => `${source.file}:${source.start.byte}-${source.end.byte}`;
  return a.module === b?.module && (a.address === b.address || (a.source.file !== "" && place(a) === place(b)));
}

function spanOf(mapping: Mapping, side: Side): Span {
  const { file, start, end } = mapping.source;
  return side === "output" ? mapping : { file, firstLine: start.line, lastLine: end.line };
}

/** Shows one declaration in the source, the output and the graph at once. */
export class Selection {
  readonly #panes: Record<Side, Pane>;
  readonly #graph: GraphView;
  #sourceMap: Mapping[] = [];
  #selected: Declaration | undefined;

  constructor(panes: Record<Side, Pane>, graph: GraphView) {
    this.#panes = panes;
    this.#graph = graph;
  }

  setSourceMap(sourceMap: Mapping[]): void {
    this.#sourceMap = sourceMap;
    this.select(this.#selected);
  }

  /** Selects the smallest declaration around a line, and reveals it on the other side. */
  selectAt(side: Side, path: string, line: number): void {
    const size = (mapping: Mapping): number => spanOf(mapping, side).lastLine - spanOf(mapping, side).firstLine;
    const around = this.#sourceMap.filter((mapping) => {
      const { file, firstLine, lastLine } = spanOf(mapping, side);
      return file === path && firstLine <= line && line <= lastLine;
    });
    this.select(around.sort((a, b) => size(a) - size(b))[0]);
    this.#panes[side === "source" ? "output" : "source"].revealLinked();
  }

  select(declaration: Declaration | undefined): void {
    this.#selected = declaration;
    const mappings = this.#sourceMap.filter((mapping) => isSame(mapping, declaration));
    this.#panes.source.setLinked(mappings.slice(0, 1).map((mapping) => spanOf(mapping, "source")));
    this.#panes.output.setLinked(mappings);
    this.#graph.select(declaration);
  }

  reveal(): void {
    this.#panes.source.revealLinked();
    this.#panes.output.revealLinked();
  }

  /** Joins the selected lines of the two editors across the gutter between them. */
  drawRibbon(): void {
    const ribbon = find<SVGSVGElement>("#ribbon");
    const { top, width } = ribbon.getBoundingClientRect();
    const middle = width / 2;
    const bands = (side: Side): [number, number][] => this.#panes[side].visibleBands().map(([from, to]) => [from - top, to - top]);
    ribbon.replaceChildren(...bands("source").flatMap(([a, b]) => bands("output").map(([c, d]) =>
      svg("path", { d: `M-1 ${a}C${middle} ${a} ${middle} ${c} ${width + 1} ${c}V${d}C${middle} ${d} ${middle} ${b} -1 ${b}Z` }))));
  }
}
