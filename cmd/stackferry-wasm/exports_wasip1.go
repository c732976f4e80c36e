package main

import (
	"bytes"
	"encoding/json"
	"unsafe"
)

// message is the request or response that the host has the address of, so it must not be collected.
var message []byte

//go:wasmexport reserve
func exportReserve(size uint32) unsafe.Pointer {
	message = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(message))
}

//go:wasmexport convert
func exportConvert() uint64 { return respond(convert(message)) }

//go:wasmexport describe
func exportDescribe() uint64 { return respond(describe()) }

// respond returns the address of a value's JSON in the high 32 bits, and its size in the low ones.
func respond(value any) uint64 {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	message = text.Bytes()
	return uint64(uintptr(unsafe.Pointer(unsafe.SliceData(message))))<<32 | uint64(len(message))
}
