import type { Diagnostic, Range } from "stackferry";
import { count, find, html } from "./dom.js";
import type { Timed } from "./worker.js";

const mostFindings = 200;
const severities = ["error", "gap", "note"] as const;

/** Says how a conversion went, and what to do next. */
export function showReport({ result, milliseconds }: Timed, goTo: (range: Range) => void): void {
  const { status, diagnostics, nextSteps } = result;
  const having = (severity: string): Diagnostic[] => diagnostics.filter((found) => found.severity === severity);
  const label = { complete: "Complete", gaps: count(having("gap").length, "gap"), error: count(having("error").length, "error") }[status];
  const meaning = {
    complete: "Everything was carried over.",
    gaps: "The output stops before it changes anything until each gap is closed by hand.",
    error: "",
  }[status];

  document.body.dataset.status = status;
  if (find("#status").textContent !== label) {
    find("#status").textContent = label; // a screen reader repeats whatever is assigned
  }
  find("#timing").textContent = milliseconds > 0 ? `${Math.ceil(milliseconds)} ms` : "";
  find("#stale").hidden = status !== "error";
  find("#stale").textContent = having("error")[0]?.summary ?? "";

  const findings = severities.flatMap(having);
  const unlisted = findings.length - mostFindings;
  const steps = nextSteps.map((step) => html("code", {}, step));
  find("#findings").replaceChildren(
    meaning && html("p", {}, meaning),
    ...findings.slice(0, mostFindings).map((found) => findingOf(found, goTo)),
    unlisted > 0 ? html("p", {}, `And ${unlisted} more.`) : "",
    ...steps.length > 0 ? [html("p", { class: "muted" }, "Download the project, then run:"), html("pre", { tabindex: 0 }, ...steps)] : [],
  );
}

function findingOf({ severity, summary, advice, range }: Diagnostic, goTo: (range: Range) => void): HTMLElement {
  const place = range?.start.line ? `${range.file}:${range.start.line}` : range?.file ?? "";
  const finding = html(range ? "button" : "div", { class: "finding", "data-severity": severity },
    html("span", { class: "where" }, html("b", {}, severity), " ", place),
    html("span", {}, summary),
    html("span", { class: "muted" }, advice ?? ""));
  finding.onclick = () => range && goTo(range);
  return finding;
}
