package main

import (
	"io/fs"

	"github.com/stackferry/stackferry/internal/catalog"
)

func applyGo(schema *catalog.Schema, files fs.FS) error { return nil }
