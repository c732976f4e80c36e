package ir

import (
	"encoding/base32"
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

func foldUniqueString(args []cty.Value) (cty.Value, error) {
	if slices.ContainsFunc(args, cty.Value.IsNull) {
		return cty.NilVal, errArgument
	}
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = arg.AsString()
	}
	hash := binary.BigEndian.AppendUint64(nil, murmur64([]byte(strings.Join(parts, "-"))))
	return cty.StringVal(strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(hash))), nil
}

// murmur64 is Azure's own variant of MurmurHash3, with two lanes of 32 bits.
func murmur64(data []byte) uint64 {
	const c1, c2 = 0x239b961b, 0xab0e9789
	var h1, h2 uint32
	for chunk := range slices.Chunk(data, 8) {
		var block [8]byte
		whole := copy(block[:], chunk) == len(block)
		if h1 ^= bits.RotateLeft32(binary.LittleEndian.Uint32(block[:4])*c1, 15) * c2; whole {
			h1 = (bits.RotateLeft32(h1, 19)+h2)*5 + 0x561ccd1b
		}
		if h2 ^= bits.RotateLeft32(binary.LittleEndian.Uint32(block[4:])*c2, 17) * c1; whole {
			h2 = (bits.RotateLeft32(h2, 13)+h1)*5 + 0x0bcaa747
		}
	}
	mix := func(h uint32) uint32 {
		h = (h ^ h>>16) * 0x85ebca6b
		h = (h ^ h>>13) * 0xc2b2ae35
		return h ^ h>>16
	}
	h1, h2 = h1^uint32(len(data)), h2^uint32(len(data))
	h1 += h2
	h1, h2 = mix(h1), mix(h2+h1)
	h1 += h2
	return uint64(h2+h1)<<32 | uint64(h1)
}
