import { fail } from "./values";

/** The parts of an ARN. */
export function arnParse(arn: string): { partition: string; service: string; region: string; account_id: string; resource: string } {
    const [, partition, service, region, account, resource] = /^arn:([^:]*):([^:]*):([^:]*):([^:]*):(.*)$/s.exec(arn) ?? fail("the text is not an ARN");
    return { partition, service, region, account_id: account, resource };
}

/** An ARN from its parts. */
export function arnBuild(partition: string, service: string, region: string, accountId: string, resource: string): string {
    return `arn:${partition}:${service}:${region}:${accountId}:${resource}`;
}

/** The ARN of an IAM role without the role's path. */
export function trimIamRolePath(arn: string): string {
    const parts = arnParse(arn);
    if (parts.service !== "iam" || parts.region !== "" || !parts.resource.startsWith("role/")) {
        fail("the ARN is not that of an IAM role");
    }
    return arnBuild(parts.partition, "iam", "", parts.account_id, `role/${parts.resource.split("/").at(-1)}`);
}
