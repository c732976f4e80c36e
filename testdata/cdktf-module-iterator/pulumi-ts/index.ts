import * as pulumi from "@pulumi/pulumi";
import { Label } from "./components/label";
import { convert, element, instances, mapValues, toset, types } from "./helpers";

const config = new pulumi.Config();

const names = convert(config.getObject("names") ?? ["beta", "alpha"], types.list(types.string));

const groupFirst24Dae09E = new Label("Group_First_24DAE09E", {
    shout: false,
    text: element(names, 0),
});

const groupEach7C4B8D59 = mapValues(instances(toset(names)), (key) => new Label(`Group_Each_7C4B8D59-${key}`, {
    shout: true,
    text: key,
}, { dependsOn: [groupFirst24Dae09E] }));

export const Group_All_A52607C1 = mapValues(groupEach7C4B8D59, (item) => ({ label: item.label }));
const firstLabelOutput = pulumi.secret(groupFirst24Dae09E.label);
export { firstLabelOutput as "first-label" };
