import * as pulumi from "@pulumi/pulumi";
import { notNull, tonumber, tostring } from "../helpers";

export interface LabelArgs {
    baseName: string;
    multiplier?: any;
}

export class Label extends pulumi.ComponentResource {
    readonly fullName: string;

    constructor(name: string, args: LabelArgs, opts?: pulumi.ComponentResourceOptions) {
        super("tf-module-count-foreach:index:Label", name, {}, opts);

        const baseName = args.baseName;
        const multiplier = "multiplier" in args ? args.multiplier : 5;

        this.fullName = `${baseName}-${tostring(notNull(tonumber(multiplier)) * 10)}`;
        this.registerOutputs({ fullName: this.fullName });
    }
}
