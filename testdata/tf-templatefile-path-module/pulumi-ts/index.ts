import * as pulumi from "@pulumi/pulumi";
import { Proxy } from "./components/proxy";
import { convert, types } from "./helpers";

const config = new pulumi.Config();

// path.module is the child's folder; templatefile renders with run-time values and file does not render.
const backends = convert(config.getObject("backends") ?? { web_b: 8081, web_a: 8080 }, types.map(types.number));

const proxy = new Proxy("proxy", {
    backends,
});

export const rendered = proxy.rendered;
export const raw = proxy.raw;
