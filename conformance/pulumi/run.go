package pulumi

import (
	"cmp"
	"errors"
	"net"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// Settings are what a run is given.
type Settings struct {
	// Stack is "dev" if it is empty. Its Pulumi.<stack>.yaml is read if there is one.
	Stack string
	// Config and Secrets are set on the stack as by `pulumi config set`: a string as it is, and any
	// other value as JSON. A key with no namespace is the project's.
	Config, Secrets map[string]any
	// Preview leaves ids and computed outputs unknown, as they are before a first deployment.
	Preview bool
	// AllUnknown is a preview in which even the outputs that repeat inputs are unknown.
	AllUnknown bool
	// Results are laid over the outputs of each resource and invoke of a token, in Pulumi's spelling.
	Results map[string]cloud.Object
}

// Host is what the engine tells a program as it starts.
type Host struct {
	Dir, Project, Stack string
	// Address is that of both the resource monitor and the engine.
	Address string
	Preview bool
	// Config has full keys, such as "aws:region". Secrets names those of them that are secret.
	Config  map[string]string
	Secrets []string
}

// Environment returns the variables through which Pulumi's SDKs learn the above.
func (h Host) Environment() []string {
	return []string{
		"PULUMI_CONFIG=" + cloud.JSON(h.Config),
		"PULUMI_CONFIG_SECRET_KEYS=" + cloud.JSON(append([]string{}, h.Secrets...)),
		"PULUMI_MONITOR=" + h.Address,
		"PULUMI_ENGINE=" + h.Address,
		"PULUMI_ORGANIZATION=organization",
		"PULUMI_PROJECT=" + h.Project,
		"PULUMI_STACK=" + h.Stack,
		"PULUMI_ROOT_DIRECTORY=" + h.Dir,
		"PULUMI_DRY_RUN=" + strconv.FormatBool(h.Preview),
		"PULUMI_PARALLEL=64",
	}
}

// patience is how long a program may run before it is taken to hang.
const patience = 3 * time.Minute

// Run runs the program once. It does not type-check it, and a failure is left in [Run.Err].
func (p *Project) Run(t testing.TB, settings Settings) *Run {
	t.Helper()
	host := Host{Dir: p.Dir, Stack: cmp.Or(settings.Stack, "dev"), Preview: settings.Preview || settings.AllUnknown}
	if err := host.loadConfig(settings); err != nil {
		return &Run{Err: err}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	host.Address = listener.Addr().String()

	e := newEngine(host, settings, newTypes(cloud.Providers(t), p.words))
	server := grpc.NewServer(grpc.MaxRecvMsgSize(400<<20), grpc.WaitForHandlers(true))
	rpc.RegisterResourceMonitorServer(server, e)
	rpc.RegisterEngineServer(server, e)
	go func() { _ = server.Serve(listener) }() // it ends with Stop
	defer server.Stop()

	cmd := p.Language.Command(t, host)
	cmd.Env = append(cmd.Env, host.Environment()...)
	printed, err := runWithPatience(cmd)
	server.Stop()

	run := &e.run
	run.Config, run.Printed = host.Config, printed
	if logged := run.Logged(Error); err != nil || len(logged) > 0 {
		run.Err = errors.Join(errors.New(strings.TrimSpace(strings.Join(append(logged, printed), "\n"))), err)
	}
	slices.SortStableFunc(run.Resources, func(a, b *Resource) int { return strings.Compare(a.URN, b.URN) })
	slices.SortStableFunc(run.Invokes, func(a, b *Invoke) int { return strings.Compare(a.Token+cloud.JSON(a.Args), b.Token+cloud.JSON(b.Args)) })
	return run
}

// Deploy is Run for a program that must succeed.
func (p *Project) Deploy(t testing.TB, settings Settings) *Run {
	t.Helper()
	run := p.Run(t, settings)
	require.NoError(t, run.Err)
	return run
}

func runWithPatience(cmd *exec.Cmd) (string, error) {
	var printed strings.Builder
	cmd.Stdout, cmd.Stderr = &printed, &printed
	if err := cmd.Start(); err != nil {
		return "", err
	}
	timer := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }) // Wait reports it
	defer timer.Stop()
	err := cmd.Wait()
	return printed.String(), err
}
