import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

// Template escapes yield literal text, and target-language metacharacters stay inert.
const name = config.get("name") ?? "app";

export const dollar_brace = `\${HOME}/${name}`;
export const percent_brace = `%{if} ${name} 100%`;
export const dollars_without_brace = `${name}:$LATEST $$ %% %s %d`;
export const dollar_before_value = `$${name}`;
export const braces = `{${name}} {{x}} {0}`;
export const backticks = `\`${name}\` \\\``;
export const backslashes = `C:\\new\\${name}\\`;
export const quotes = `"${name}" '${name}' """`;
export const controls = `a	b\r
${name}é🚀`;
export const quote_inside_call = `<${[name, "}"].join("\"\n")}>`;
export const arm_lookalike = [`[${name}]`, "[literal]", "[open"];
export const yaml_lookalike = [name, "no", "null", "1e3", "010", "~", "a: b", "# c"];
