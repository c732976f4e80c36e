// Lays out the resource graph in the order of deployment. A module is laid out by itself, and is then one box in the root.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Graph, GraphNode } from "stackferry";
import { svg } from "./dom.js";

interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

/** Something to place: a node, or the frame of a module. */
interface Piece extends Size {
  id: string;
  element: SVGGElement;
}

/** The piece `from` needs the piece `to`. The line belongs to the nodes whose indexes are in `ends`. */
interface Link {
  from: string;
  to: string;
  ends: number[];
}

export interface Drawing extends Size {
  picture: SVGSVGElement;
  /** In the order of the graph's nodes. */
  nodes: SVGGElement[];
  edges: { ends: number[]; path: SVGPathElement }[];
}

/** The axis along which deployment goes. */
export type Axis = "x" | "y";

const root = ".";
const nodeHeight = 38;
const padding = 11;
const margin = 16;
// The labels are set in a monospaced font, so their width is known without measuring.
const nameAdvance = 7.3;
const typeAdvance = 6.1;

export function draw(graph: Graph, axis: Axis): Drawing {
  const nodes = graph.nodes.map(drawNode);
  const edges: Drawing["edges"] = [];
  const piecesOf = (module: string): Piece[] => nodes.filter((_, i) => graph.nodes[i]?.module === module);
  const linksOf = (module: string): Link[] => graph.edges.filter(({ from }) => graph.nodes[from]?.module === module)
    .map(({ from, to }) => ({ from: `node ${from}`, to: `node ${to}`, ends: [from, to] }));

  const modules = [...new Set(graph.nodes.map(({ module }) => module))].filter((module) => module !== root);
  const frames = modules.map((module) => drawFrame(module, arrange(piecesOf(module), linksOf(module), axis, edges)));
  const calls = graph.nodes.flatMap(({ module, calls = "" }, i) =>
    modules.includes(calls) ? { from: module === root ? `node ${i}` : `frame ${module}`, to: `frame ${calls}`, ends: [i] } : []);
  const { element, width, height } = arrange([...frames, ...piecesOf(root)], [...calls, ...linksOf(root)], axis, edges);

  const arrow = svg("marker", { id: "arrow", orient: "auto", refY: 3.5, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse" },
    svg("path", { d: "M0 0L7 3.5L0 7z" }));
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "listbox", "aria-label": "Resources" }, arrow, element);
  return { picture, width, height, nodes: nodes.map((node) => node.element), edges };
}

/** Places the pieces in a new group, and adds the lines between them to it and to `edges`. */
function arrange(pieces: Piece[], links: Link[], axis: Axis, edges: Drawing["edges"]): Omit<Piece, "id"> {
  const plan = new graphlib.Graph().setGraph({ rankdir: axis === "x" ? "LR" : "TB", nodesep: 14, edgesep: 12, ranksep: 38, marginx: margin, marginy: margin });
  pieces.forEach(({ id, width, height }) => plan.setNode(id, { width, height }));
  links.forEach(({ from, to }) => plan.setEdge(to, from, {}));
  layout(plan);

  const sideOf = (id: string, direction: 1 | -1, clearance: number): Point => {
    const { x, y, width, height } = plan.node(id) as Point & Size;
    return axis === "x" ? { x: x + direction * (width / 2 + clearance), y } : { x, y: y + direction * (height / 2 + clearance) };
  };
  const element = svg("g");
  for (const { from, to, ends } of links) {
    const bends = (plan.edge(to, from).points as Point[]).slice(1, -1);
    const d = curveThrough(sideOf(to, 1, 0), bends, sideOf(from, -1, 7), axis);
    edges.push({ ends, path: element.appendChild(svg("path", { class: ends.length > 1 ? "edge" : "edge call", d, "marker-end": "url(#arrow)" })) });
  }
  for (const piece of pieces) {
    const { x, y } = plan.node(piece.id) as Point;
    element.appendChild(piece.element).setAttribute("transform", `translate(${x - piece.width / 2} ${y - piece.height / 2})`);
  }
  const { width, height } = plan.graph() as Size;
  return { element, width, height };
}

/** Every second bend is where a long edge passes a rank. The curve runs along the axis there, and at its ends. */
function curveThrough(start: Point, bends: Point[], end: Point, axis: Axis): string {
  const text = ({ x, y }: Point): string => `${x} ${y}`;
  const stops = [...bends.filter((_, i) => i % 2 === 1), end];
  return `M${text(start)}` + stops.map((stop, i) => {
    const previous = stops[i - 1] ?? start;
    const turn = { [axis]: bends[2 * i]?.[axis] ?? stop[axis] };
    return `C${text({ ...previous, ...turn })} ${text({ ...stop, ...turn })} ${text(stop)}`;
  }).join("");
}

function drawNode({ address, kind, repeated }: GraphNode, index: number): Piece {
  const dot = address.lastIndexOf(".");
  const type = address.slice(0, Math.max(dot, 0));
  const name = address.slice(dot + 1) + (repeated ? "[*]" : "");
  const size = { width: Math.max(type.length * typeAdvance, name.length * nameAdvance) + 2 * padding, height: nodeHeight };
  const element = svg("g", { class: `node ${kind}`, role: "option", "aria-label": address },
    ...repeated ? [svg("rect", { ...size, rx: 7, x: 3, y: 3 })] : [],
    svg("rect", { ...size, rx: 7 }),
    svg("text", { class: "type", x: padding, y: 15 }, type),
    svg("text", { x: padding, y: 30 }, name));
  return { id: `node ${index}`, element, ...size };
}

function drawFrame(module: string, content: Omit<Piece, "id">): Piece {
  const size = { width: Math.max(content.width, module.length * typeAdvance + 2 * padding), height: content.height };
  const frame = svg("g", { class: "frame" }, svg("rect", { ...size, rx: 10 }), svg("text", { x: padding, y: 3 }, module));
  return { id: `frame ${module}`, element: svg("g", {}, frame, content.element), ...size };
}
