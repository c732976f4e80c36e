package batch_test

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stackferry/stackferry/internal/batch"
)

func TestEachRunsSideBySideAndKeepsTheOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	lastIsDone := make(chan struct{})
	results := batch.Each(t.Context(), []int{1, 2, 3}, func(n int) int {
		switch n {
		case 1:
			<-lastIsDone
		case 3:
			close(lastIsDone)
		}
		return 10 * n
	})
	assert.Equal(t, []int{10, 20, 30}, slices.Collect(results))
}

func TestEachYieldsAllThatItStartedBeforeTheEnd(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var started atomic.Int64
	results := slices.Collect(batch.Each(ctx, make([]int, 10_000), func(int) int64 {
		stop()
		return started.Add(1)
	}))
	assert.Len(t, results, int(started.Load()))
	assert.Less(t, len(results), 10_000)
}
