import * as pulumi from "@pulumi/pulumi";
import { entries, file, jsonencode, length, upper } from "../helpers";

export interface ProxyArgs {
    backends: Record<string, number>;
}

export class Proxy extends pulumi.ComponentResource {
    readonly rendered: string;
    readonly raw: string;

    constructor(name: string, args: ProxyArgs, opts?: pulumi.ComponentResourceOptions) {
        super("tf-templatefile-path-module:index:Proxy", name, {}, opts);

        const backends = args.backends;

        this.rendered = renderPool({ pool_members: backends });
        this.raw = file("proxy/files/pool.tftpl");
        this.registerOutputs({ rendered: this.rendered, raw: this.raw });
    }
}

/** Renders the template that was proxy/files/pool.tftpl. */
function renderPool(vars: { pool_members: Record<string, number> }): string {
    return `pool size=${length(vars.pool_members)} home=\${HOME} pid=$$ \\d
${entries(vars.pool_members).map(([name, port]) => `  member ${upper(name)}:${port}
`).join("")}json ${jsonencode(vars.pool_members)}
`;
}
