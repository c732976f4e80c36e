package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	before = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
	after  = "\x00\x02\x01x"
)

func TestJoin(t *testing.T) {
	joined, err := join([]byte(before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x01a" + after))
	require.NoError(t, err)
	assert.Equal(t, before+"\x0b\x0d\x01"+"\x00\x41\x00\x0b\x07\x00a\x00\x00\x00cd"+after, string(joined))
}

func TestJoinRefuses(t *testing.T) {
	for name, module := range map[string]string{
		"no header":         "\x00asm",
		"a short section":   before + "\x0b\x09\x00",
		"a passive segment": before + "\x0b\x04\x01\x01\x01a",
	} {
		_, err := join([]byte(module))
		assert.ErrorIs(t, err, errMalformed, name)
	}
}
