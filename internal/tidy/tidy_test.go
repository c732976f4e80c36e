package tidy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stackferry/stackferry/internal/tidy"
	"github.com/stackferry/stackferry/ir"
)

func tidied(declarations ...ir.Declaration) (addresses []string) {
	program := &ir.Program{Modules: []*ir.Module{{Declarations: declarations}}}
	tidy.Names(program)
	for _, d := range program.Root().Declarations {
		if move, ok := d.(*ir.Move); ok {
			addresses = append(addresses, move.From.String()+" -> "+move.To.String())
		} else {
			addresses = append(addresses, d.Address())
		}
	}
	return addresses
}

func TestNames(t *testing.T) {
	for _, c := range []struct{ name, path, want string }{
		{"web_asg_1A2B3C4D", "prod/web/asg", "web_asg"},
		{"prod_web_asg_12345678", "prod/web/asg", "web_asg"},
		{"VPC_PublicSubnet1_EIP_6AD938E8", "s/VPC/PublicSubnet1/EIP/Resource", "vpc_public_subnet1_eip"},
		{"logs_30DB8EF6", "s/service-logs/Default/Logs", "service_logs"},
		{"catalog_30DB8EF6", "s/catalog/log", "catalog_log"},
		{"ASG_LaunchTemplate_0CA92847", "", "asg_launch_template"},
		{"x_0CA92847", "s/3/a.b", "this_3_a_b"},
		{"_0CA92847", "s/Resource/Resource", "this"},
		{"backup_20240101", "", "backup_20240101"},
		{"key_DEADBEEF", "s/key_DEADBEEF", "key_DEADBEEF"},
		{"MyBucket", "s/nested/MyBucket", "MyBucket"},
	} {
		got := tidied(&ir.Resource{Mode: ir.Lookup, Type: "t", Name: c.name, ConstructPath: c.path})
		assert.Equal(t, []string{"data.t." + c.want}, got)
	}
}

func TestWhatIsDeployedMoves(t *testing.T) {
	assert.Equal(t,
		[]string{
			"t.web_2", "t.web", "other.web", "module.net", "local.size", "var.size_1A2B3C4D", "output.id_1A2B3C4D",
			"import.t.web_2", "removed.module.net.t.old",
			"t.web_1A2B3C4D -> t.web_2", "other.web_1A2B3C4D -> other.web", "module.net_1A2B3C4D -> module.net",
		},
		tidied(
			&ir.Resource{Type: "t", Name: "web_1A2B3C4D"},
			&ir.Resource{Type: "t", Name: "web"},
			&ir.Resource{Type: "other", Name: "web_1A2B3C4D"},
			&ir.ModuleCall{Name: "net_1A2B3C4D"},
			&ir.Local{Name: "size_1A2B3C4D"},
			&ir.Input{Name: "size_1A2B3C4D"},
			&ir.Output{Name: "id_1A2B3C4D"},
			&ir.Import{To: ir.Address{{Type: "t", Name: "web_1A2B3C4D"}}},
			&ir.Removal{From: ir.Address{{Name: "net_1A2B3C4D"}, {Type: "t", Name: "old"}}},
		))
}

func TestAnAddressThatWasMovedAwayIsNotUsedAgain(t *testing.T) {
	assert.Equal(t,
		[]string{"t.web_2", "t.web -> t.web_1A2B3C4D", "t.web_1A2B3C4D -> t.web_2"},
		tidied(
			&ir.Resource{Type: "t", Name: "web_1A2B3C4D"},
			&ir.Move{From: ir.Address{{Type: "t", Name: "web"}}, To: ir.Address{{Type: "t", Name: "web_1A2B3C4D"}}},
		))
}
