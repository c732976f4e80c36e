package tf

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"net/url"
	"strings"
	"unicode/utf8"

	yaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/unicode/norm"
)

// textOf gives bytes that must be UTF-8 as a string, in the normal form that Terraform keeps all text in.
func textOf(data []byte) string {
	if !utf8.Valid(data) {
		panic(failure("the bytes are not valid UTF-8"))
	}
	return norm.NFC.String(string(data))
}

// Base64Encode encodes the UTF-8 bytes of a text.
func Base64Encode(text string) string {
	return base64.StdEncoding.EncodeToString([]byte(text))
}

// Base64Decode decodes bytes that must be UTF-8.
func Base64Decode(encoded string) string {
	return textOf(must(base64.StdEncoding.DecodeString(encoded)))
}

// Base64Gzip compresses a text and encodes the result.
func Base64Gzip(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write([]byte(text))
	err = errors.Join(err, writer.Flush(), writer.Close())
	return Base64Encode(must(packed.String(), err))
}

// CSVDecode reads a table whose first row names the columns.
func CSVDecode(text string) []map[string]string {
	return call[[]map[string]string](stdlib.CSVDecodeFunc, text)
}

// JSONDecode reads JSON.
func JSONDecode(text string) any {
	return call[any](stdlib.JSONDecodeFunc, text)
}

// JSONEncode writes JSON with sorted keys and no spaces.
func JSONEncode(value any) string {
	return call[string](stdlib.JSONEncodeFunc, value)
}

// TextDecodeBase64 decodes bytes that are text in the named encoding.
func TextDecodeBase64(encoded, name string) string {
	text := textOf(must(encodingNamed(name).NewDecoder().Bytes(must(base64.StdEncoding.DecodeString(encoded)))))
	if strings.ContainsRune(text, utf8.RuneError) {
		panic(failure("the bytes are not valid %s", name))
	}
	return text
}

// TextEncodeBase64 encodes the bytes that a text has in the named encoding.
func TextEncodeBase64(text, name string) string {
	return Base64Encode(must(encodingNamed(name).NewEncoder().String(text)))
}

func encodingNamed(name string) encoding.Encoding {
	found, err := ianaindex.IANA.Encoding(name)
	if err != nil || found == nil {
		panic(failure("%q is not a supported encoding", name))
	}
	return found
}

// URLEncode escapes a text for a URL's query.
func URLEncode(text string) string {
	return url.QueryEscape(text)
}

// YAMLDecode reads one YAML document.
func YAMLDecode(text string) any {
	return call[any](yaml.YAMLDecodeFunc, text)
}

// YAMLEncode writes YAML with sorted keys and quoted strings.
func YAMLEncode(value any) string {
	return call[string](yaml.YAMLEncodeFunc, value)
}
