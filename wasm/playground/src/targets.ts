import { find, html } from "./dom.js";

/** A target that is not here is shown by its own name. */
const labels = new Map([
  ["pulumi-ts", "Pulumi TypeScript"],
  ["pulumi-python", "Pulumi Python"],
  ["pulumi-go", "Pulumi Go"],
  ["hcl", "HCL"],
  ["tf-json", "Terraform JSON"],
  ["arm", "ARM"],
]);

const group = find("#targets");

export function listTargets(targets: string[], onChange: () => void): void {
  group.replaceChildren(...targets.map((value, i) =>
    html("label", {}, html("input", { type: "radio", name: "target", value, ...i === 0 && { checked: "" } }), labels.get(value) ?? value)));
  group.onchange = onChange;
}

export function chosenTarget(): string {
  return group.querySelector<HTMLInputElement>("input:checked")?.value ?? "";
}

export function chooseTarget(target: string | undefined): void {
  for (const input of group.querySelectorAll("input")) {
    input.checked ||= input.value === target;
  }
}
