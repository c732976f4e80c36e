package wire_test

import (
	"encoding/json"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
)

// This fails when transpile.Options gains a field that wire.Options lacks. wasm/js/src/types.ts needs it too.
func TestEveryOptionCrossesTheWire(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 10 {
		value, ok := quick.Value(reflect.TypeFor[transpile.Options](), random)
		require.True(t, ok)
		want := value.Interface().(transpile.Options)
		want.Schema, want.State = []byte("schema "+want.Name), []byte("state "+want.Name) // these are text
		want.VarFiles = append(want.VarFiles, "prod.tfvars")

		text, err := json.Marshal(wire.OptionsOf(want))
		require.NoError(t, err)
		var got wire.Options
		require.NoError(t, json.Unmarshal(text, &got))
		require.Equal(t, want, got.Unpack())
	}
}
