package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sqs"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-foreach-unknown-values-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	fastQueue, err := sqs.NewQueue(ctx, "fast", nil)
	if err != nil {
		return err
	}

	slowQueue, err := sqs.NewQueue(ctx, "slow", nil)
	if err != nil {
		return err
	}

	watched := Watched{
		Fast: WatchedFast{Queue: fastQueue.Name, Limit: 10},
		Slow: WatchedFast{Queue: slowQueue.Name, Limit: 500},
	}

	depthMetricAlarmSettings := map[string]WatchedFast{}
	for k, w := range tf.Sorted(tf.As[map[string]WatchedFast](watched)) {
		if w.Limit > 0 {
			depthMetricAlarmSettings[k] = w
		}
	}

	for key, settings := range tf.Sorted(depthMetricAlarmSettings) {
		_, err = cloudwatch.NewMetricAlarm(ctx, "depth-"+key, &cloudwatch.MetricAlarmArgs{
			Name:               pulumi.String("depth-" + key),
			Namespace:          pulumi.String("AWS/SQS"),
			MetricName:         pulumi.String("ApproximateNumberOfMessagesVisible"),
			Statistic:          pulumi.String("Maximum"),
			ComparisonOperator: pulumi.String("GreaterThanThreshold"),
			Period:             pulumi.Int(60),
			EvaluationPeriods:  pulumi.Int(1),
			Threshold:          pulumi.Float64(float64(settings.Limit)),
			Dimensions:         pulumi.StringMap{"QueueName": settings.Queue},
		})
		if err != nil {
			return err
		}
	}

	return nil
}

type Watched struct {
	Fast WatchedFast `pulumi:"fast"`
	Slow WatchedFast `pulumi:"slow"`
}

type WatchedFast struct {
	Queue pulumi.StringOutput `pulumi:"queue"`
	Limit int                 `pulumi:"limit"`
}
