// build.mjs defines these.
declare const EXAMPLES: { name: string; files: [path: string, text: string][] }[];
declare const MODULE: { file: string; size: number };
declare const WORKER_SOURCE: string;
