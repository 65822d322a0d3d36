//go:build generate

// Command write rewrites the derived files. Run it with `make generate`.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/tools"
)

func main() {
	files, failure := tools.Files(context.Background())
	if failure == nil {
		if err := os.RemoveAll(tools.GatekeeperDir); err != nil {
			log.Fatal(err)
		}
	}
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	if failure != nil {
		log.Fatal(failure)
	}
}
