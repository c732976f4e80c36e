package conformance

import (
	"testing"

	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/internal/testcases"
)

func TestTypeScript(t *testing.T) {
	t.Parallel()
	checkPulumi(t, pulumi.TypeScript, append(testcases.All(t), randomCase(t)))
}

func TestTypeScriptBehaviours(t *testing.T) {
	t.Parallel()
	checkBehaviours(t, pulumi.TypeScript)
}
