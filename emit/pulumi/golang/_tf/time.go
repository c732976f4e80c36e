package tf

import (
	"sync"
	"time"

	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// FormatDate writes an RFC 3339 time in a layout such as "YYYY-MM-DD".
func FormatDate(layout, moment string) string {
	return call[string](stdlib.FormatDateFunc, layout, moment)
}

// TimeAdd adds a duration such as "1h30m" to an RFC 3339 time.
func TimeAdd(moment, duration string) string {
	return call[string](stdlib.TimeAddFunc, moment, duration)
}

// TimeCmp gives -1, 0 or 1 as the first RFC 3339 time is before, at or after the second.
func TimeCmp(first, second string) int {
	parse := func(moment string) time.Time {
		TimeAdd(moment, "0s") // Terraform is stricter about the form than time.Parse.
		return must(time.Parse(time.RFC3339, moment))
	}
	return parse(first).Compare(parse(second))
}

// Timestamp gives the present time.
func Timestamp() string {
	return time.Now().UTC().Format(time.RFC3339)
}

var started = sync.OnceValue(Timestamp)

// PlanTimestamp gives one time for the whole run.
func PlanTimestamp() string {
	return started()
}
