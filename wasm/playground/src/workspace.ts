import { askForName, toast } from "./chrome.js";
import { count, find, html, messageOf } from "./dom.js";
import { setUpOpening, type Opened } from "./opening.js";
import type { Pane } from "./pane.js";
import { isValidPath, pathsOf, rootOf, rootsOf, unnamed, type Project } from "./project.js";

const firstExample = "web-service";
const blank = "blank";

function exampleNamed(name: string): Project {
  const example = EXAMPLES.find((candidate) => candidate.name === name);
  return example ? { name, files: new Map(example.files) } : { name: unnamed, files: new Map([["main.tf", ""]]) };
}

/** The input, and the controls that change which files it has. */
export class Workspace {
  project = exampleNamed(firstExample);
  /** Whether the user has typed something that is kept nowhere else. */
  unsaved = false;
  /** The example that the project is, until it is changed. */
  #example = firstExample;
  readonly #pane: Pane;
  readonly #onChange: (isNewProject: boolean) => void;
  readonly #examples = find<HTMLSelectElement>("#examples");
  readonly #roots = find<HTMLSelectElement>("#root");

  constructor(pane: Pane, onChange: (isNewProject: boolean) => void) {
    this.#pane = pane;
    this.#onChange = onChange;
    this.#examples.append(
      html("option", { value: "", hidden: "" }, "Your files"),
      html("optgroup", { label: "Examples" }, ...EXAMPLES.map(({ name }) => html("option", {}, name))),
      html("option", { value: blank }, "An empty file"));
    this.#examples.onchange = () => this.replace(exampleNamed(this.#examples.value), this.#examples.value);
    this.#roots.onchange = () => this.#change({ ...this.project, root: this.#roots.value }, this.#example);
    find("#add-file").onclick = () => askForName("New file", "", (name) => this.#objection(name), (name) => this.#move(undefined, name));
    find("#rename-file").onclick = () => {
      const { path } = pane;
      askForName("Rename file", path, (name) => this.#objection(name, path), (name) => this.#move(path, name));
    };
    find("#delete-file").onclick = () => {
      toast(`Deleted ${pane.path}.`, this.#undoer());
      this.#move(pane.path, undefined);
    };
    setUpOpening((reading) => {
      reading.then((opened) => this.#open(opened)).catch((error: unknown) => toast(`That cannot be opened: ${messageOf(error)}.`));
    });
    this.#list("");
  }

  edit(path: string, text: string): void {
    this.project.files.set(path, text);
    this.#examples.value = this.#example = "";
    this.unsaved = true;
    this.#onChange(false);
    // Terraform tells its two syntaxes apart by the name, and no native file starts with a brace.
    const pastedJSON = path.endsWith(".tf") && /^\s*\{\s*"[^]*\}\s*$/.test(text);
    const renamed = /"\$schema".*deploymentTemplate\.json/i.test(text) ? path.replace(/[^/]+$/, "azuredeploy.json") : `${path}.json`;
    if (pastedJSON && this.#objection(renamed) === "") {
      toast(`That is JSON, so the file is now ${renamed}.`);
      queueMicrotask(() => this.#move(path, renamed)); // the editor is in the middle of an update
    }
  }

  replace(project: Project, example = ""): void {
    if (this.#example === "") {
      toast("Your files were replaced.", this.#undoer());
    }
    this.unsaved = false;
    this.#change(project, example);
  }

  /** Loose files join the user's own, but take the place of an example. */
  #open({ name, files }: Opened): void {
    if (files.size === 0) {
      throw new Error("it holds no file to convert");
    }
    if (name !== undefined || this.#example !== "") {
      this.replace({ name: name ?? unnamed, files });
    } else {
      toast(`Added ${count(files.size, "file")}.`, this.#undoer());
      this.#change({ ...this.project, files: new Map([...this.project.files, ...files]) }, "", [...files.keys()][0]);
    }
  }

  /** Renames a file. With no old path it adds one, and with no new path it deletes one. */
  #move(from: string | undefined, to: string | undefined): void {
    const files = new Map([...this.project.files].filter(([path]) => path !== from));
    if (to !== undefined) {
      files.set(to, this.project.files.get(from ?? "") ?? "");
    }
    this.#change({ ...this.project, files }, "", to ?? "");
    this.#pane.focus();
  }

  #objection(name: string, except?: string): string {
    if (!isValidPath(name)) {
      return "Give a relative path with forward slashes.";
    }
    const clashes = (path: string): boolean => path !== except && (`${path}/`.startsWith(`${name}/`) || name.startsWith(`${path}/`));
    return [...this.project.files.keys()].some(clashes) ? "That name is taken." : "";
  }

  #undoer(): () => void {
    const [project, example, unsaved, path] = [this.project, this.#example, this.unsaved, this.#pane.path];
    return () => {
      this.unsaved = unsaved;
      this.#change(project, example, path);
    };
  }

  #change(project: Project, example: string, pathToShow?: string): void {
    this.project = project.files.size > 0 ? project : exampleNamed(blank);
    this.#example = example;
    this.#list(pathToShow ?? "");
    this.#onChange(pathToShow === undefined);
  }

  #list(pathToShow: string): void {
    const { project } = this;
    const roots = rootsOf(project);
    this.#examples.value = this.#example;
    this.#roots.replaceChildren(...roots.map((root) => html("option", { value: root }, root === "." ? "Top folder" : root)));
    this.#roots.value = rootOf(project);
    this.#roots.hidden = roots.length < 2;
    this.#pane.setFiles(pathsOf(project).map((path) => ({ path, content: project.files.get(path) ?? "" })), pathToShow);
  }
}
