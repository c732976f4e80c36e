package wasm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/wire"
)

// entryCost is what an entry counts for beside its name and content, so that empty ones are limited too.
const entryCost = 256

// snapshot reads the files and links of fsys, up to limit bytes in all.
func snapshot(ctx context.Context, fsys fs.FS, limit int64) (files []wire.File, err error) {
	left := limit
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		left -= entryCost + int64(len(name))
		if !entry.IsDir() {
			file, err := readEntry(fsys, name, entry, left+1)
			if err != nil {
				return fmt.Errorf("cannot read %s: %w", name, err)
			}
			left -= int64(len(file.Data()))
			files = append(files, file)
		}
		if left < 0 {
			return fmt.Errorf("%w: its files pass %d MiB at %s", ErrTooLarge, limit>>20, name)
		}
		return nil
	})
	return files, err
}

// readEntry does not trust the size that an entry claims, which an archive may lie about.
func readEntry(fsys fs.FS, name string, entry fs.DirEntry, limit int64) (wire.File, error) {
	if entry.Type() == fs.ModeSymlink {
		target, err := fs.ReadLink(fsys, name)
		return wire.File{Path: name, Link: target}, err
	}
	info, err := entry.Info()
	if err != nil {
		return wire.File{}, err
	}
	if !info.Mode().IsRegular() {
		return wire.File{}, errors.New("not a regular file")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return wire.File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return wire.FileOf(emit.File{Path: name, Data: data, Executable: info.Mode()&0o111 != 0}), err
}
