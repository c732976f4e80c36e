import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { deleteBeforeReplacing, entries, fromEntries, mapValues } from "./helpers";

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const fastQueue = new aws.sqs.Queue("fast", {});

const slowQueue = new aws.sqs.Queue("slow", {});

const watched = { fast: { queue: fastQueue.name, limit: 10 }, slow: { queue: slowQueue.name, limit: 500 } };

const depthMetricAlarmSettings = fromEntries(entries<{
    queue: pulumi.Output<string>;
    limit: number;
}>(watched).filter(([k, w]) => w.limit > 0));

const depthMetricAlarms = mapValues(depthMetricAlarmSettings, (settings, key) => new aws.cloudwatch.MetricAlarm(`depth-${key}`, {
    name: `depth-${key}`,
    namespace: "AWS/SQS",
    metricName: "ApproximateNumberOfMessagesVisible",
    statistic: "Maximum",
    comparisonOperator: "GreaterThanThreshold",
    period: 60,
    evaluationPeriods: 1,
    threshold: settings.limit,
    dimensions: { QueueName: settings.queue },
}));
