package wasm_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/wasm"
)

func Example() {
	module, err := os.ReadFile("stackferry.wasm")
	if err != nil {
		log.Fatal(err)
	}
	converter, err := wasm.New(context.Background(), module, wasm.Config{CacheDir: "wasm-cache"})
	if err != nil {
		log.Fatal(err)
	}
	defer converter.Close(context.Background())

	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	result, err := converter.Convert(ctx, os.DirFS("upload"), transpile.Options{To: transpile.PulumiTypeScript})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%s", result.Files[0].Data)
}
