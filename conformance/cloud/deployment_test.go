package cloud_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stackferry/stackferry/conformance/cloud"
)

func subnet(cidr string) cloud.Resource {
	return cloud.Resource{Type: "aws_subnet", Inputs: cloud.Object{"cidr_block": cidr}}
}

func TestDifferences(t *testing.T) {
	resources := func(list ...cloud.Resource) cloud.Deployment { return cloud.Deployment{Resources: list} }
	output := func(value any, secret ...string) cloud.Deployment {
		return cloud.Deployment{Outputs: cloud.Object{"a": value}, SecretOutputs: secret}
	}
	for name, test := range map[string]struct {
		want, got cloud.Deployment
		found     []string
	}{
		"another order":      {resources(subnet("a"), subnet("b")), resources(subnet("b"), subnet("a")), nil},
		"another input":      {resources(subnet("a"), subnet("b")), resources(subnet("b"), subnet("c")), []string{`aws_subnet.cidr_block: want "a", got "c"`}},
		"one of two missing": {resources(subnet("a"), subnet("a")), resources(subnet("a")), []string{`aws_subnet is missing: {"cidr_block":"a"}`}},
		"one too many":       {resources(), resources(subnet("a")), []string{`aws_subnet is not in the source: {"cidr_block":"a"}`}},
		"another type":       {output(1.0), output("1"), []string{`output.a: want 1, got "1"`}},
		"a renamed key":      {output(cloud.Object{"a_b": true}), output(cloud.Object{"aB": true}), []string{"output.a.aB: want null, got true", "output.a.a_b: want true, got null"}},
		"empty against null": {output([]any{}), output(nil), []string{"output.a: want [], got null"}},
		"the last digit":     {output(0.3), output(0.30000000000000004), nil},
		"a lost secret":      {output("x", "a"), output("x"), []string{"output.a is no longer secret"}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, test.found, cloud.Differences(&test.want, &test.got))
		})
	}
}
