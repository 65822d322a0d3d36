//go:build generate

// Command write rewrites the derived files. Run it with `make generate`.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/generate"
)

func main() {
	files, err := generate.Files(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	if err := os.RemoveAll(generate.GatekeeperDir); err != nil {
		log.Fatal(err)
	}
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
