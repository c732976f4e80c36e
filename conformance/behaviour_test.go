package conformance

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/tools"
)

// behaviours test what a comparison of deployed values does not show, each on the folder of its name in testdata/behaviours.
var behaviours = map[string]func(*testing.T, *pulumi.Project){
	"providers":  keepsProviders,
	"options":    keepsOptions,
	"commands":   keepsProvisioners,
	"conditions": keepsConditions,
	"preview":    previewsUnknownValues,
	"gap":        stopsAtGap,
}

// checkBehaviours runs every behaviour in a language, and type-checks the projects.
func checkBehaviours(t *testing.T, language pulumi.Language) {
	var projects []*pulumi.Project
	for name, behaviour := range behaviours {
		project := pulumi.ConvertDir(t, language, tools.Repository("conformance", "testdata", "behaviours", name))
		require.Equal(t, name != "gap", project.Result.Complete(), "%s: %v", name, project.Result.Diagnostics)
		projects = append(projects, project)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			behaviour(t, project)
		})
	}
	adopting := convertWithState(t, language)
	projects = append(projects, adopting.Project)
	t.Run("takeover", func(t *testing.T) {
		t.Parallel()
		checkTakeover(t, adopting)
	})
	t.Run("types", func(t *testing.T) {
		t.Parallel()
		assert.Empty(t, pulumi.Check(t, projects...))
	})
}

func keepsProviders(t *testing.T, project *pulumi.Project) {
	run := project.Deploy(t, pulumi.Settings{Config: map[string]any{"region": "eu-west-3"}})
	primary, backup := run.Named(t, "aws"), run.Named(t, "aws-backup")
	assert.Equal(t, "eu-west-3", primary.Inputs["region"])
	assert.Contains(t, cloud.JSON(primary.Inputs["defaultTags"]), "cost_center")
	assert.Equal(t, "eu-north-1", backup.Inputs["region"])
	assert.NotContains(t, backup.Inputs, "defaultTags")
	for name, provider := range map[string]*pulumi.Resource{
		"here": primary, "there": backup,
		"inherits-main": primary, "inherits-copy": backup, "inherits-inner-deep": primary,
		"swapped-main": backup, "swapped-copy": primary, "swapped-inner-deep": backup,
	} {
		assert.Same(t, provider, run.Named(t, name).Provider, name)
	}
	var lookups []*pulumi.Resource
	for _, invoke := range run.Invokes {
		lookups = append(lookups, invoke.Provider)
	}
	assert.ElementsMatch(t, []*pulumi.Resource{primary, backup}, lookups, "each instance of the module looks up with its own provider")
}

func keepsOptions(t *testing.T, project *pulumi.Project) {
	run := project.Deploy(t, pulumi.Settings{})
	assert.Equal(t, "us-east-2", run.Config["aws:region"], "constant settings configure the default provider")

	pool, queue, group := run.Named(t, "pool"), run.Named(t, "jobs"), run.Named(t, "web")
	assert.Equal(t, []string{"scalingConfig.desiredSize", `tags["last-scaled"]`}, pool.IgnoreChanges)
	assert.Equal(t, map[string]string{"create": "45m"}, pool.Timeouts)
	assert.Equal(t, []string{"*"}, queue.IgnoreChanges)
	assert.True(t, queue.Protect)
	assert.False(t, pool.Protect)
	assert.Equal(t, "https://queue.example/jobs", queue.ImportID)
	assert.Equal(t, "arn:topic-b", run.Named(t, "topics-b-this").ImportID)
	assert.Equal(t, []string{"urn:pulumi:dev::infrastructure::aws:sqs/queue:Queue::work"}, queue.Aliases)

	deletesFirst := func(r *pulumi.Resource) bool { return r.DeleteBeforeReplace != nil && *r.DeleteBeforeReplace }
	assert.True(t, deletesFirst(queue))
	assert.True(t, deletesFirst(run.Named(t, "topics-a-this")))
	assert.False(t, deletesFirst(pool))
	assert.False(t, deletesFirst(run.Named(t, "role")), "create_before_destroy spreads to dependencies")

	assert.Contains(t, queue.Dependencies, pool)
	assert.Subset(t, pulumi.Names(group.Dependencies), []string{"topics-a-this", "topics-b-this"}, "depends_on a module means all that is in it")
	assert.Greater(t, run.Named(t, "topics-a-this").Order, queue.Order, "a module waits for its depends_on")
	require.Len(t, run.Invokes, 2)
	for _, invoke := range run.Invokes {
		assert.Greater(t, invoke.After, queue.Order, "and so do its look-ups")
	}
	assert.Equal(t, []any{queue.Outputs["arn"]}, group.ReplacementTrigger)

	assert.Equal(t, []any{}, group.Inputs["egress"], "an empty list clears the rules")
	assert.NotContains(t, group.Inputs, "ingress", "no blocks leave them alone")
	assert.Equal(t, "Managed by Terraform", group.Inputs["description"])
}

