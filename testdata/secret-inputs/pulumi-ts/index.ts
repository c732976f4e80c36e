import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import * as random from "@pulumi/random";
import {
    at,
    convertInputs,
    deleteBeforeReplacing,
    entries,
    fromEntries,
    instances,
    keys,
    knownKeys,
    length,
    mapValues,
    parseAny,
    toset,
    types,
    values,
} from "./helpers";

const config = new pulumi.Config();

export = async () => {
    // Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
    deleteBeforeReplacing();

    // Sensitive inputs that drive loops, and keys that only a deployed resource knows.
    const users = convertInputs<pulumi.Output<Record<string, { admin: boolean; password: string }>>>(
        config.getSecretObject("users") ?? pulumi.secret({
            ann: { password: "a" },
            bob: { password: "b", admin: true },
        } as any),
        types.map(types.object({ admin: types.optional(types.bool, false), password: types.string })),
    );
    const pin = config.getSecretNumber("pin") ?? pulumi.secret(4);
    const anything = config.getSecret("anything")?.apply(parseAny);

    const userParameterKeys = await knownKeys(pulumi.unsecret(users.apply((usersValue) => toset(keys(usersValue)))), "the for_each of aws_ssm_parameter.user");

    const userParameters = mapValues(instances(userParameterKeys), (key) => new aws.ssm.Parameter(`user-${key}`, {
        name: key,
        type: "SecureString",
        value: users.apply((usersValue) => at(usersValue, key).password),
    }));

    const adminUserSettings = pulumi.unsecret(users.apply((usersValue) => fromEntries(entries(usersValue)
        .filter(([k, u]) => u.admin)
        .map(([k, u]) => [k, u.password]))));

    const adminUserKeys = await knownKeys(adminUserSettings.apply((adminUserSettingsValue) => toset(keys(adminUserSettingsValue))), "the for_each of aws_iam_user.admin");

    const adminUsers = mapValues(instances(adminUserKeys), (key) => new aws.iam.User(`admin-${key}`, {
        name: adminUserSettings.apply((adminUserSettingsValue) => `${key}${length(at(adminUserSettingsValue, key))}`),
    }));

    const sRandomString = anything == null ? new random.RandomString("s", {
        length: pin,
    }) : undefined;

    const cCertificate = new aws.acm.Certificate("c", {
        domainName: "a.example",
    });

    const vRecordSettings = cCertificate.domainValidationOptions.apply((domainValidationOptions) => fromEntries(domainValidationOptions.map((o) => [
        o.domainName,
        { name: o.resourceRecordName, record: o.resourceRecordValue },
    ])));

    const vRecordKeys = await knownKeys(vRecordSettings.apply((vRecordSettingsValue) => toset(keys(vRecordSettingsValue))), "the for_each of aws_route53_record.v");

    const vRecords = mapValues(instances(vRecordKeys), (key) => new aws.route53.Record(`v-${key}`, {
        zoneId: "z",
        name: vRecordSettings.apply((vRecordSettingsValue) => at(vRecordSettingsValue, key).name),
        type: "CNAME",
        records: [vRecordSettings.apply((vRecordSettingsValue) => at(vRecordSettingsValue, key).record)],
    }));

    return {
        is: [pulumi.output(pulumi.isSecret(pin)), false],
        first: cCertificate.domainValidationOptions.apply((domainValidationOptions) => domainValidationOptions[0].domainName),
        fqdns: values(vRecords).map((r) => r.fqdn),
        s: pulumi.secret(sRandomString != null ? [sRandomString.result] : []),
    };
};
