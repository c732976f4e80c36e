package batch

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// lead is how many results for each core may wait behind a slow one.
const lead = 32

// Each calls do for the items on every core, and yields the results in the items' order.
// Once ctx ends it starts no more, and yields those that it has started.
func Each[T, R any](ctx context.Context, items []T, do func(T) R) iter.Seq[R] {
	return func(yield func(R) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		cores := runtime.GOMAXPROCS(0)
		jobs, results := make(chan func()), make(chan chan R, cores*lead)
		var workers sync.WaitGroup
		defer workers.Wait()
		for range cores {
			workers.Go(func() {
				for job := range jobs {
					job()
				}
			})
		}
		go func() {
			defer close(jobs)
			defer close(results)
			for _, item := range items {
				if ctx.Err() != nil {
					return
				}
				result := make(chan R, 1)
				results <- result
				jobs <- func() { result <- do(item) }
			}
		}()
		wanted := true
		for result := range results {
			if r := <-result; wanted && !yield(r) {
				wanted = false
				stop()
			}
		}
	}
}
