//go:build generate

// Command bench measures rbaclint beside its peers and as its input grows, and prints Markdown tables. Run it with
// `make bench`. With EARLIER, the path of another build, the large cluster is measured with that too.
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
	rbaclint, err := filepath.Abs(os.Args[1])
	if err == nil {
		err = run(rbaclint, filepath.Join("..", "shared", "installs"))
	}
	if err != nil {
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
	if err := (files{"policy/empty.rego": "package main\n", "profiles.yaml": thousandProfiles()}).write(scratch); err != nil {
		return err
	}
	check := func(label string, args ...string) command {
		return command{label: label, argv: append([]string{rbaclint, "check"}, args...)}
	}
	kubeLinter := func(path string) command {
		return command{label: "kube-linter", argv: []string{"kube-linter", "lint", path}}
	}
	peers := func(path string, flags ...string) []command {
		conftest := command{label: "conftest, empty policy", argv: []string{"conftest", "test", "-p", filepath.Join(scratch, "policy"), path}}
		return []command{kubeLinter(path), conftest, check("rbaclint", append(flags, path)...)}
	}
	cluster := func(tenants int) string { return filepath.Join(scratch, fmt.Sprint(tenants, ".yaml")) }
	tenant := filepath.Join(installs, "ingress-nginx.yaml")
	for _, tenants := range []int{500, 5000} {
		if err := writeTenants(cluster(tenants), tenant, 0, tenants); err != nil {
			return err
		}
	}
	// kube-linter skips a file of over 10 MiB, so it gets the same tenants in five.
	split := filepath.Join(scratch, "split")
	if err := os.Mkdir(split, 0o750); err != nil {
		return err
	}
	for first := 0; first < 500; first += 100 {
		if err := writeTenants(filepath.Join(split, fmt.Sprint(first, ".yaml")), tenant, first, 100); err != nil {
			return err
		}
	}
	large := []command{kubeLinter(split), check("rbaclint", cluster(500))}
	if earlier := os.Getenv("EARLIER"); earlier != "" {
		large = append([]command{{label: "the earlier rbaclint", argv: []string{earlier, "check", cluster(500)}}}, large...)
	}
	example := filepath.Join("testdata", "example")
	fmt.Println("| work | program | time | CPU time | peak memory |\n|---|---|---|---|---|")
	for _, c := range []comparison{
		{"35 installs", 3, peers(installs, "--each")},
		{"cert-manager alone", 21, peers(filepath.Join(installs, "cert-manager.yaml"))},
		{"four objects", 21, []command{
			check("rbaclint", example), check("with 1,000 more profiles", example, "--policy", filepath.Join(scratch, "profiles.yaml")),
		}},
		{"9,000 objects", 3, large},
		{"90,000 objects", 1, []command{check("rbaclint", cluster(5000))}},
	} {
		if err := c.print(); err != nil {
			return err
		}
	}
	return printGrowth(rbaclint, scratch)
}

// writeTenants repeats an install, with its name and namespace changed for each tenant.
func writeTenants(file, install string, first, tenants int) error {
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
	for tenant := first; tenant < first+tenants; tenant++ {
		renamed := bytes.ReplaceAll(source, []byte("ingress-nginx"), fmt.Append(nil, "tenant-", tenant))
		fmt.Fprintf(out, "%s\n---\n", bytes.ReplaceAll(renamed, fmt.Append(nil, "/tenant-", tenant, "/"), []byte("/ingress-nginx/")))
	}
	return errors.Join(out.Flush(), created.Close())
}
