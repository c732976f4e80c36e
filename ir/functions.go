package ir

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// LookupFunction returns the function with the given name, or nil.
func LookupFunction(name string) *Function { return functions()[name] }

// FunctionNames lists every function, sorted.
func FunctionNames() []string { return slices.Sorted(maps.Keys(functions())) }

func fixed(name string, result cty.Type, params ...cty.Type) *Function {
	return &Function{Name: name, Params: params, Result: result, MinArgs: len(params), MaxArgs: len(params)}
}

// variadic takes the last of params as the type of any further arguments.
func variadic(name string, result cty.Type, params ...cty.Type) *Function {
	last := len(params) - 1
	return &Function{Name: name, Params: params[:last], Rest: params[last], Result: result, MinArgs: last, MaxArgs: Unlimited}
}

func (f *Function) taking(least, most int) *Function {
	f.MinArgs, f.MaxArgs = least, most
	return f
}

func (f *Function) foldedBy(fold folder) *Function {
	f.fold = fold
	return f
}

// functions is the table of operations. One with a bare name means what Terraform's function of that name means.
var functions = sync.OnceValue(func() map[string]*Function {
	text, number, boolean, anything := cty.String, cty.Number, cty.Bool, cty.DynamicPseudoType
	texts, anyList, anySet := cty.List(text), cty.List(anything), cty.Set(anything)
	byName := map[string]*Function{}
	for _, f := range []*Function{
		fixed("abs", number, number).foldedBy(stdlib.AbsoluteFunc.Call),
		fixed("abspath", text, text),
		fixed("alltrue", boolean, cty.List(boolean)),
		fixed("anytrue", boolean, cty.List(boolean)),
		fixed("base64decode", text, text),
		fixed("base64encode", text, text),
		fixed("base64gzip", text, text),
		fixed("base64sha256", text, text),
		fixed("base64sha512", text, text),
		fixed("basename", text, text).foldedBy(foldText(path.Base)),
		variadic("bcrypt", text, text, number).taking(1, 2),
		fixed("can", boolean, anything),
		fixed("ceil", number, number).foldedBy(stdlib.CeilFunc.Call),
		fixed("chomp", text, text).foldedBy(stdlib.ChompFunc.Call),
		fixed("chunklist", cty.List(anyList), anyList, number).foldedBy(stdlib.ChunklistFunc.Call),
		fixed("cidrhost", text, text, number),
		fixed("cidrnetmask", text, text),
		fixed("cidrsubnet", text, text, number, number),
		variadic("cidrsubnets", texts, text, number),
		variadic("coalesce", anything, anything).taking(1, Unlimited).foldedBy(foldCoalesce),
		variadic("coalescelist", anything, anything).taking(1, Unlimited).foldedBy(stdlib.CoalesceListFunc.Call),
		fixed("compact", texts, texts).foldedBy(stdlib.CompactFunc.Call),
		variadic("concat", anything, anything).taking(1, Unlimited).foldedBy(stdlib.ConcatFunc.Call),
		fixed("contains", boolean, anything, anything).foldedBy(stdlib.ContainsFunc.Call),
		fixed("convert", anything, anything, anything),
		fixed("csvdecode", anything, text).foldedBy(stdlib.CSVDecodeFunc.Call),
		fixed("dirname", text, text).foldedBy(foldText(path.Dir)),
		fixed("distinct", anyList, anyList).foldedBy(stdlib.DistinctFunc.Call),
		fixed("element", anything, anything, number).foldedBy(stdlib.ElementFunc.Call),
		fixed("endswith", boolean, text, text).foldedBy(foldTest(strings.HasSuffix)),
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
		fixed("flatten", anything, anything).foldedBy(stdlib.FlattenFunc.Call),
		fixed("floor", number, number).foldedBy(stdlib.FloorFunc.Call),
		variadic("format", text, text, anything).foldedBy(stdlib.FormatFunc.Call),
		fixed("formatdate", text, text, text).foldedBy(stdlib.FormatDateFunc.Call),
		variadic("formatlist", texts, text, anything).foldedBy(stdlib.FormatListFunc.Call),
		fixed("indent", text, number, text).foldedBy(stdlib.IndentFunc.Call),
		fixed("index", number, anything, anything),
		fixed("issensitive", boolean, anything),
		variadic("join", text, text, texts).taking(2, Unlimited).foldedBy(stdlib.JoinFunc.Call),
		fixed("jsondecode", anything, text).foldedBy(stdlib.JSONDecodeFunc.Call),
		fixed("jsonencode", text, anything).foldedBy(stdlib.JSONEncodeFunc.Call),
		fixed("keys", texts, anything).foldedBy(stdlib.KeysFunc.Call),
		fixed("length", number, anything).foldedBy(foldLength),
		fixed("log", number, number, number).foldedBy(stdlib.LogFunc.Call),
		variadic("lookup", anything, anything, text, anything).taking(2, 3).foldedBy(foldLookup),
		fixed("lower", text, text).foldedBy(stdlib.LowerFunc.Call),
		fixed("matchkeys", anyList, anyList, anyList, anyList),
		variadic("max", number, number).taking(1, Unlimited).foldedBy(stdlib.MaxFunc.Call),
		fixed("md5", text, text),
		variadic("merge", anything, anything).foldedBy(stdlib.MergeFunc.Call),
		variadic("min", number, number).taking(1, Unlimited).foldedBy(stdlib.MinFunc.Call),
		fixed("nonsensitive", anything, anything),
		fixed("one", anything, anything),
		fixed("parseint", number, anything, number).foldedBy(stdlib.ParseIntFunc.Call),
		fixed("pathexpand", text, text),
		fixed("plantimestamp", text),
		fixed("pow", number, number, number).foldedBy(stdlib.PowFunc.Call),
		variadic("range", cty.List(number), number).taking(1, 3).foldedBy(stdlib.RangeFunc.Call),
		fixed("regex", anything, text, text).foldedBy(stdlib.RegexFunc.Call),
		fixed("regexall", anyList, text, text).foldedBy(stdlib.RegexAllFunc.Call),
		fixed("replace", text, text, text, text).foldedBy(foldReplace),
		fixed("reverse", anything, anything).foldedBy(stdlib.ReverseListFunc.Call),
		fixed("rsadecrypt", text, text, text),
		fixed("sensitive", anything, anything),
		variadic("setintersection", anySet, anySet, anySet).foldedBy(stdlib.SetIntersectionFunc.Call),
		variadic("setproduct", anything, anything).taking(2, Unlimited).foldedBy(stdlib.SetProductFunc.Call),
		fixed("setsubtract", anySet, anySet, anySet).foldedBy(stdlib.SetSubtractFunc.Call),
		variadic("setunion", anySet, anySet, anySet).foldedBy(stdlib.SetUnionFunc.Call),
		fixed("sha1", text, text),
		fixed("sha256", text, text),
		fixed("sha512", text, text),
		fixed("signum", number, number).foldedBy(stdlib.SignumFunc.Call),
		fixed("slice", anything, anything, number, number).foldedBy(stdlib.SliceFunc.Call),
		fixed("sort", texts, texts).foldedBy(stdlib.SortFunc.Call),
		fixed("split", texts, text, text).foldedBy(stdlib.SplitFunc.Call),
		fixed("startswith", boolean, text, text).foldedBy(foldTest(strings.HasPrefix)),
		fixed("strcontains", boolean, text, text).foldedBy(foldTest(strings.Contains)),
		fixed("strrev", text, text).foldedBy(stdlib.ReverseFunc.Call),
		fixed("substr", text, text, number, number).foldedBy(stdlib.SubstrFunc.Call),
		fixed("sum", number, anything).foldedBy(foldSum),
		fixed("templatefile", anything, text, anything),
		fixed("templatestring", anything, text, anything),
		fixed("textdecodebase64", text, text, text),
		fixed("textencodebase64", text, text, text),
		fixed("timeadd", text, text, text).foldedBy(stdlib.TimeAddFunc.Call),
		fixed("timecmp", number, text, text),
		fixed("timestamp", text),
		fixed("title", text, text).foldedBy(stdlib.TitleFunc.Call),
		fixed("tobool", boolean, anything).foldedBy(foldTo(boolean)),
		fixed("tolist", anyList, anything).foldedBy(foldTo(anyList)),
		fixed("tomap", cty.Map(anything), anything).foldedBy(foldTo(cty.Map(anything))),
		fixed("tonumber", number, anything).foldedBy(foldTo(number)),
		fixed("toset", anySet, anything).foldedBy(foldTo(anySet)),
		fixed("tostring", text, anything).foldedBy(foldTo(text)),
		fixed("transpose", cty.Map(texts), cty.Map(texts)),
		fixed("trim", text, text, text).foldedBy(stdlib.TrimFunc.Call),
		fixed("trimprefix", text, text, text).foldedBy(stdlib.TrimPrefixFunc.Call),
		fixed("trimspace", text, text).foldedBy(stdlib.TrimSpaceFunc.Call),
		fixed("trimsuffix", text, text, text).foldedBy(stdlib.TrimSuffixFunc.Call),
		variadic("try", anything, anything).taking(1, Unlimited),
		fixed("upper", text, text).foldedBy(stdlib.UpperFunc.Call),
		fixed("urlencode", text, text),
		fixed("uuid", text),
		fixed("uuidv5", text, text, text),
		fixed("values", anything, anything).foldedBy(stdlib.ValuesFunc.Call),
		fixed("yamldecode", anything, text),
		fixed("yamlencode", text, anything),
		fixed("zipmap", anything, texts, anything).foldedBy(stdlib.ZipmapFunc.Call),
	} {
		byName[f.Name] = f
	}
	return byName
})
