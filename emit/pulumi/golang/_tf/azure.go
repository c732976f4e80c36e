package tf

import (
	"encoding/base32"
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
)

// UniqueString gives the 13 letters and digits of Azure's uniqueString: a 64-bit MurmurHash, in base 32.
func UniqueString(parts ...string) string {
	scramble := func(x uint32) uint32 {
		x = (x ^ x>>16) * 0x85ebca6b
		x = (x ^ x>>13) * 0xc2b2ae35
		return x ^ x>>16
	}
	text := strings.Join(parts, "-")
	padded := append([]byte(text), make([]byte, 8)...)
	var low, high uint32
	for at := 0; at < len(text); at += 8 {
		low ^= bits.RotateLeft32(binary.LittleEndian.Uint32(padded[at:])*0x239b961b, 15) * 0xab0e9789
		second := bits.RotateLeft32(binary.LittleEndian.Uint32(padded[at+4:])*0xab0e9789, 17) * 0x239b961b
		if at+8 > len(text) {
			high ^= second
		} else {
			low = (bits.RotateLeft32(low, 19)+high)*5 + 0x561ccd1b
			high = (bits.RotateLeft32(high^second, 13)+low)*5 + 0x0bcaa747
		}
	}
	length := uint32(len(text))
	low = (low ^ length) + (high ^ length)
	high = scramble((high ^ length) + low)
	low = scramble(low) + high
	hash := binary.BigEndian.AppendUint64(nil, uint64(high+low)<<32|uint64(low))
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash)[:13])
}

// GivenWithKeys reports whether an object is given. It fails on a key that the SDK has no place for.
func GivenWithKeys(value any, property string, known ...string) bool {
	if IsNull(value) {
		return false
	}
	for key := range Map(value) {
		if !slices.Contains(known, key) {
			panic(failure("%s may only have the keys %s", property, strings.Join(known, ", ")))
		}
	}
	return true
}
