import * as pulumi from "@pulumi/pulumi";
import { notNull, tobool, upper } from "../helpers";

export interface LabelArgs {
    text: string;
    shout?: any;
}

export class Label extends pulumi.ComponentResource {
    readonly label: string;

    constructor(name: string, args: LabelArgs, opts?: pulumi.ComponentResourceOptions) {
        super("main:index:Label", name, {}, opts);

        const text = args.text;
        const shout = "shout" in args ? args.shout : true;

        this.label = notNull(tobool(shout)) ? upper(text) : text;
        this.registerOutputs({ label: this.label });
    }
}
