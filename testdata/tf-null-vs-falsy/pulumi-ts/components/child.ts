import * as pulumi from "@pulumi/pulumi";

export interface ChildArgs {
    strict?: string;
    relaxed?: string;
    omitted?: any;
}

export class Child extends pulumi.ComponentResource {
    readonly seen: any[];

    constructor(name: string, args: ChildArgs, opts?: pulumi.ComponentResourceOptions) {
        super("tf-null-vs-falsy:index:Child", name, {}, opts);

        const strict = args.strict ?? "strict-default";
        const relaxed = "relaxed" in args ? args.relaxed : "relaxed-default";
        const omitted = args.omitted ?? "omitted-default";

        this.seen = [strict, relaxed, omitted];
        this.registerOutputs({ seen: this.seen });
    }
}
