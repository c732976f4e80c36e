//go:build unix

package transpile_test

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A limit on the size of files makes a write fail part of the way, as a full disk does.
func TestFullDiskLeavesTheFolderAsItWas(t *testing.T) {
	const room = 4 << 20
	before := map[string]string{"index.ts": "old", "big.zip": "old"}
	dir := folderOf(t, before)
	result := resultOf("index.ts", "big.zip")
	result.Files[1].Data = make([]byte, room+1)

	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: limit.Max}))
	err := result.WriteContext(t.Context(), dir, force)
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	require.ErrorIs(t, err, syscall.EFBIG)
	assert.Equal(t, before, readTree(t, dir))
}
