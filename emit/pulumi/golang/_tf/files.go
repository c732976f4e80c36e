package tf

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// AbsPath gives the absolute form of a path, with forward slashes.
func AbsPath(path string) string {
	return filepath.ToSlash(must(filepath.Abs(path)))
}

// WorkingDir gives the absolute path of the working directory.
func WorkingDir() string {
	return AbsPath(".")
}

// PathExpand replaces a leading ~ by the user's home directory.
func PathExpand(path string) string {
	rest, ok := strings.CutPrefix(path, "~")
	if !ok {
		return path
	}
	if rest != "" && rest[0] != '/' && rest[0] != '\\' {
		panic(failure("the home directory of another user cannot be expanded"))
	}
	return filepath.Join(must(os.UserHomeDir()), rest)
}

func readFile(path string) []byte {
	return must(os.ReadFile(PathExpand(path)))
}

// File reads a file that must be UTF-8.
func File(path string) string {
	return textOf(readFile(path))
}

// FileBase64 reads a file of any bytes.
func FileBase64(path string) string {
	return Base64Encode(string(readFile(path)))
}

// FileExists reports whether there is a file at a path. It fails if something else is there.
func FileExists(path string) bool {
	info, err := os.Stat(PathExpand(path))
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if !must(info, err).Mode().IsRegular() {
		panic(failure("%s is not a regular file", path))
	}
	return true
}

// FileSet gives the files beneath a folder that match a pattern, relative to that folder.
func FileSet(folder, pattern string) Set[string] {
	var files []string
	for _, match := range must(doublestar.Glob(filepath.Join(folder, pattern))) {
		if must(os.Stat(match)).Mode().IsRegular() {
			files = append(files, filepath.ToSlash(must(filepath.Rel(folder, match))))
		}
	}
	return setOf(files)
}

// PathAsset makes an archive of a folder, and an asset of a file.
func PathAsset(path string) pulumi.AssetOrArchive {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return pulumi.NewFileArchive(path)
	}
	return pulumi.NewFileAsset(path)
}
