//go:build generate

// Command bench measures rbaclint beside its peers, and prints a Markdown table. Run it with `make bench`.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: bench RBACLINT")
	}
	if err := run(os.Args[1], filepath.Join("..", "shared", "installs")); err != nil {
		log.Fatal(err)
	}
}

func run(rbaclint, installs string) error {
	if _, err := os.Stat(installs); err != nil {
		return fmt.Errorf("the benchmark needs the reference corpus: %w", err)
	}
	scratch, err := os.MkdirTemp("", "rbaclint-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := os.WriteFile(filepath.Join(scratch, "empty.rego"), []byte("package main\n"), 0o600); err != nil {
		return err
	}
	peers := func(path string, flags ...string) []command {
		return []command{
			{"kube-linter", []string{"kube-linter", "lint", path}},
			{"conftest, empty policy", []string{"conftest", "test", "-p", scratch, path}},
			{"rbaclint", append([]string{rbaclint, "check", path}, flags...)},
		}
	}
	var clusters []command
	for _, tenants := range []int{50, 500, 5000} {
		file := filepath.Join(scratch, fmt.Sprint(tenants, ".yaml"))
		if err := writeTenants(file, filepath.Join(installs, "ingress-nginx.yaml"), tenants); err != nil {
			return err
		}
		clusters = append(clusters, command{fmt.Sprintf("rbaclint, %d tenants", tenants), []string{rbaclint, "check", file}})
	}
	fmt.Println("| work | program | time | peak memory | time, against the first | memory, against the first |\n|---|---|---|---|---|---|")
	for _, c := range []comparison{
		{"35 installs", 3, peers(installs, "--each")},
		{"cert-manager alone", 21, peers(filepath.Join(installs, "cert-manager.yaml"))},
		{"one cluster", 1, clusters},
	} {
		if err := c.print(); err != nil {
			return err
		}
	}
	return nil
}

// writeTenants repeats an install, with its name and namespace changed for each tenant.
func writeTenants(file, install string, tenants int) error {
	source, err := os.ReadFile(install)
	if err != nil {
		return err
	}
	// A child's peak memory is never reported as less than its parent's, so the file is not built in memory.
	created, err := os.Create(file)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(created)
	for tenant := range tenants {
		renamed := bytes.ReplaceAll(source, []byte("ingress-nginx"), fmt.Append(nil, "tenant-", tenant))
		fmt.Fprintf(out, "%s\n---\n", bytes.ReplaceAll(renamed, fmt.Append(nil, "/tenant-", tenant, "/"), []byte("/ingress-nginx/")))
	}
	return errors.Join(out.Flush(), created.Close())
}
