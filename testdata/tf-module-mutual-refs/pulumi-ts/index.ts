import * as pulumi from "@pulumi/pulumi";
import { Peer } from "./components/peer";

const config = new pulumi.Config();

// Two modules may feed each other when no single value depends on itself.
const prefix = config.get("prefix") ?? "demo";

const [backPeerId, resolveBackPeerId] = pulumi.deferredOutput<string>();

const back = new Peer("back", {
    name: `${prefix}-back`,
    peerId: backPeerId,
});

const front = new Peer("front", {
    name: `${prefix}-front`,
    peerId: back.id,
});

resolveBackPeerId(pulumi.output(front.id));

export const links = [front.link, back.link];