func keepsProvisioners(t *testing.T, project *pulumi.Project) {
	run := project.Deploy(t, pulumi.Settings{Secrets: map[string]any{"key": "PRIVATE"}})
	server := run.Named(t, "server")
	local, remote, cleanup := run.Named(t, "server-provisioner"), run.Named(t, "server-provisioner2"), run.Named(t, "server-provisioner3")
	id := server.Outputs["id"]

	assert.Equal(t, "command:local:Command", local.Type)
	assert.Equal(t, "echo "+id.(string), local.Inputs["create"])
	assert.Empty(t, local.Inputs["update"], "a changed command does not run again")
	assert.Contains(t, local.Inputs, "update")
	assert.Equal(t, cloud.Object{"stage_name": "one"}, local.Inputs["environment"])
	assert.Equal(t, []any{id}, local.Inputs["triggers"])

	assert.Equal(t, "command:remote:Command", remote.Type)
	assert.Equal(t, "uptime\nwhoami", remote.Inputs["create"])
	assert.Subset(t, remote.Inputs["connection"], cloud.Object{"host": "host.example", "user": "admin", "privateKey": "PRIVATE"})
	assert.Contains(t, remote.SecretInputs, "connection")
	assert.Contains(t, remote.Dependencies, local)

	assert.Equal(t, "(\nforget\n) || exit 0", cleanup.Inputs["delete"])
	assert.NotContains(t, cleanup.Inputs, "create")
	assert.Contains(t, run.Named(t, "dependent").Dependencies, cleanup, "dependents wait for the provisioners")
	assert.Equal(t, []any{[]any{"v1"}}, run.Named(t, "marker").Inputs["triggers"])
	assert.Contains(t, run.Named(t, "marker").Dependencies, run.Named(t, "dependent"))
}

func keepsConditions(t *testing.T, project *pulumi.Project) {
	deploy := func(config map[string]any, token string) *pulumi.Run {
		return project.Run(t, pulumi.Settings{Config: config, Secrets: map[string]any{"token": token}})
	}
	run := deploy(nil, "long enough")
	require.NoError(t, run.Err)
	assert.Equal(t, []string{"A length of 2 is short."}, run.Logged(pulumi.Warning))
	assert.Equal(t, []string{"token"}, run.SecretOutputs)
	assert.Equal(t, []string{"keepers"}, run.Named(t, "second").SecretInputs)

	run = deploy(map[string]any{"size": 0}, "long enough")
	require.ErrorContains(t, run.Err, "The size 0 is too small.")
	assert.Empty(t, run.Resources)

	run = deploy(nil, "hunter2")
	require.Error(t, run.Err)
	assert.NotContains(t, run.Err.Error()+run.Printed, "hunter2")
	assert.NotContains(t, pulumi.Names(run.Resources), "second", "what reads an invalid value is not created")

	run = deploy(map[string]any{"size": 9}, "long enough")
	require.ErrorContains(t, run.Err, "The name is too long.")
	assert.Equal(t, []string{"first"}, pulumi.Names(run.Resources), "a postcondition stops the dependents")
}

func previewsUnknownValues(t *testing.T, project *pulumi.Project) {
	run := project.Deploy(t, pulumi.Settings{Preview: true, AllUnknown: true})
	assert.Equal(t, []string{"alarms-depth-fast", "alarms-depth-slow"}, pulumi.Names(run.OfType("aws:cloudwatch/metricAlarm:MetricAlarm")))
	alarm := run.Named(t, "alarms-depth-fast")
	assert.Equal(t, cloud.Object{"QueueName": pulumi.Unknown}, alarm.Inputs["dimensions"])
	assert.InDelta(t, 10, alarm.Inputs["threshold"], 0)
	assert.Contains(t, alarm.Dependencies, run.Named(t, "fast"))
	assert.Len(t, run.OfType("aws:ec2/subnet:Subnet"), 3, "one for each zone that the look-up finds")
	assert.Contains(t, run.Named(t, "named-fast-queue").Dependencies, run.Named(t, "fast"), "a key that was read from a setting keeps its dependency")
	assert.Empty(t, run.OfType("aws:route53/record:Record"))
	assert.Contains(t, strings.Join(run.Logged(pulumi.Warning), "\n"), "the for_each of aws_route53_record.validation is not known yet")

	run = project.Run(t, pulumi.Settings{Preview: true, Config: map[string]any{"by_id": true}})
	require.ErrorContains(t, run.Err, "the count of aws_sns_topic.unknowable")
}

func stopsAtGap(t *testing.T, project *pulumi.Project) {
	run := project.Run(t, pulumi.Settings{})
	require.ErrorContains(t, run.Err, "the conversion is not complete")
	assert.Empty(t, run.Resources)
}
