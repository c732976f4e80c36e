// Package suggest finds the name that was probably meant.
package suggest

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/agext/levenshtein"
)

// DidYouMean asks about the candidate that is nearest to name. It is empty where none is near.
func DidYouMean(name string, candidates []string) string {
	best, least := "", min(3, len(name)/3+1)+1
	for _, candidate := range candidates {
		if max(len(name)-len(candidate), len(candidate)-len(name)) > least {
			continue
		}
		distance := levenshtein.Distance(name, candidate, nil)
		if distance < least || distance == least && candidate < best {
			best, least = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("Did you mean %q?", best)
}

// SimilarPath asks about the entry beside a missing path whose name is nearest to it.
func SimilarPath(fsys fs.FS, missing string) string {
	entries, _ := fs.ReadDir(fsys, path.Dir(missing)) // without a folder there is nothing to suggest
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return DidYouMean(path.Base(missing), names)
}
