import type { Graph, GraphNode } from "stackferry";
import { chooseWithArrows, count, find, html } from "./dom.js";
import { draw, type Drawing } from "./drawing.js";
import { isSame, type Declaration } from "./selection.js";

/** Laying out more than this would hold up typing. */
const mostNodesAndEdges = 600;
const leastReadableScale = 0.65;
const upright = matchMedia("(max-width: 860px) and (orientation: portrait)");

/** The picture of the resource graph, with its zoom and selection. */
export class GraphView {
  readonly #frame = find("#picture");
  readonly #onChoose: (node: GraphNode) => void;
  #graph: Graph = { nodes: [], edges: [] };
  #selected: Declaration | undefined;
  #shape = "";
  #drawing: Drawing | undefined;
  #zoom = 1;

  constructor(onChoose: (node: GraphNode) => void) {
    this.#onChoose = onChoose;
    find("#zoom-in").onclick = () => this.#scale(this.#zoom * 1.25);
    find("#zoom-out").onclick = () => this.#scale(this.#zoom / 1.25);
    new ResizeObserver(() => this.#scale(this.#zoom)).observe(this.#frame, { box: "border-box" });
    upright.onchange = () => this.setGraph(this.#graph);
    chooseWithArrows(this.#frame, ".node");
    this.#frame.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType === "mouse" && buttons === 1) {
        this.#frame.scrollBy(-movementX, -movementY);
      }
    };
  }

  setGraph(graph: Graph = { nodes: [], edges: [] }): void {
    const shape = JSON.stringify([upright.matches, graph], (key, value: unknown) => (key === "source" ? undefined : value));
    this.#graph = graph;
    if (shape === this.#shape) {
      return;
    }
    this.#shape = shape;
    const size = graph.nodes.length + graph.edges.length;
    this.#drawing = size > 0 && size <= mostNodesAndEdges ? draw(graph, upright.matches ? "y" : "x") : undefined;
    this.#drawing?.nodes.forEach((element, i) => {
      element.onclick = () => this.#graph.nodes[i] && this.#onChoose(this.#graph.nodes[i]);
    });
    const excuse = size === 0 ? "Resources appear here, with an arrow to each from what it needs." : "This graph is too large to draw here. `stackferry graph` prints it.";
    this.#frame.replaceChildren(this.#drawing?.picture ?? html("p", { class: "muted" }, excuse));
    find("#graph-size").textContent = size === 0 ? "" : `${count(graph.nodes.length, "node")}, ${count(graph.edges.length, "edge")}`;
    this.#scale(1);
    this.select(this.#selected);
  }

  select(declaration: Declaration | undefined): void {
    this.#selected = declaration;
    const selected = this.#graph.nodes.findIndex((node) => isSame(node, declaration));
    this.#drawing?.edges.forEach(({ ends, path }) => path.classList.toggle("linked", ends.includes(selected)));
    this.#drawing?.nodes.forEach((element, i) => {
      element.setAttribute("aria-selected", String(i === selected));
      element.tabIndex = i === Math.max(selected, 0) ? 0 : -1;
    });
    this.#drawing?.nodes[selected]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** At a zoom of 1 the picture fits its frame, as far as it stays readable. */
  #scale(zoom: number): void {
    if (this.#drawing) {
      const { picture, width, height } = this.#drawing;
      const fit = Math.min((this.#frame.offsetWidth - 2) / width, (this.#frame.offsetHeight - 2) / height, 1.2);
      this.#zoom = Math.min(Math.max(zoom, 0.2), 4);
      const scale = Math.max(fit, leastReadableScale) * this.#zoom;
      picture.style.width = `${width * scale}px`;
      picture.style.height = `${height * scale}px`;
    }
  }
}

/** The node of a file that has the most edges, which makes a good first selection. */
export function busiestNode({ nodes, edges }: Graph, file: string): GraphNode | undefined {
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  const ranked = nodes.map((node, i) => ({ node, edges: ends.filter((end) => end === i).length }));
  return ranked.filter(({ node }) => node.source.file === file).sort((a, b) => b.edges - a.edges)[0]?.node;
}
