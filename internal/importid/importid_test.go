package importid

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/catalog"
)

func TestID(t *testing.T) {
	for _, c := range []struct{ typ, attributes, want string }{
		{"aws_vpc", `{"id": "vpc-1"}`, "vpc-1"},
		{"aws_db_instance", `{"id": "db-ABC", "identifier": "orders"}`, "orders"},
		{"aws_route", `{"id": "r-1", "route_table_id": "rtb-1", "destination_cidr_block": "", "destination_ipv6_cidr_block": "::/0"}`, "rtb-1_::/0"},
		{"aws_route", `{"id": "r-1", "route_table_id": "rtb-1"}`, ""},
		{"aws_route_table_association", `{"id": "rtbassoc-1", "subnet_id": "", "gateway_id": "igw-1", "route_table_id": "rtb-1"}`, "igw-1/rtb-1"},
		{"aws_security_group_rule", `{"security_group_id": "sg-1", "type": "egress", "protocol": "-1", "from_port": 0, "to_port": 0,
			"self": false, "cidr_blocks": ["10.0.0.0/8", "0.0.0.0/0"], "prefix_list_ids": ["pl-1"]}`, "sg-1_egress_all_0_0_10.0.0.0/8_0.0.0.0/0_pl-1"},
		{"aws_security_group_rule", `{"security_group_id": "sg-1", "type": "ingress", "protocol": "tcp", "from_port": 80, "to_port": 81,
			"self": true, "source_security_group_id": "sg-1", "ipv6_cidr_blocks": ["::/0"]}`, "sg-1_ingress_tcp_80_81_self_::/0"},
		{"aws_network_acl_rule", `{"network_acl_id": "acl-1", "rule_number": 100, "protocol": "6", "egress": false}`, "acl-1:100:6:false"},
		{"aws_ecs_service", `{"cluster": "arn:aws:ecs:eu-west-1:1:cluster/main", "name": "web"}`, "main/web"},
		{"aws_lambda_permission", `{"function_name": "resize", "qualifier": "live", "statement_id": "s3"}`, "resize:live/s3"},
		{"aws_iam_policy_attachment", `{"id": "all", "name": "all"}`, ""},
		{"azurerm_subnet", `{"id": "/subscriptions/1/subnets/a"}`, "/subscriptions/1/subnets/a"},
		{"azurerm_linux_virtual_machine", `{"id": "/subscriptions/1/virtualMachines/a"}`, "/subscriptions/1/virtualMachines/a"},
		{"google_compute_network", `{"id": "projects/p/global/networks/n"}`, "projects/p/global/networks/n"},
		{"google_compute_network", `{"id": "n"}`, ""},
		{"google_active_directory_domain", `{"project": "p", "name": "projects/p/domains/d"}`, ""},
		{"google_project_iam_member", `{"project": "p", "role": "roles/viewer", "member": "user:a", "condition": [{"title": "t"}]}`, "p roles/viewer user:a t"},
		{"random_id", `{"id": "p-9hUg", "b64_url": "web-p-9hUg", "prefix": "web-"}`, "web-,p-9hUg"},
		{"time_sleep", `{"destroy_duration": "30s"}`, ",30s"},
		{"time_rotating", `{"rfc3339": "A", "rotation_rfc3339": "B", "rotation_days": 30}`, "A,,,30,,"},
		{"time_rotating", `{"rfc3339": "A", "rotation_rfc3339": "B"}`, "A,B"},
		{"unheard_of", `{"id": "x"}`, ""},
	} {
		var attributes map[string]any
		require.NoError(t, json.Unmarshal([]byte(c.attributes), &attributes))
		id, known := For(c.typ).ID(attributes)
		assert.Equal(t, c.want, id, c.typ)
		assert.Equal(t, c.want != "", known, c.typ)
	}
}

func TestRulesNameWhatTheSchemasHave(t *testing.T) {
	placeholder := regexp.MustCompile(`\{([\w.]+)`)
	for _, line := range strings.Split(strings.TrimSpace(rules), "\n")[1:] {
		typ, _, _ := strings.Cut(line, "\t")
		var body *catalog.Block
		for _, provider := range catalog.Builtin().Providers() {
			if found := provider.Type(catalog.Resource, typ); found != nil && body == nil {
				body = found.Body
			}
		}
		require.NotNil(t, body, typ)
		rule := For(typ)
		assert.NotEqual(t, rule.Again, len(rule.forms) > 0, typ)
		for _, name := range placeholder.FindAllStringSubmatch(line, -1) {
			assert.NotNil(t, body.Lookup(strings.Split(name[1], ".")...), "%s.%s", typ, name[1])
		}
		for _, name := range rule.Keep {
			assert.True(t, body.Field(name).Output, "%s.%s", typ, name)
		}
		for name := range rule.Lost {
			assert.True(t, body.Field(name).Input, "%s.%s", typ, name)
		}
	}
}
