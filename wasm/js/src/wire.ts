import type { Content, Files, Options, OutputFile, Result } from "./types.js";

interface WireFile {
  path: string;
  executable?: boolean;
  text?: string;
  base64?: string;
}

export type Response = Omit<Result, "files"> & { files: (WireFile & Pick<OutputFile, "role" | "private">)[] };

export function requestOf(files: Files, options: Options): { files: WireFile[]; options: Options } {
  return { files: Object.entries(files).map(([path, file]) => fileOf(path, file)), options };
}

function fileOf(path: string, file: Files[string]): WireFile {
  const { content, executable } = isContent(file) ? { content: file, executable: false } : { ...file };
  if (!isContent(content)) {
    throw new TypeError(`the content of ${JSON.stringify(path)} is neither a string nor a Uint8Array`);
  }
  return typeof content === "string" ? { path, executable, text: content } : { path, executable, base64: toBase64(content) };
}

function isContent(value: unknown): value is Content {
  // instanceof would refuse an array from another realm, as test runners make them.
  return typeof value === "string" || Object.prototype.toString.call(value) === "[object Uint8Array]";
}

export function resultOf(response: Response): Result {
  const files = response.files.map(({ executable = false, text, base64 = "", ...file }) => (
    { ...file, executable, content: text ?? fromBase64(base64) }
  ));
  return { ...response, files };
}

function toBase64(bytes: Uint8Array): string {
  const mostArguments = 8192;
  let binary = "";
  for (let i = 0; i < bytes.length; i += mostArguments) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + mostArguments));
  }
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
