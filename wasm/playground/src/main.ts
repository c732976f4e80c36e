import type { Range, Result } from "stackferry";
import { zip } from "./archive.js";
import { setUpChrome, showView, toast } from "./chrome.js";
import { count, find, html, messageOf } from "./dom.js";
import { Engine, loadModule } from "./engine.js";
import { busiestNode, GraphView } from "./graph.js";
import { fragmentOf, readFragment } from "./link.js";
import { Pane } from "./pane.js";
import { rootOf, varFilesOf } from "./project.js";
import { showReport } from "./report.js";
import { Selection } from "./selection.js";
import { chooseTarget, chosenTarget, listTargets } from "./targets.js";
import type { Timed } from "./worker.js";
import { Workspace } from "./workspace.js";

const millisecondsAfterKeystroke = 80;

let engine: Engine | undefined;
/** The result for the present input and target. It is undefined while that is being made. */
let latest: Result | undefined;
/** Counts changes, so that a result that one has overtaken is dropped. */
let revision = 0;
let converting = false;
let isNewProject = true;
let typingTimer: number | undefined;
let shownTarget = "";

const drawRibbon = (): void => void requestAnimationFrame(() => selection.drawRibbon());
const source = new Pane(find("#source"), {
  onEdit: (path, text) => workspace.edit(path, text),
  onCursor: (path, line) => selection.selectAt("source", path, line),
  onMove: drawRibbon,
});
const output = new Pane(find("#output"), { onCursor: (path, line) => selection.selectAt("output", path, line), onMove: drawRibbon });
const graph = new GraphView((node) => {
  selection.select(node);
  selection.reveal();
});
const selection: Selection = new Selection({ source, output }, graph);
const workspace: Workspace = new Workspace(source, (replaced) => {
  isNewProject ||= replaced;
  changed(replaced ? 0 : millisecondsAfterKeystroke);
});

function changed(delay: number): void {
  revision++;
  setLatest(undefined);
  if (engine && location.hash) {
    history.replaceState(null, "", location.pathname + location.search); // the link no longer says what is on the page
  }
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => void convert(), delay);
}

function setLatest(result: Result | undefined): void {
  latest = result;
  find("#output").setAttribute("aria-busy", String(result === undefined));
  for (const button of ["#copy", "#download"]) {
    find<HTMLButtonElement>(button).disabled = result === undefined || result.status === "error";
  }
}

async function convert(): Promise<void> {
  if (engine === undefined || converting) {
    return;
  }
  const { project } = workspace;
  const options = { to: chosenTarget(), name: project.name, path: rootOf(project), varFiles: varFilesOf(project), graph: true };
  const started = revision;
  converting = true;
  const timed = await engine.convert(Object.fromEntries(project.files), options).catch(failureOf);
  converting = false;
  return started === revision ? show(timed) : convert();
}

function failureOf(error: unknown): Timed {
  const diagnostics = [{ severity: "error" as const, summary: messageOf(error) }];
  return { result: { status: "error", files: [], diagnostics, sourceMap: [], nextSteps: [] }, milliseconds: 0 };
}

function show(timed: Timed): void {
  const { result } = timed;
  const isNewOutput = isNewProject || shownTarget !== chosenTarget();
  // Half-typed code leaves the last output in place, dimmed.
  if (result.status !== "error" || isNewOutput) {
    const files = result.files.map(({ path, content, role }) => ({ path, content, minor: role !== "source" }));
    output.setFiles(files, isNewOutput ? "" : output.path);
    graph.setGraph(result.graph);
  }
  source.setDiagnostics(result.diagnostics);
  selection.setSourceMap(result.sourceMap);
  if (isNewProject) {
    selection.select(result.graph && busiestNode(result.graph, source.path));
  }
  if (isNewOutput) {
    selection.reveal();
  }
  // The first conversion also compiles the code that it runs, so its time says little.
  showReport(shownTarget === "" ? { result, milliseconds: 0 } : timed, goTo);
  setLatest(result);
  find("#loading").hidden = true;
  isNewProject = false;
  shownTarget = chosenTarget();
}

function goTo({ file, start }: Range): void {
  showView("source");
  source.focus(file, start);
}

function download(): void {
  const href = URL.createObjectURL(new Blob([zip(latest?.files ?? [])], { type: "application/zip" }));
  html("a", { href, download: `${workspace.project.name}-${chosenTarget()}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(): Promise<void> {
  if (output.text === undefined) {
    throw new Error("this file is not text");
  }
  await navigator.clipboard.writeText(output.text);
  toast(`Copied ${output.path}.`);
}

async function share(): Promise<void> {
  history.replaceState(null, "", fragmentOf(workspace.project, chosenTarget()));
  workspace.unsaved = false;
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  const where = copied ? "Link copied." : "The link is in the address bar.";
  toast(`${where} Whoever has it can read your ${count(workspace.project.files.size, "file")}, with any secrets in them.`);
}

/** Opens the files of the link, and returns its target. */
function followLink(): string | undefined {
  try {
    const { project, target } = readFragment(location.hash);
    if (project) {
      workspace.replace(project);
    }
    return target;
  } catch (error) {
    toast(`This link cannot be opened. It may have been cut short (${messageOf(error)}).`);
    return undefined;
  }
}

async function start(): Promise<void> {
  const target = followLink();
  const loaded = new Engine(await loadModule((fraction) => find("#loading progress").setAttribute("value", String(fraction))));
  listTargets((await loaded.describe()).targets, () => changed(0));
  chooseTarget(target);
  engine = loaded;
  await convert();
}

setUpChrome(() => selection.reveal());
find("#download").onclick = download;
find("#copy").onclick = () => copy().catch((error: unknown) => toast(`Nothing was copied: ${messageOf(error)}.`));
find("#share").onclick = () => share().catch((error: unknown) => toast(`No link was made: ${messageOf(error)}.`));
addEventListener("hashchange", () => {
  chooseTarget(followLink());
  changed(0);
});
addEventListener("beforeunload", (event) => {
  if (workspace.unsaved) {
    event.preventDefault();
  }
});
start().catch((error: unknown) => find("#loading").replaceChildren(html("p", { role: "alert" }, `The converter did not load: ${messageOf(error)}.`)));
