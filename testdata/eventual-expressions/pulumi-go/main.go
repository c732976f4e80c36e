package main

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/iam"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/lb"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sqs"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"

	"eventual-expressions-stack/internal/tf"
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

	// try, can and conditionals keep their meaning where the values are not known yet.
	enabled := tf.ConfigOr(ctx, "enabled", true)

	override := tf.Config[*string](ctx, "override")

	var maybeLoadBalancer *lb.LoadBalancer
	if enabled {
		maybeLoadBalancer, err = lb.NewLoadBalancer(ctx, "maybe", &lb.LoadBalancerArgs{
			Name:       pulumi.String("front"),
			AccessLogs: &lb.LoadBalancerAccessLogsArgs{Bucket: pulumi.String("logs")},
		})
		if err != nil {
			return err
		}
	}

	var neverLoadBalancer *lb.LoadBalancer
	if !enabled {
		neverLoadBalancer, err = lb.NewLoadBalancer(ctx, "never", &lb.LoadBalancerArgs{Name: pulumi.String("back")})
		if err != nil {
			return err
		}
	}

	jobsQueue, err := sqs.NewQueue(ctx, "jobs", &sqs.QueueArgs{
		Name: pulumi.String("jobs"),
		Tags: pulumi.StringMap{"team": pulumi.String("core")},
	})
	if err != nil {
		return err
	}

	spareQueue, err := sqs.NewQueue(ctx, "spare", &sqs.QueueArgs{Name: pulumi.String("spare")})
	if err != nil {
		return err
	}

	callerIdentity := aws.GetCallerIdentityOutput(ctx, aws.GetCallerIdentityOutputArgs{})

	var sendPolicyDocument *iam.GetPolicyDocumentResultOutput
	if enabled {
		sendPolicyDocument = new(iam.GetPolicyDocumentOutput(ctx, iam.GetPolicyDocumentOutputArgs{
			Statements: iam.GetPolicyDocumentStatementArray{
				iam.GetPolicyDocumentStatementArgs{
					Actions:   pulumi.StringArray{pulumi.String("sqs:SendMessage")},
					Resources: pulumi.StringArray{jobsQueue.Arn, pulumi.Sprintf("%s/*", spareQueue.Arn)},
					Principals: iam.GetPolicyDocumentStatementPrincipalArray{
						iam.GetPolicyDocumentStatementPrincipalArgs{
							Type:        pulumi.String("AWS"),
							Identifiers: pulumi.StringArray{callerIdentity.AccountId()},
						},
					},
					Conditions: tf.Apply[iam.GetPolicyDocumentStatementConditionArrayOutput](jobsQueue.Tags, func(tags map[string]string) iam.GetPolicyDocumentStatementConditionArrayInput {
						conditions := iam.GetPolicyDocumentStatementConditionArray{}
						for key, condition := range tf.Sorted(tf.NotNull(tags)) {
							conditions = append(conditions, iam.GetPolicyDocumentStatementConditionArgs{
								Test:     pulumi.String("StringEquals"),
								Variable: pulumi.String("aws:PrincipalTag/" + key),
								Values:   pulumi.StringArray{pulumi.String(condition)},
							})
						}
						return conditions
					}),
				},
			},
		}))
	}

	queue := tf.Apply[*sqs.QueueOutput](jobsQueue.Name, func(name string) *sqs.Queue {
		if name == "jobs" {
			return jobsQueue
		}
		return spareQueue
	})

	configMap := map[string]any{}
	if enabled {
		configMap = map[string]any{"balancer": maybeLoadBalancer.Arn}
	}
	var config any = tf.Merge(map[string]any{"retries": 3, "url": jobsQueue.Url}, configMap)

	rules := []any{
		map[string]any{"port": 80, "source": jobsQueue.ID()},
		map[string]any{"port": 443, "cidrs": []string{"10.0.0.0/8"}},
	}

	_, err = sqs.NewQueuePolicy(ctx, "jobs", &sqs.QueuePolicyArgs{
		QueueUrl: tf.Apply[pulumi.StringOutput](queue, func(queueValue *sqs.Queue) pulumi.StringOutput {
			return queueValue.ID().ToStringOutput()
		}),
		Policy: tf.Try(
			func() pulumi.StringOutput { return sendPolicyDocument.Json() },
			func() pulumi.StringOutput {
				return tf.ApplyAll[pulumi.StringOutput]([]any{jobsQueue.Arn, callerIdentity.AccountId()}, func(arn string, accountId string) string {
					return tf.JSONEncode(map[string]any{"Id": arn, "Owner": accountId})
				})
			},
		),
	})
	if err != nil {
		return err
	}

	fromSecurityGroupRuleSettings := map[string]any{}
	for _, rule := range rules {
		tf.Put(fromSecurityGroupRuleSettings, tf.ToString(tf.At(rule, "port")), rule)
	}

	for key, settings := range tf.Sorted(fromSecurityGroupRuleSettings) {
		_, err = ec2.NewSecurityGroupRule(ctx, "from-"+key, &ec2.SecurityGroupRuleArgs{
			Type:            pulumi.String("ingress"),
			Protocol:        pulumi.String("tcp"),
			SecurityGroupId: pulumi.String("sg-1"),
			FromPort:        pulumi.Int(tf.Int(tf.Convert[float64](key))),
			ToPort:          tf.Required[pulumi.IntInput](tf.Convert[*float64](tf.At(settings, "port"))),
			CidrBlocks:      tf.Arg[pulumi.StringArrayInput](tf.TryOr[any](func() any { return tf.At(settings, "cidrs") }, nil)),
			SourceSecurityGroupId: tf.Apply[pulumi.StringPtrOutput](tf.Lookup[any](settings, "source", nil), func(settingsValue any) *string {
				return tf.Convert[*string](settingsValue)
			}),
		})
		if err != nil {
			return err
		}
	}

	listedSecurityGroupIngress := ec2.SecurityGroupIngressArray{}
	for _, rule := range rules {
		listedSecurityGroupIngress = append(listedSecurityGroupIngress, ec2.SecurityGroupIngressArgs{
			FromPort:   tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.At(rule, "port"))),
			ToPort:     tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.At(rule, "port"))),
			Protocol:   pulumi.String("tcp"),
			Self:       pulumi.Bool(false),
			CidrBlocks: tf.Arg[pulumi.StringArrayInput](tf.TryOr[any](func() any { return tf.At(rule, "cidrs") }, []any{})),
			SecurityGroups: tf.Apply[pulumi.StringArrayOutput](tf.TryOr[any](func() any { return tf.At(rule, "source") }, ""), func(source any) []string {
				return tf.Compact([]*string{tf.Convert[*string](source)})
			}),
			Ipv6CidrBlocks: pulumi.StringArray{},
			PrefixListIds:  pulumi.StringArray{},
		})
	}
	listedSecurityGroup, err := ec2.NewSecurityGroup(ctx, "listed", &ec2.SecurityGroupArgs{
		Name:        pulumi.String("listed"),
		Ingress:     listedSecurityGroupIngress,
		Description: pulumi.String("Managed by Terraform"),
	})
	if err != nil {
		return err
	}

	_, err = ec2.NewSecurityGroup(ctx, "copied", &ec2.SecurityGroupArgs{
		Name: pulumi.String("copied"),
		Ingress: tf.Apply[ec2.SecurityGroupIngressArrayOutput](listedSecurityGroup.Ingress, func(ingress []ec2.SecurityGroupIngress) ec2.SecurityGroupIngressArrayInput {
			copiedSecurityGroupIngress := ec2.SecurityGroupIngressArray{}
			for _, item := range ingress {
				copiedSecurityGroupIngress = append(copiedSecurityGroupIngress, ec2.SecurityGroupIngressArgs{
					CidrBlocks:     tf.Arg[pulumi.StringArrayInput](item.CidrBlocks),
					Description:    pulumi.StringPtrFromPtr(item.Description),
					FromPort:       pulumi.Int(item.FromPort),
					Ipv6CidrBlocks: tf.Arg[pulumi.StringArrayInput](item.Ipv6CidrBlocks),
					PrefixListIds:  tf.Arg[pulumi.StringArrayInput](item.PrefixListIds),
					Protocol:       pulumi.String(item.Protocol),
					SecurityGroups: tf.Arg[pulumi.StringArrayInput](tf.ToSet[string](item.SecurityGroups)),
					Self:           pulumi.BoolPtrFromPtr(item.Self),
					ToPort:         pulumi.Int(item.ToPort),
				})
			}
			return copiedSecurityGroupIngress
		}),
		Description: pulumi.String("Managed by Terraform"),
	})
	if err != nil {
		return err
	}

	var bucket *Bucket
	if maybeLoadBalancer != nil {
		bucket = &Bucket{AccessLogs: tf.As[pulumix.Output[*lb.LoadBalancerAccessLogs]](maybeLoadBalancer.AccessLogs)}
	}
	ctx.Export("bucket", tf.Apply[pulumi.StringOutput](bucket, func(maybeLoadBalancerValue *MaybeLoadBalancer) string {
		return tf.TryOr(func() string { return maybeLoadBalancerValue.AccessLogs.Bucket }, "none")
	}))

	var noBucket *Bucket
	if neverLoadBalancer != nil {
		noBucket = &Bucket{AccessLogs: tf.As[pulumix.Output[*lb.LoadBalancerAccessLogs]](neverLoadBalancer.AccessLogs)}
	}
	var noBucketValue *Bucket
	if maybeLoadBalancer != nil {
		noBucketValue = &Bucket{
			AccessLogs: tf.As[pulumix.Output[*lb.LoadBalancerAccessLogs]](maybeLoadBalancer.AccessLogs),
		}
	}
	ctx.Export("no_bucket", tf.ApplyAll[pulumi.StringOutput]([]any{noBucket, noBucketValue}, func(neverLoadBalancerValue *MaybeLoadBalancer, maybeLoadBalancerValue *MaybeLoadBalancer) string {
		return tf.Try(
			func() string { return neverLoadBalancerValue.AccessLogs.Bucket },
			func() string {
				return tf.Splat[lb.LoadBalancerAccessLogs](maybeLoadBalancerValue.AccessLogs)[1].Bucket
			},
			func() string { return "none" },
		)
	}))

	ctx.Export("tag", tf.Apply[pulumi.StringOutput](jobsQueue.Tags, func(tags map[string]string) string {
		return tf.Try(func() string { return tf.Get(tags, "owner") }, func() string { return tf.Get(tags, "team") })
	}))

	ctx.Export("has_tag", pulumi.BoolArray{
		tf.Apply[pulumi.BoolOutput](jobsQueue.Tags, func(tags map[string]string) bool {
			return tf.Can(func() any { return tf.Get(tags, "team") })
		}),
		tf.Apply[pulumi.BoolOutput](spareQueue.Tags, func(tags map[string]string) bool {
			return tf.Can(func() any { return tf.Get(tags, "team") })
		}),
	})

	ctx.Export("number", tf.Apply[pulumi.Float64Output](jobsQueue.ID(), func(id string) float64 {
		return tf.TryOr(func() float64 { return tf.Convert[float64](id) }, -1)
	}))

	ctx.Export("nested", tf.ApplyAll[pulumi.StringArrayOutput]([]any{
		Nested{Tags: jobsQueue.Tags},
		Nested{Tags: spareQueue.Tags},
	}, func(jobsQueueValue JobsQueue, spareQueueValue JobsQueue) []string {
		return tf.TryOr(func() []string {
			nested := []string{}
			for _, q := range []JobsQueue{jobsQueueValue, spareQueueValue} {
				nested = append(nested, strings.ToUpper(tf.Get(q.Tags, "team")))
			}
			return nested
		}, []string{})
	}))

	ctx.Export("first", tf.Apply[pulumi.StringOutput](jobsQueue.ID(), func(id string) string {
		return tf.Coalesce[string](override, id)
	}))

	ctx.Export("either", tf.Or[pulumi.StringInput](tf.As[pulumi.StringInput](override), jobsQueue.ID()))

	var both pulumi.BoolInput = pulumi.Bool(false)
	if enabled {
		both = jobsQueue.Name.ApplyT(func(name string) bool { return name != "" }).(pulumi.BoolOutput)
	}
	ctx.Export("both", tf.Apply[pulumi.BoolOutput](both, func(value bool) pulumi.BoolOutput {
		bothValue := pulumi.Bool(false).ToBoolOutput()
		if value {
			bothValue = tf.Apply[pulumi.BoolOutput](spareQueue.Name, func(name string) bool { return tf.Length(name) > 2 })
		}
		return bothValue
	}))

	ctx.Export("guarded", tf.Apply[pulumi.IntOutput](jobsQueue.Policy, func(policy string) int {
		if !tf.IsNull(policy) {
			return tf.Length(policy)
		}
		return 0
	}))

	ctx.Export("config", tf.Any(config))

	ctx.Export("encoded", tf.Apply[pulumi.StringOutput](config, func(configValue any) string {
		return tf.JSONEncode(configValue)
	}))

	logs := []pulumix.Output[[]lb.LoadBalancerAccessLogs]{}
	if maybeLoadBalancer != nil {
		logs = []pulumix.Output[[]lb.LoadBalancerAccessLogs]{
			tf.Apply[pulumix.Output[[]lb.LoadBalancerAccessLogs]](maybeLoadBalancer.AccessLogs, func(accessLogs *lb.LoadBalancerAccessLogs) []lb.LoadBalancerAccessLogs {
				return tf.Splat[lb.LoadBalancerAccessLogs](accessLogs)
			}),
		}
	}
	ctx.Export("logs", tf.Apply[pulumi.StringOutput](logs, func(value [][]lb.LoadBalancerAccessLogs) string {
		logsList := []map[string]any{}
		for _, item := range tf.Flatten[lb.LoadBalancerAccessLogs](value) {
			logsList = append(logsList, loadBalancerAccessLogsAttributes(item))
		}
		return tf.JSONEncode(logsList)
	}))

	var logCount pulumi.IntInput = pulumi.Int(-1)
	if enabled {
		logCount = tf.Apply[pulumi.IntOutput](maybeLoadBalancer.AccessLogs, func(accessLogs *lb.LoadBalancerAccessLogs) int {
			return len(tf.Splat[lb.LoadBalancerAccessLogs](accessLogs))
		})
	}
	ctx.Export("log_count", logCount)

	ctx.Export("picked", tf.Apply[pulumi.StringOutput](jobsQueue.Name, func(name string) pulumi.StringOutput {
		return tf.Get(map[string]*sqs.Queue{"a": jobsQueue, "b": spareQueue}, tf.If(name == "jobs", "b", "a")).Arn
	}))

	ctx.Export("merged_resource", tf.Any(tf.Get(tf.Merge(queueAttributes(jobsQueue), map[string]any{"extra": 1}), "extra")))

	ctx.Export("identity", tf.Apply[pulumi.MapOutput](callerIdentity, func(callerIdentityValue aws.GetCallerIdentityResult) map[string]any {
		return getCallerIdentityAttributes(callerIdentityValue)
	}))

	ctx.Export("many", tf.ApplyAll[pulumi.StringOutput]([]any{
		jobsQueue.ID(),
		jobsQueue.Arn,
		jobsQueue.Url,
		jobsQueue.Name,
		spareQueue.ID(),
		spareQueue.Arn,
		spareQueue.Url,
		spareQueue.Name,
		callerIdentity.Id(),
	}, func(id string, arn string, url string, name string, spareQueueId string, spareQueueArn string, spareQueueUrl string, spareQueueName string, callerIdentityId string) string {
		return tf.Format("%s%s%s%s%s%s%s%s%5s", id, arn, url, name, spareQueueId, spareQueueArn, spareQueueUrl, spareQueueName, callerIdentityId)
	}))

	return nil
}

