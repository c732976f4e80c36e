// The parts of the page that know nothing of conversions.
import { find, html } from "./dom.js";

let toastTimer: number | undefined;

export function toast(message: string, undo?: () => void): void {
  const box = find("#toast");
  box.replaceChildren(html("span", {}, message));
  if (undo) {
    box.appendChild(html("button", {}, "Undo")).onclick = () => {
      box.replaceChildren();
      undo();
    };
  }
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => box.replaceChildren(), undo ? 15_000 : 6000);
}

/** Asks for a file name until `objection` has none to it. */
export function askForName(title: string, initial: string, objection: (name: string) => string, accept: (name: string) => void): void {
  const dialog = find<HTMLDialogElement>("#naming");
  const input = find<HTMLInputElement>("#file-name");
  const check = (): void => input.setCustomValidity(objection(input.value.trim()));
  find("#naming-title").textContent = title;
  input.value = initial;
  input.oninput = check;
  check();
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "ok") {
      accept(input.value.trim());
    }
  };
  dialog.showModal();
  input.select();
}

/** Chooses the one card that a narrow screen has room for. */
export function showView(view: string): void {
  document.body.dataset.view = view;
  for (const button of document.querySelectorAll<HTMLElement>("nav button")) {
    button.setAttribute("aria-pressed", String(button.dataset.view === view));
  }
}

export function setUpChrome(onViewChosen: () => void): void {
  for (const button of document.querySelectorAll<HTMLElement>("nav button")) {
    button.onclick = () => {
      showView(button.dataset.view ?? "");
      onViewChosen();
    };
  }
  const enlarge = find("#enlarge");
  enlarge.onclick = () => enlarge.setAttribute("aria-pressed", String(document.body.classList.toggle("large-graph")));

  const style = document.documentElement.style;
  find("#theme").onclick = () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  };
}
