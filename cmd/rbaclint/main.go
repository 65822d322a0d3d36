// Command rbaclint finds the Kubernetes Forbidden error before the deploy.
package main

import (
	"os"

	"github.com/rbaclint/rbaclint/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
