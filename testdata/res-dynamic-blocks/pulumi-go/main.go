package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/s3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-dynamic-blocks-stack/internal/tf"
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

	rules := tf.ConfigOr(ctx, "rules", tf.Convert[map[string]Rule](map[string]any{
		"tmp":  map[string]any{"expire": 7, "moves": []any{}},
		"logs": map[string]any{"moves": []int{30}},
	}))

	bucketLifecycleConfigurationRules := s3.BucketLifecycleConfigurationRuleArray{
		s3.BucketLifecycleConfigurationRuleArgs{
			Id:         pulumi.String("fixed"),
			Status:     pulumi.String("Disabled"),
			Filter:     &s3.BucketLifecycleConfigurationRuleFilterArgs{},
			Expiration: &s3.BucketLifecycleConfigurationRuleExpirationArgs{Days: pulumi.Int(365)},
		},
	}
	for key, rule := range tf.Sorted(rules) {
		var expiration s3.BucketLifecycleConfigurationRuleExpirationPtrInput
		if rule.Expire != nil {
			expiration = &s3.BucketLifecycleConfigurationRuleExpirationArgs{Days: tf.IntPtr(rule.Expire)}
		}
		transitions := s3.BucketLifecycleConfigurationRuleTransitionArray{}
		for index, move := range rule.Moves {
			transitions = append(transitions, s3.BucketLifecycleConfigurationRuleTransitionArgs{
				Days:         pulumi.Int(tf.Int(move + float64(index))),
				StorageClass: pulumi.String(tf.If(key == "logs", "GLACIER", "STANDARD_IA")),
			})
		}
		bucketLifecycleConfigurationRules = append(bucketLifecycleConfigurationRules, s3.BucketLifecycleConfigurationRuleArgs{
			Id:          pulumi.String(key),
			Status:      pulumi.String("Enabled"),
			Filter:      &s3.BucketLifecycleConfigurationRuleFilterArgs{Prefix: pulumi.String(key + "/")},
			Expiration:  expiration,
			Transitions: transitions,
		})
	}
	_, err = s3.NewBucketLifecycleConfiguration(ctx, "main", &s3.BucketLifecycleConfigurationArgs{
		Bucket: pulumi.String("sample-bucket"),
		Rules:  bucketLifecycleConfigurationRules,
	})
	if err != nil {
		return err
	}

	return nil
}

type Rule struct {
	Expire *float64  `pulumi:"expire" optional:"true"`
	Moves  []float64 `pulumi:"moves"`
}
