package plan

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWords(t *testing.T) {
	for name, want := range map[string]string{
		"db_name": "db_name", "db-name": "db_name", "dbName": "db_name", "VpcIpv4CidrBlock": "vpc_ipv4_cidr_block",
		"WEB_1A2B": "web_1a2b", "9lives": "value_9lives", "__": "value", "größe": "größe",
	} {
		assert.Equal(t, want, SnakeCase(Words(name)), name)
	}
}

func TestNamer(t *testing.T) {
	names := NewNamer(CamelCase, func(name string) bool { return name == "class" })
	variable := func(names ...string) *Var { return &Var{Names: names} }
	shared := variable("id")
	assert.Equal(t, "classInput", names.Declare(variable("class", "class_input")))
	assert.Equal(t, "id", names.Declare(shared))

	mark := names.Mark()
	assert.Equal(t, "id2", names.Declare(shared))
	assert.Equal(t, "id3", names.Declare(variable("ID")))
	names.Release(mark)

	assert.Equal(t, "id", names.Name(shared))
	assert.Equal(t, "id2", names.Declare(variable("id")))
}
