import * as pulumi from "@pulumi/pulumi";
import { Label } from "./components/label";
import { attempt, convert, indexes, mapValues, types, values } from "./helpers";

const config = new pulumi.Config();

// A counted module is a list (maybe empty) and a for_each module is a map in key order.
const replicas = config.getNumber("replicas") ?? 2;
const withExtra = config.getBoolean("with_extra") ?? false;
const sites = convert(config.getObject("sites") ?? { west_b: 2, "east.a": 1 }, types.map(types.number));

const counted = indexes(replicas).map((index) => new Label(`counted-${index}`, {
    baseName: `r${index}`,
    multiplier: index + 1,
}));

const keyed = mapValues(sites, (site, key) => new Label(`keyed-${key}`, {
    baseName: key,
    multiplier: site,
}));

const extra = withExtra ? new Label("extra", {
    baseName: counted[0].fullName,
}) : undefined;

const countedOutput = counted.map((item) => item.fullName);
export { countedOutput as counted };
export const keyed_whole = mapValues(keyed, (item) => ({ full_name: item.fullName }));
export const keyed_values = values(keyed).map((item) => item.fullName);
const extraOutput = attempt(() => extra!.fullName, () => "absent");
export { extraOutput as extra };
