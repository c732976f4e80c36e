package hcl

import "github.com/stackferry/stackferry/internal/catalog"

func asBlocks(f *catalog.Field) bool { return !f.IsBlock && (f.Nesting == catalog.NestList || f.Nesting == catalog.NestSet) }
