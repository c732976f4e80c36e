import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

const service = config.get("service") ?? "web";

export const all_indented = `  one\r
  ${service}\r
`;
export const escapes = `echo \${HOME} %{x} \\d C:\\new
  ${service}
`;
export const holds_delimiters = `cat <<EOF
${service}
EOF
EOT
`;
export const no_final_newline = `rule "${service}" {
  allow = ["read"]
}`;
