// Command joindata copies a module from Go's linker, with its data segments joined into one.
//
// The linker cuts the data at runs of zeros, into 100,000 segments. Their addresses compress far
// worse than the zeros do, and a host has to work through them for each new instance.
package main

import (
	"encoding/binary"
	"errors"
	"log"
	"os"
	"slices"
)

const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errMalformed = errors.New("not a module as Go's linker writes it")

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: joindata IN OUT")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = join(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[2], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func join(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	joined := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			memory, err := memoryOf(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte{1, 0, i32Const, 0, end}, memory) // one segment, in memory 0 at address 0
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, r.err
}

// memoryOf returns what the segments of a data section leave in memory.
func memoryOf(section []byte) (memory []byte, err error) {
	r := &reader{rest: section}
	for range r.number() {
		r.expect(0)
		r.expect(i32Const)
		address := r.number()
		r.expect(end)
		data := r.take(r.number())
		if r.err != nil {
			break
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// reader has nothing left after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errMalformed }

func (r *reader) take(size int) (data []byte) {
	if size > len(r.rest) {
		r.fail()
		return nil
	}
	data, r.rest = r.rest[:size], r.rest[size:]
	return data
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *reader) expect(value int) {
	if r.number() != value {
		r.fail()
	}
}
