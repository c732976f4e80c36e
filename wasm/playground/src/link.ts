// A link holds the input in its fragment, which browsers do not send to the server.
import { strFromU8, strToU8 } from "fflate";
import { unzip, zip } from "./archive.js";
import { rootOf, unnamed, type Project } from "./project.js";

/** Browsers cut or refuse links that are much longer. */
const mostCharacters = 1_000_000;

export function fragmentOf(project: Project, target: string): string {
  const bytes = zip([...project.files].map(([path, content]) => ({ path, content })));
  const files = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (files.length > mostCharacters) {
    throw new Error("these files are too large for a link");
  }
  return `#${new URLSearchParams({ to: target, name: project.name, root: rootOf(project), files })}`;
}

export function readFragment(fragment: string): { project?: Project; target?: string } {
  const { to: target, name = unnamed, root, files } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (files === undefined) {
    return { target };
  }
  const bytes = strToU8(atob(files.replaceAll("-", "+").replaceAll("_", "/")), true);
  return { target, project: { name, root, files: unzip(bytes) } };
}
