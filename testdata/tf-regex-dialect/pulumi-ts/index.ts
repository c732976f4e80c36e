import * as pulumi from "@pulumi/pulumi";
import { can, regex, regexall, replace } from "./helpers";

const config = new pulumi.Config();

// Patterns are RE2; capture groups decide the result shape; replace is global and literal unless /wrapped/.
const image = config.get("image") ?? "repo.example/app-one:1.20.3";
const line = config.get("line") ?? "abc\n";

export const no_groups = regex<string>("[0-9]+", image);
export const unnamed_groups = regex<Array<string | undefined>>("([0-9]+)\\.([0-9]+)", image);
export const named_groups = regex<Record<string, string | undefined>>("(?P<short_name>[a-z-]+):(?P<tag>.+)$", image);
export const unmatched_group = regex<Array<string | undefined>>("^([a-z]+)(_x)?", image);
export const posix_class = regexall<string>("[[:digit:]]+", image);
export const inline_flag = regexall<string>("(?i)APP", image).length;
export const dollar_is_end_of_text = can(() => regex<string>("^[a-z]+$", line));
export const literal_replace = replace(image, ".", "$&");
export const lone_slash_is_literal = replace(image, "/", "_");
export const regex_replace = replace(image, "/([a-z]+)-([a-z]+)/", "$2-${1}x");
export const greedy_group_name = replace(image, "/([0-9]+)/", "$1x");
