/** The content of a file: text, or bytes as they are on disk. */
export type Content = string | Uint8Array;

/** The input, by relative paths with forward slashes. */
export type Files = Record<string, Content | { content: Content; executable?: boolean }>;

export interface Options {
  /** The language to write: one of the targets that `describe` lists. */
  to: string;
  /** The format of the input, if not the one that its content shows. */
  from?: string;
  /** The folder or file to convert. The default is ".". */
  path?: string;
  /** Further files of variable values. Each becomes a stack of its own. */
  varFiles?: string[];
  /** The output of `terraform providers schema -json`, for providers that are not built in. */
  schema?: string;
  /** Names the generated project where the source suggests no name. */
  name?: string;
  /** Replaces CDKTF's hashed names, and adds the moves that keep what is deployed. */
  tidyNames?: boolean;
  /** Make the first deployment import the resources of an ARM template. */
  adopt?: boolean;
  /** The text of a Terraform state, whose resources the first deployment of a Pulumi program imports. */
  state?: string;
  /** Adds the resource graph to the result. */
  graph?: boolean;
}

export interface Result {
  /** With "gaps" the files stop a deployment before it changes anything. With "error" there are none. */
  status: "complete" | "gaps" | "error";
  /** The entry point comes first. */
  files: OutputFile[];
  diagnostics: Diagnostic[];
  sourceMap: Mapping[];
  /** The shell commands that take the project from its folder to a preview. */
  nextSteps: string[];
  graph?: Graph;
}

export interface OutputFile {
  path: string;
  /** The converted program, its helpers and settings, or a copy of a file of the input. */
  role: "source" | "support" | "asset";
  executable: boolean;
  /** Set for a file of secrets: write it with mode 0o600. */
  private?: true;
  /** A string, unless the file is not UTF-8. */
  content: Content;
}

export interface Diagnostic {
  severity: "error" | "gap" | "note";
  summary: string;
  advice?: string;
  range?: Range;
}

/** A span of a file of the input. Its end is exclusive. */
export interface Range {
  file: string;
  start: Position;
  end: Position;
}

/** Lines and columns count from 1. Bytes count from 0, in UTF-8 with no byte order mark. */
export interface Position {
  line: number;
  column: number;
  byte: number;
}

/** Ties lines of a generated file to the declaration that they came from. */
export interface Mapping {
  module: string;
  address: string;
  source: Range;
  file: string;
  firstLine: number;
  lastLine: number;
}

export interface Graph {
  nodes: GraphNode[];
  /** The node at index `from` needs the one at index `to`. */
  edges: { from: number; to: number }[];
}

export interface GraphNode {
  module: string;
  address: string;
  kind: "resource" | "data" | "ephemeral" | "action" | "module";
  /** Set where `count` or `for_each` makes the instances. */
  repeated?: boolean;
  /** The `module` of the nodes that a module call makes. */
  calls?: string;
  source: Range;
}

/** What can be read and written. */
export interface Description {
  formats: string[];
  targets: string[];
}
