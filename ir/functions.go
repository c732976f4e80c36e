package ir

import (
	"maps"
	"slices"
	"sync"

	"github.com/zclconf/go-cty/cty"
)

// LookupFunction returns the function with the given name, or nil.
func LookupFunction(name string) *Function { return functions()[name] }

// FunctionNames lists every function, sorted.
func FunctionNames() []string { return slices.Sorted(maps.Keys(functions())) }

func fixed(name string, result cty.Type, params ...cty.Type) *Function {
	return &Function{Name: name, Params: params, Result: result}
}

// variadic takes the last of params as the type of any further arguments.
func variadic(name string, result cty.Type, params ...cty.Type) *Function {
	last := len(params) - 1
	return &Function{Name: name, Params: params[:last], Rest: params[last], Result: result}
}

// functions is the table of operations. One with a bare name means what Terraform's function of that name means.
var functions = sync.OnceValue(func() map[string]*Function {
	text, number, boolean, anything := cty.String, cty.Number, cty.Bool, cty.DynamicPseudoType
	texts, anyList, anySet := cty.List(text), cty.List(anything), cty.Set(anything)
	byName := map[string]*Function{}
	for _, f := range []*Function{
		fixed("abs", number, number),
		fixed("abspath", text, text),
		fixed("alltrue", boolean, cty.List(boolean)),
		fixed("anytrue", boolean, cty.List(boolean)),
		fixed("base64decode", text, text),
		fixed("base64encode", text, text),
		fixed("base64gzip", text, text),
		fixed("base64sha256", text, text),
		fixed("base64sha512", text, text),
		fixed("basename", text, text),
		variadic("bcrypt", text, text, number),
		fixed("can", boolean, anything),
		fixed("ceil", number, number),
		fixed("chomp", text, text),
		fixed("chunklist", cty.List(anyList), anyList, number),
		fixed("cidrhost", text, text, number),
		fixed("cidrnetmask", text, text),
		fixed("cidrsubnet", text, text, number, number),
		variadic("cidrsubnets", texts, text, number),
		variadic("coalesce", anything, anything),
		variadic("coalescelist", anything, anything),
		fixed("compact", texts, texts),
		variadic("concat", anything, anything),
		fixed("contains", boolean, anything, anything),
		fixed("convert", anything, anything, anything),
		fixed("csvdecode", anything, text),
		fixed("dirname", text, text),
		fixed("distinct", anyList, anyList),
		fixed("element", anything, anything, number),
		fixed("endswith", boolean, text, text),
		fixed("ephemeralasnull", anything, anything),
		fixed("file", text, text),
		fixed("filebase64", text, text),
		fixed("filebase64sha256", text, text),
		fixed("filebase64sha512", text, text),
		fixed("fileexists", boolean, text),
		fixed("filemd5", text, text),
		fixed("fileset", cty.Set(text), text, text),
		fixed("filesha1", text, text),
		fixed("filesha256", text, text),
		fixed("filesha512", text, text),
		fixed("flatten", anything, anything),
		fixed("floor", number, number),
		variadic("format", text, text, anything),
		fixed("formatdate", text, text, text),
		variadic("formatlist", texts, text, anything),
		fixed("indent", text, number, text),
		fixed("index", number, anything, anything),
		fixed("issensitive", boolean, anything),
		variadic("join", text, text, texts),
		fixed("jsondecode", anything, text),
		fixed("jsonencode", text, anything),
		fixed("keys", texts, anything),
		fixed("length", number, anything),
		fixed("log", number, number, number),
		variadic("lookup", anything, anything, text, anything),
		fixed("lower", text, text),
		fixed("matchkeys", anyList, anyList, anyList, anyList),
		variadic("max", number, number),
		fixed("md5", text, text),
		variadic("merge", anything, anything),
		variadic("min", number, number),
		fixed("nonsensitive", anything, anything),
		fixed("one", anything, anything),
		fixed("parseint", number, anything, number),
		fixed("pathexpand", text, text),
		fixed("plantimestamp", text),
		fixed("pow", number, number, number),
		variadic("range", cty.List(number), number),
		fixed("regex", anything, text, text),
		fixed("regexall", anyList, text, text),
		fixed("replace", text, text, text, text),
		fixed("reverse", anything, anything),
		fixed("rsadecrypt", text, text, text),
		fixed("sensitive", anything, anything),
		variadic("setintersection", anySet, anySet, anySet),
		variadic("setproduct", anything, anything),
		fixed("setsubtract", anySet, anySet, anySet),
		variadic("setunion", anySet, anySet, anySet),
		fixed("sha1", text, text),
		fixed("sha256", text, text),
		fixed("sha512", text, text),
		fixed("signum", number, number),
		fixed("slice", anything, anything, number, number),
		fixed("sort", texts, texts),
		fixed("split", texts, text, text),
		fixed("startswith", boolean, text, text),
		fixed("strcontains", boolean, text, text),
		fixed("strrev", text, text),
		fixed("substr", text, text, number, number),
		fixed("sum", number, anything),
		fixed("templatefile", anything, text, anything),
		fixed("templatestring", anything, text, anything),
		fixed("textdecodebase64", text, text, text),
		fixed("textencodebase64", text, text, text),
		fixed("timeadd", text, text, text),
		fixed("timecmp", number, text, text),
		fixed("timestamp", text),
		fixed("title", text, text),
		fixed("tobool", boolean, anything),
		fixed("tolist", anyList, anything),
		fixed("tomap", cty.Map(anything), anything),
		fixed("tonumber", number, anything),
		fixed("toset", anySet, anything),
		fixed("tostring", text, anything),
		fixed("transpose", cty.Map(texts), cty.Map(texts)),
		fixed("trim", text, text, text),
		fixed("trimprefix", text, text, text),
		fixed("trimspace", text, text),
		fixed("trimsuffix", text, text, text),
		variadic("try", anything, anything),
		fixed("upper", text, text),
		fixed("urlencode", text, text),
		fixed("uuid", text),
		fixed("uuidv5", text, text, text),
		fixed("values", anything, anything),
		fixed("yamldecode", anything, text),
		fixed("yamlencode", text, anything),
		fixed("zipmap", anything, texts, anything),
	} {
		byName[f.Name] = f
	}
	return byName
})
