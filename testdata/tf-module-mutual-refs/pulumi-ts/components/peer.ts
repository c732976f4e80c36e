import * as pulumi from "@pulumi/pulumi";
import { upper } from "../helpers";

export interface PeerArgs {
    name: string;
    peerId: pulumi.Input<string>;
}

export class Peer extends pulumi.ComponentResource {
    readonly id: string;
    readonly link: pulumi.Output<string>;

    constructor(resourceName: string, args: PeerArgs, opts?: pulumi.ComponentResourceOptions) {
        super("tf-module-mutual-refs:index:Peer", resourceName, {}, opts);

        const name = args.name;
        const peerId = args.peerId;

        this.id = upper(name);
        this.link = pulumi.interpolate`${name} -> ${peerId}`;
        this.registerOutputs({ id: this.id, link: this.link });
    }
}
