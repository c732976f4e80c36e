import * as pulumi from "@pulumi/pulumi";
import { format, formatlist, range } from "./helpers";

const config = new pulumi.Config();

// format verbs follow Terraform's rules, which differ from Go, Python and JavaScript.
const n = config.getNumber("n") ?? 7;
const ratio = config.getNumber("ratio") ?? 2.5;
const word = config.get("word") ?? "node";

export const padded = format("%s-%03d|%-6s|%6s|%+d", word, n, word, word, n);
export const bases = format("%x %X %o %b", n * 30, n * 30, n * 30, n);
export const floats = format("%.2f %.0f %e", ratio, ratio, ratio);
export const reordered = format("%[2]s/%[1]s/%[2]s", word, "x");
export const converted = format("%s %d %t", n, `${n}0`, n > 10);
export const quoted_and_percent = format("%q %.2s %d%%", word, word, n);
export const any_value = format("%v %v %#v", ratio, [word, n], { k: word });
export const broadcast = formatlist("%s:%02d", word, range(n, n + 2));
