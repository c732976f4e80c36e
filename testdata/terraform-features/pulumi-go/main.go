package main

import (
	"errors"
	"strings"

	"github.com/pulumi/pulumi-archive/sdk/go/archive"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/lambda"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sqs"
	"github.com/pulumi/pulumi-command/sdk/go/command/local"
	"github.com/pulumi/pulumi-command/sdk/go/command/remote"
	"github.com/pulumi/pulumi-null/sdk/go/null"
	"github.com/pulumi/pulumi-random/sdk/v4/go/random"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"

	"terraform-features-stack/internal/tf"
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

	// What was terraform.workspace: the stack's name, where dev stands for the default workspace.
	var workspace string
	if given := tf.Config[*string](ctx, "terraform_workspace"); given != nil {
		workspace = *given
	} else if ctx.Stack() == "dev" {
		workspace = "default"
	} else {
		workspace = ctx.Stack()
	}

	// Terraform's own resources and meta-arguments.
	revision := tf.ConfigOr(ctx, "revision", 1.0)

	queues := tf.ConfigOr(ctx, "queues", tf.Convert[tf.Set[string]]([]string{"a", "b"}))

	revisionTerraformData, err := local.NewCommand(ctx, "revision", &local.CommandArgs{
		Triggers: tf.Arg[pulumi.ArrayInput]([][]float64{{revision}}),
	})
	if err != nil {
		return err
	}

	revisionData := RevisionData{
		Id:              revisionTerraformData.ID().ToStringOutput(),
		Input:           RevisionDataInput{Revision: revision},
		Output:          tf.WaitFor[pulumix.Output[RevisionDataInput]](map[string]any{"revision": revision}, revisionTerraformData),
		TriggersReplace: []float64{revision},
	}

	nameRandomPet, err := random.NewRandomPet(ctx, "name", &random.RandomPetArgs{
		Keepers: pulumi.StringMap{
			"revision": tf.Apply[pulumi.StringOutput](revisionData.Output, func(output RevisionDataInput) string {
				return tf.ToString(output.Revision)
			}),
		},
	}, pulumi.DependsOn([]pulumi.Resource{revisionTerraformData}))
	if err != nil {
		return err
	}

	namedQueues := map[string]*sqs.Queue{}
	for _, key := range queues {
		queue, err := sqs.NewQueue(ctx, "named-"+key, &sqs.QueueArgs{
			Name: pulumi.Sprintf("%s-%s-%s", workspace, key, nameRandomPet.ID()),
		}, tf.DependsOn(tf.Ensure(tf.Length(key) < 5, "The name "+key+" is too long."), revisionTerraformData), pulumi.ReplacementTrigger(tf.Any([]any{
			revisionData,
			map[string]any{"id": nameRandomPet.ID(), "keepers": nameRandomPet.Keepers},
		})), pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old-" + key)}}))
		if err != nil {
			return err
		}
		namedQueues[key] = queue
	}

	namedProvisioner := map[string]*local.Command{}
	for _, key := range queues {
		command, err := local.NewCommand(ctx, "named-provisioner-"+key, &local.CommandArgs{
			Create: pulumi.Sprintf("echo %s", tf.Get(namedQueues, key).ID()),
			// runs only when the resource is created
			Update:      pulumi.String(""),
			Environment: pulumi.StringMap{"KEY": pulumi.String(key)},
			Triggers:    tf.Arg[pulumi.ArrayInput]([]pulumi.StringOutput{tf.Get(namedQueues, key).ID().ToStringOutput()}),
		})
		if err != nil {
			return err
		}
		namedProvisioner[key] = command
	}

	namedProvisioner2 := map[string]*local.Command{}
	for _, key := range queues {
		command, err := local.NewCommand(ctx, "named-provisioner2-"+key, &local.CommandArgs{
			Delete:   pulumi.Sprintf("(\necho bye %s\n) || exit 0", tf.Get(namedQueues, key).ID()),
			Triggers: tf.Arg[pulumi.ArrayInput]([]pulumi.StringOutput{tf.Get(namedQueues, key).ID().ToStringOutput()}),
		}, tf.DependsOn(namedProvisioner))
		if err != nil {
			return err
		}
		namedProvisioner2[key] = command
	}

	namedCheck := map[string]pulumi.BoolOutput{}
	for _, key := range queues {
		namedCheck[key] = tf.Ensure(tf.Get(namedQueues, key).Arn.ApplyT(func(arn string) bool { return arn != "" }).(pulumi.BoolOutput), "The queue has no ARN.")
	}

	var webInstance *ec2.Instance
	if revision > 0 {
		var timeouts any
		if revision > 1 {
			timeouts = map[string]any{"create": "20m"}
		}
		webInstance, err = ec2.NewInstance(ctx, "web", &ec2.InstanceArgs{
			Ami:          pulumi.String("ami-1"),
			InstanceType: pulumi.String("t3.micro"),
			Tags:         pulumi.StringMap{"Queue": tf.Get(namedQueues, "a").ID()},
		}, tf.DependsOn(namedProvisioner2, namedCheck), tf.Timeouts(timeouts))
		if err != nil {
			return err
		}
	}

	var webProvisioner *remote.CopyToRemote
	if webInstance != nil {
		webProvisioner, err = remote.NewCopyToRemote(ctx, "web-provisioner", &remote.CopyToRemoteArgs{
			Connection: remote.ConnectionArgs{
				Host:           webInstance.PublicIp,
				User:           pulumi.String("admin"),
				DialErrorLimit: pulumi.Int(20),
				Proxy: &remote.ProxyConnectionArgs{
					Host: pulumi.String("jump.example"),
					User: pulumi.String("admin"),
				},
			},
			RemotePath: pulumi.String("/tmp/revision"),
			Source:     pulumi.NewStringAsset("revision=" + tf.ToString(revision)),
			Triggers:   tf.Arg[pulumi.ArrayInput]([]pulumi.StringOutput{webInstance.ID().ToStringOutput()}),
		}, pulumi.IgnoreChanges([]string{"source", "remotePath"}))
		if err != nil {
			return err
		}
	}

	var webProvisioner2 *remote.Command
	if webInstance != nil {
		webProvisioner2, err = remote.NewCommand(ctx, "web-provisioner2", &remote.CommandArgs{
			Connection: remote.ConnectionArgs{
				Host:           webInstance.PublicIp,
				User:           pulumi.String("admin"),
				DialErrorLimit: pulumi.Int(20),
				Proxy: &remote.ProxyConnectionArgs{
					Host: pulumi.String("jump.example"),
					User: pulumi.String("admin"),
				},
			},
			Create: pulumi.String(strings.Join([]string{"uptime", "cat /tmp/revision"}, "\n")),
			// runs only when the resource is created
			Update:   pulumi.String(""),
			Triggers: tf.Arg[pulumi.ArrayInput]([]pulumi.StringOutput{webInstance.ID().ToStringOutput()}),
		}, tf.DependsOn(webProvisioner))
		if err != nil {
			return err
		}
	}

	var afterId pulumi.StringInput
	if webInstance != nil {
		afterId = webInstance.ID()
	}
	_, err = null.NewResource(
		ctx,
		"after",
		&null.ResourceArgs{Triggers: pulumi.StringMap{"id": afterId}},
		tf.DependsOn(webInstance, webProvisioner2, namedQueues, namedProvisioner2, namedCheck),
	)
	if err != nil {
		return err
	}

	codeFile := archive.LookupFileOutput(ctx, archive.LookupFileOutputArgs{
		Type:       pulumi.String("zip"),
		OutputPath: pulumi.String("./code.zip"),
		Sources: archive.GetFileSourceArray{
			archive.GetFileSourceArgs{
				Content:  pulumi.String("exports.handler = () => {};"),
				Filename: pulumi.String("index.js"),
			},
		},
	})

	handlerFunction, err := lambda.NewFunction(ctx, "handler", &lambda.FunctionArgs{
		Name: pulumi.String("handler"),
		Role: pulumi.String("arn:aws:iam::111111111111:role/handler"),
		Code: tf.Arg[pulumi.ArchiveInput](tf.Apply[pulumix.Output[pulumi.AssetOrArchive]](codeFile.OutputPath(), func(outputPath string) pulumi.AssetOrArchive {
			return pulumi.NewFileArchive(outputPath)
		})),
		SourceCodeHash: codeFile.OutputBase64sha256(),
	})
	if err != nil {
		return err
	}

	if len(queues) >= 3 {
		if err := ctx.Log.Warn("There are many queues.", nil); err != nil {
			return err
		}
	}

	if len(tf.Splat[*ec2.Instance](webInstance)) != 1 {
		return errors.New("There is no instance.")
	}

	ctx.Export("revision", tf.Any(revisionData.Output))
	ctx.Export("code", pulumi.StringArray{codeFile.OutputPath(), handlerFunction.Name})

	var address pulumi.StringInput
	if webInstance != nil {
		address = webInstance.PublicIp
	}
	ctx.Export("address", address)

	return tf.AwaitChecks()
}

type RevisionData struct {
	Id              pulumi.StringOutput               `pulumi:"id"`
	Input           RevisionDataInput                 `pulumi:"input"`
	Output          pulumix.Output[RevisionDataInput] `pulumi:"output"`
	TriggersReplace []float64                         `pulumi:"triggers_replace"`
}

type RevisionDataInput struct {
	Revision float64 `pulumi:"revision"`
}
