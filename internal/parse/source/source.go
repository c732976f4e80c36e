// Package source reads input files as text, within the limits that all parsers share.
package source

import (
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the size in bytes of the largest file that is parsed.
const MaxFileSize = 16 << 20

// AdviceOnTree is the advice for a path that the file system does not reach.
const AdviceOnTree = "If it is outside the tree that the conversion may read, give a folder that holds it with --root."

// ErrTooLarge is wrapped by the error for a file that is over a size limit.
var ErrTooLarge = errors.New("larger than the limit")

// Read returns a file's text as UTF-8 without a byte order mark.
func Read(fsys fs.FS, name string) ([]byte, error) {
	data, _, err := ReadBytes(fsys, name, MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Decode returns text as UTF-8 without a byte order mark.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// ReadBytes returns the content and mode of a regular file of at most limit bytes.
func ReadBytes(fsys fs.FS, name string, limit int64) ([]byte, fs.FileMode, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, 0, err
	case !info.Mode().IsRegular():
		return nil, 0, errors.New("not a regular file")
	case info.Size() > limit:
		return nil, 0, fmt.Errorf("%w of %d MiB", ErrTooLarge, limit>>20)
	}
	data, err := fs.ReadFile(fsys, name)
	return data, info.Mode(), err
}

// Cause is the text of a file system error, without the operation and path that it repeats.
func Cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}