// loadBalancerAccessLogsAttributes: Gives the attributes under the names that Terraform has for them.
func loadBalancerAccessLogsAttributes(value lb.LoadBalancerAccessLogs) map[string]any {
	return map[string]any{
		"bucket":  value.Bucket,
		"enabled": value.Enabled,
		"prefix":  value.Prefix,
	}
}

// queueAttributes: Gives the attributes under the names that Terraform has for them.
func queueAttributes(value *sqs.Queue) map[string]any {
	return map[string]any{
		"arn":                               value.Arn,
		"content_based_deduplication":       value.ContentBasedDeduplication,
		"deduplication_scope":               value.DeduplicationScope,
		"delay_seconds":                     value.DelaySeconds,
		"fifo_queue":                        value.FifoQueue,
		"fifo_throughput_limit":             value.FifoThroughputLimit,
		"id":                                value.ID(),
		"kms_data_key_reuse_period_seconds": value.KmsDataKeyReusePeriodSeconds,
		"kms_master_key_id":                 value.KmsMasterKeyId,
		"max_message_size":                  value.MaxMessageSize,
		"message_retention_seconds":         value.MessageRetentionSeconds,
		"name":                              value.Name,
		"name_prefix":                       value.NamePrefix,
		"policy":                            value.Policy,
		"receive_wait_time_seconds":         value.ReceiveWaitTimeSeconds,
		"redrive_allow_policy":              value.RedriveAllowPolicy,
		"redrive_policy":                    value.RedrivePolicy,
		"region":                            value.Region,
		"sqs_managed_sse_enabled":           value.SqsManagedSseEnabled,
		"tags":                              value.Tags,
		"tags_all":                          value.TagsAll,
		"url":                               value.Url,
		"visibility_timeout_seconds":        value.VisibilityTimeoutSeconds,
	}
}

// getCallerIdentityAttributes: Gives the attributes under the names that Terraform has for them.
func getCallerIdentityAttributes(value aws.GetCallerIdentityResult) map[string]any {
	return map[string]any{
		"account_id": value.AccountId,
		"arn":        value.Arn,
		"id":         value.Id,
		"user_id":    value.UserId,
	}
}

type Bucket struct {
	AccessLogs pulumix.Output[*lb.LoadBalancerAccessLogs] `pulumi:"access_logs"`
}

type MaybeLoadBalancer struct {
	AccessLogs *lb.LoadBalancerAccessLogs `pulumi:"access_logs"`
}

type Nested struct {
	Tags pulumi.StringMapOutput `pulumi:"tags"`
}

type JobsQueue struct {
	Tags map[string]string `pulumi:"tags"`
}
