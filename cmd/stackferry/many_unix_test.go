//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkRecursive converts and writes copies of examples/web-service that share its network module.
// It reports how many cores were busy, and the most memory that the Go runtime held.
func BenchmarkRecursive(b *testing.B) {
	for _, roots := range []int{100, 1000} {
		b.Run(fmt.Sprintf("roots=%d", roots), func(b *testing.B) {
			repository, out := repositoryOf(b, roots), b.TempDir()
			runtime.GC()
			peaks, busy, runs := watchMemory(), processorTime(b), 0
			for b.Loop() {
				runs++
				args := []string{"convert", repository, "--recursive", "--to", "pulumi-ts", "--out", filepath.Join(out, fmt.Sprint(runs))}
				require.Equal(b, statusComplete, run(args, nil, io.Discard, os.Stderr))
			}
			busy = processorTime(b) - busy
			live, held := peaks()
			b.ReportMetric(float64(roots*runs)/b.Elapsed().Seconds(), "roots/s")
			b.ReportMetric(busy.Seconds()/b.Elapsed().Seconds(), "cores-busy")
			b.ReportMetric(live/1e6, "peak-live-MB")
			b.ReportMetric(held/1e6, "peak-held-MB")
		})
	}
}

func repositoryOf(b *testing.B, roots int) string {
	const example = "../../examples/web-service"
	top := b.TempDir()
	write := func(name, text string) {
		require.NoError(b, os.MkdirAll(filepath.Dir(filepath.Join(top, name)), 0o777))
		require.NoError(b, os.WriteFile(filepath.Join(top, name), []byte(text), 0o666))
	}
	write(".git/HEAD", "")
	require.NoError(b, os.CopyFS(filepath.Join(top, "modules"), os.DirFS(example+"/modules")))
	for _, name := range []string{"main.tf", "variables.tf", "outputs.tf", "templates/boot.sh.tftpl"} {
		text, err := os.ReadFile(filepath.Join(example, name))
		require.NoError(b, err)
		for i := range roots {
			own := strings.NewReplacer(`"./modules/`, `"../../modules/`, "10.20.0.0", fmt.Sprintf("%d.%d.0.0", 10+i/256, i%256))
			write(fmt.Sprintf("services/service-%d/%s", i, name), own.Replace(string(text)))
		}
	}
	return top
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// watchMemory samples until its result is called, which gives the peaks in bytes.
func watchMemory() func() (live, held float64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	var live, held uint64
	ticks, stop := time.Tick(10*time.Millisecond), make(chan struct{})
	go func() {
		for {
			select {
			case <-stop:
				return
			case <-ticks:
				metrics.Read(samples)
				live, held = max(live, samples[0].Value.Uint64()), max(held, samples[1].Value.Uint64()-samples[2].Value.Uint64())
			}
		}
	}()
	return func() (float64, float64) {
		stop <- struct{}{}
		return float64(live), float64(held)
	}
}
