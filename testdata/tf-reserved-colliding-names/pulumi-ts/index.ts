import * as pulumi from "@pulumi/pulumi";
import { length } from "./helpers";

const stackConfig = new pulumi.Config();

// Names that are keywords, imports or equal after re-casing must stay distinct; output names stay as written.
const classInput = stackConfig.get("class") ?? "c";
const lambda = stackConfig.get("lambda") ?? "l";
const type = stackConfig.get("type") ?? "t";
const config = stackConfig.get("config") ?? "cfg";
const dbName = stackConfig.get("db_name") ?? "snake";
const dbNameInput = stackConfig.get("db-name") ?? "kebab";
const dbNameInput2 = stackConfig.get("dbName") ?? "camel";

const localDbName = `local-${dbName}`;
const localThis = `${classInput}${lambda}`;
const localPulumi = `${localThis}${type}`;
const ctx = `${localPulumi}${config}`;
const len = length(ctx);
const err = len + 1;
const none = [`${type}!`];
const unused = "never read";

export const db_name = [dbName, dbNameInput, dbNameInput2, localDbName];
export { dbNameInput as "db-name" };
export { dbNameInput2 as dbName };
export { ctx as default };
export { err as import };
export { none as return };
