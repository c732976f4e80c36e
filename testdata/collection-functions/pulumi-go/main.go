package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"collection-functions-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Functions whose types follow from their arguments, on typed and untyped values.
	names := tf.ConfigOr(ctx, "names", []string{"b", "a", "b"})

	unique := tf.ConfigOr(ctx, "unique", tf.Convert[tf.Set[string]]([]string{"z", "y"}))
	sizes := tf.ConfigOr(ctx, "sizes", map[string]float64{"small": 1, "large": 4})
	mixed := tf.ConfigOr(ctx, "mixed", tf.Convert[map[string]any](map[string]any{"a": 1, "b": "two"}))

	loose := tf.Or[any](tf.LooseConfig[any](ctx, "loose"), map[string]any{
		"list":    []int{1, 2},
		"map":     map[string]any{"k": "v"},
		"nothing": nil,
	})

	pair := tf.As[[]any](tf.ConfigOr(ctx, "pair", tf.Convert[PairTuple]([]any{1, "2"})))
	nothing := tf.Config[[]string](ctx, "nothing")

	teams := tf.ConfigOr(ctx, "teams", tf.Convert[[]Team]([]map[string]any{
		{"name": "x", "members": []string{"q", "p"}},
		{
			"name":    "y",
			"members": []any{},
			"lead":    map[string]any{"mail": "m"},
		},
	}))

	tiny := tf.ConfigOr(ctx, "tiny", 1e-07)

	emptyList := []any{}
	emptyMap := map[string]any{}
	var none any
	mode := "fast"

	rowsList := []any{}
	for _, team := range teams {
		rowsList2 := []any{}
		for _, member := range team.Members {
			rowsList2 = append(rowsList2, map[string]any{"team": team.Name, "member": member})
		}
		rowsList = append(rowsList, rowsList2)
	}
	rows := tf.Flatten[RowsItem](rowsList)

	rowsMap := map[string]any{}
	for _, row := range rows {
		tf.Put[any](rowsMap, row.Team+"/"+row.Member, row)
	}
	ctx.Export("rows", tf.Any(rowsMap))

	merged := []map[string]string{}
	for _, team := range teams {
		mergedMap := map[string]string{}
		for _, member := range team.Members {
			mergedMap[member] = team.Name
		}
		merged = append(merged, mergedMap)
	}
	ctx.Export("merged", pulumi.ToStringMap(tf.Merge(merged...)))

	ctx.Export(
		"merged_mixed",
		tf.Any(tf.Merge(tf.As[map[string]any](sizes), map[string]any{"label": "x"}, emptyMap, tf.As[map[string]any](tf.At(loose, "map")))),
	)

	ctx.Export("merged_objects", tf.Any(tf.Merge(map[string]any{"a": 1, "b": 2}, tf.As[map[string]any](teams[0]), map[string]any{"name": 3})))

	ctx.Export("concatenated", tf.Any([][]any{
		tf.Concat(tf.As[[]any](names), []any{1}),
		tf.Concat(tf.As[[]any](names), tf.As[[]any](tf.Convert[[]string]([]int{1}))),
		tf.Concat(tf.Sequence(tf.At(loose, "list")), tf.As[[]any](names)),
		tf.Concat(tf.As[[]any](names), []any{"c"}),
		tf.Concat(emptyList, tf.As[[]any](names)),
	}))

	ctx.Export("coalesced", tf.Any([]any{
		tf.Coalesce[string](tf.Convert[*string](none), "", names[0]),
		tf.Coalesce[[]string](nothing, []string{"d"}),
		tf.CoalesceList(tf.As[[]string](emptyList), names),
		tf.Coalesce[any](tf.At(loose, "nothing"), 5),
	}))

	ctx.Export("sets", tf.Any([][]any{
		tf.Convert[[]any](tf.SetUnion(unique, names)),
		tf.Convert[[]any](tf.SetSubtract(names, []string{"a"})),
		tf.Convert[[]any](tf.SetIntersection(names, []string{"a", "c"})),
		tf.As[[]any](tf.Distinct(names)),
		tf.Convert[[]any](tf.ToSet[int]([]int{3, 1, 2})),
	}))

	products := []any{}
	for _, pair2 := range tf.SetProduct[[][]any]([]any{"a"}, []any{1, 2}) {
		products = append(products, tf.ToString(pair2[0])+tf.ToString(tf.Convert[float64](pair2[1])+1))
	}
	ctx.Export("products", tf.Any([][]any{
		tf.As[[]any](tf.SetProduct[[][]any](names, []any{1})),
		tf.Convert[[]any](tf.SetProduct[tf.Set[[]string]](unique, []string{"k"})),
		products,
	}))

	ctx.Export("positions", tf.Any([]any{
		tf.Element(names, 4),
		tf.Slice(names, 1, 2),
		tf.Reverse(names),
		tf.ChunkList(names, 2),
		tf.Index(names, "a"),
		tf.ToList[string](unique)[0],
		nil,
		"k",
	}))

	ctx.Export("lookups", tf.Any([]any{
		tf.Lookup[float64](sizes, "huge", 16),
		tf.Get(sizes, "small"),
		teams[0].Name,
		0,
		tf.Lookup[any](loose, "nothing", 1),
		tf.Lookup(emptyMap, "k", []any{}),
	}))

	ctx.Export("numbers", tf.Any([]any{
		tf.Max(tf.Values(sizes)...),
		tf.Min(3, 2.5),
		tf.Sum[float64](tf.Values(sizes)),
		tf.Abs(-2),
		tf.Range(1, 6, 2),
		-tf.Get(sizes, "small") - -1,
		tf.ToString(tiny) + "s",
		1.0 / 8,
	}))

	ctx.Export("equalities", pulumi.BoolArray{
		pulumi.Bool(false),
		pulumi.Bool(tf.Equal(names, []string{"b", "a", "b"})),
		pulumi.Bool(!false),
		pulumi.Bool(tf.Equal(tf.At(loose, "list"), []int{1, 2})),
		pulumi.Bool(tf.Equal(names[0], 1)),
		pulumi.Bool(mode == "slow"),
		pulumi.Bool(tf.IsNull(none)),
		pulumi.Bool(nothing == nil),
	})

	ctx.Export("mixed", tf.Any([]any{
		mixed,
		pair,
		tf.Convert[map[string]string](map[string]any{"a": 1, "b": "c"}),
		tf.Length(teams[0]),
		tf.Keys(teams[0]),
		tf.Values(tf.Map(loose)),
	}))

	splats := []any{}
	for _, team := range teams {
		splats = append(splats, team.Name)
	}
	splatsList := []any{}
	for _, item := range tf.Splat[TeamLead](teams[1].Lead) {
		splatsList = append(splatsList, item.Mail)
	}
	splatsList2 := []any{}
	for _, item := range tf.Splat[any](tf.At(loose, "map")) {
		splatsList2 = append(splatsList2, tf.At(item, "k"))
	}
	ctx.Export("splats", tf.Any([][]any{splats, splatsList, splatsList2, tf.As[[]any](unique)}))

	var branches any
	if len(names) > 5 {
		branches = unique
	} else {
		branches = tf.ToSet[string]([]string{"only", "only"})
	}
	var branchesValue any = map[string]string{"b": "x"}
	if true {
		branchesValue = tf.Convert[map[string]string](map[string]any{"a": 1})
	}
	var branchesValue2 any
	if mode != "fast" {
		branchesValue2 = 1
	}
	ctx.Export("branches", tf.Any([]any{
		branches,
		tf.If[any](nothing == nil, map[string]int{}, map[string]int{"a": 1}),
		branchesValue,
		branchesValue2,
	}))

	setKeys := pulumi.StringArray{}
	for _, v := range tf.If[tf.Set[string]](len(names) > 0, unique, []string{}) {
		setKeys = append(setKeys, pulumi.String(v+"="+v))
	}
	ctx.Export("set_keys", setKeys)

	indexed := pulumi.StringArray{}
	for i, name := range names {
		if name != "a" {
			indexed = append(indexed, pulumi.String(fmt.Sprintf("%d%s", i, name)))
		}
	}
	ctx.Export("indexed", indexed)

	overEmpty := []any{}
	for _, x := range emptyList {
		overEmpty = append(overEmpty, tf.At(x, "name"))
	}
	overEmptyMap := map[string]string{}
	for k, v := range tf.Sorted(emptyMap) {
		overEmptyMap[k] = strings.ToUpper(tf.ToString(v))
	}
	ctx.Export("over_empty", tf.Any([]any{overEmpty, overEmptyMap}))

	ctx.Export("matched", tf.Any([]any{
		tf.MatchKeys(names, []any{1, 2, 3}, []any{2}),
		tf.Transpose(map[string][]string{"a": {"x"}}),
		tf.ZipMap([]string{"k"}, []map[string]float64{sizes}),
		slices.Contains(unique, "z"),
		slices.Contains(tf.Keys(sizes), "tiny"),
	}))

	leads := pulumi.StringArray{}
	for _, team := range teams {
		leads = append(leads, pulumi.String(tf.TryOr(func() string { return team.Lead.Mail }, "nobody")))
	}
	ctx.Export("leads", leads)

	ctx.Export("spread", pulumi.StringArray{
		pulumi.String(tf.CIDRSubnet("10.0.0.0/8", 8, 2)),
		pulumi.String(tf.Format("%s-%s-%s", tf.As[[]any](names)...)),
		pulumi.String(tf.Join("-", names, []string{"z"})),
	})

	ctx.Export("wrong_types", tf.Any([]any{
		tf.TryOr[any](func() any { return tf.Keys(tf.Fail[any]("main.tf:62: this value is not a map")) }, "list"),
		tf.TryOr(func() string {
			return strings.ToUpper(tf.Fail[string]("main.tf:62: the value has the wrong type"))
		}, "list"),
		tf.TryOr[any](func() any { return tf.Contains(tf.Fail[any]("main.tf:62: this value is not a list"), "f") }, "text"),
		tf.TryOr[any](func() any { return len(tf.Fail[[]any]("main.tf:62: this value is not a list")) }, "bool"),
	}))

	truth := []bool{}
	for _, n := range names {
		truth = append(truth, n != "")
	}
	ctx.Export("truth", pulumi.BoolArray{
		pulumi.Bool(tf.AllTrue(truth)),
		pulumi.Bool(tf.AnyTrue([]bool{})),
		pulumi.Bool(!(nothing != nil && len(nothing) > 0)),
	})

	return nil
}

type PairTuple struct {
	tf.Tuple

	Value0 string  `pulumi:"0"`
	Value1 float64 `pulumi:"1"`
}

type Team struct {
	Lead    *TeamLead      `pulumi:"lead" optional:"true"`
	Members tf.Set[string] `pulumi:"members"`
	Name    string         `pulumi:"name"`
}

type RowsItem struct {
	Team   string `pulumi:"team"`
	Member string `pulumi:"member"`
}

type TeamLead struct {
	Mail string `pulumi:"mail"`
}
