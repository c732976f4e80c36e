// Reads what the user drops on the page or picks in a dialog.
import type { Content } from "stackferry";
import { Allowance, isLeftOut, unzip } from "./archive.js";
import { find } from "./dom.js";

/** A folder or a zip has a name, and loose files have none. */
export interface Opened {
  name?: string;
  files: Map<string, Content>;
}

type Found = [path: string, file: File];

export function setUpOpening(open: (reading: Promise<Opened>) => void): void {
  for (const [button, input] of [["#open-files", "#file-picker"], ["#open-folder", "#folder-picker"]] as const) {
    const picker = find<HTMLInputElement>(input);
    find(button).onclick = () => picker.click();
    picker.onchange = () => {
      open(read([...picker.files ?? []].map((file) => [file.webkitRelativePath || file.name, file])));
      picker.value = "";
    };
  }

  // Capturing keeps a dropped file from the editor, which would insert its text.
  const onFiles = (type: "dragover" | "dragleave" | "drop", handle: (transfer: DataTransfer) => void = () => {}): void =>
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        find("#drop").hidden = type !== "dragover";
        handle(event.dataTransfer);
      }
    }, { capture: true });
  onFiles("dragover");
  onFiles("dragleave");
  // The items can be taken only while the event lasts.
  onFiles("drop", ({ items }) => open(read(walk([...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [])))));
}

async function* walk(entries: (FileSystemEntry | File)[]): AsyncGenerator<Found> {
  for (const entry of entries) {
    if (entry instanceof File) {
      yield [entry.name, entry];
    } else if (entry.isFile) {
      yield [entry.fullPath.slice(1), await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
    } else if (!isLeftOut(entry.fullPath)) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
      for (let batch = await next(); batch.length > 0; batch = await next()) {
        yield* walk(batch);
      }
    }
  }
}

async function read(found: Iterable<Found> | AsyncIterable<Found>): Promise<Opened> {
  const allowance = new Allowance();
  const files = new Map<string, Uint8Array>();
  for await (const [path, file] of found) {
    if (!isLeftOut(path)) {
      allowance.take(file.size);
      files.set(path, new Uint8Array(await file.arrayBuffer()));
    }
  }
  const [path = "", bytes] = [...files][0] ?? [];
  const zipName = /^([^/]+)\.zip$/i.exec(path)?.[1];
  return withoutTopFolder(bytes && zipName && files.size === 1 ? { name: zipName, files: unzip(bytes) } : { files });
}

function withoutTopFolder(opened: Opened): Opened {
  const paths = [...opened.files.keys()];
  const top = paths[0]?.split("/")[0];
  if (top === undefined || !paths.every((path) => path.startsWith(`${top}/`))) {
    return opened;
  }
  return { name: top, files: new Map([...opened.files].map(([path, content]) => [path.slice(top.length + 1), content])) };
}
