//go:build generate

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

type files map[string]string

// A dimension is one way in which an input can be large.
type dimension struct {
	name  string
	size  int
	args  string
	input func(n int) files
}

func one(write func(n int) string) func(int) files {
	return func(n int) files { return files{"in.yaml": write(n)} }
}

var dimensions = []dimension{
	{"rules", 300, "check in.yaml", one(func(n int) string { return app("shop", item(listPods)+repeat(n, widgets)) })},
	{"resources", 100, "check in.yaml", one(func(n int) string {
		resources := repeat(n, func(i int) string { return fmt.Sprintf("w%ds, ", i) })
		return app("shop", item(listPods)+item("{apiGroups: [x.example.com], resources: ["+resources+"], verbs: [get, list, watch, create, update, patch, delete]}"))
	})},
	{"rules-op", 30, "check in.yaml", one(func(n int) string {
		return granted("shop", repeat(n, widgets)) + deployment("shop", "app", "app", "", "--all-namespaces")
	})},
	{"tenants", 30, "check in.yaml", one(func(n int) string {
		namespaces := strings.TrimSuffix(repeat(n, func(i int) string { return tenant(i) + "," }), ",")
		return account("shop", "app") + role("", "app", item(listPods)) + deployment("shop", "app", "app", needsPods+" in "+namespaces, "") +
			repeat(n, func(i int) string { return binding(tenant(i), "app", "ClusterRole", "app", subject("shop", "app")) })
	})},
	{"wrongns", 30, "check in.yaml", one(func(n int) string {
		return repeat(n, func(i int) string {
			return strings.Replace(app(tenant(i), item(watchPods)), subject(tenant(i), "app"), subject("default", "app"), 1)
		})
	})},
	{"subjects-missing", 30, "check in.yaml", one(func(n int) string {
		return repeat(n, func(i int) string { return account("shop", unrelated(i)) }) + role("shop", "app", item(watchPods)) +
			binding("shop", "app", "Role", "app", repeat(n, func(i int) string { return subject("shop", unrelated(-i-1)) }))
	})},
	{"roles-missing", 30, "check in.yaml", one(func(n int) string {
		return account("shop", "app") + repeat(n, func(i int) string {
			return role("shop", unrelated(i), item(watchPods)) + binding("shop", fmt.Sprint("b", i), "Role", unrelated(-i-1), subject("shop", "app"))
		})
	})},
	{"workloads-nosa", 30, "check in.yaml", one(func(n int) string {
		return repeat(n, func(i int) string {
			return account("shop", unrelated(i)) + deployment("shop", fmt.Sprint("w", i), unrelated(-i-1), "", "")
		})
	})},
	{"log", 300, "why --log x.log in.yaml", func(n int) files {
		const denial = `configmaps "c%d" is forbidden: User "system:serviceaccount:shop:app" cannot get resource "configmaps" in API group "" in the namespace "n%[1]d"`
		return files{"in.yaml": app("shop", item(watchPods)), "x.log": repeat(n, func(i int) string { return fmt.Sprintf(denial+"\n", i) })}
	}},
	{"findings", 30, "fix in.yaml --write", one(func(n int) string { return apps(n, listPods) })},
	{"explore", 10, "check . -n shop --explore", func(n int) files {
		rules := repeat(n, func(i int) string { return fmt.Sprintf("{{- if .Values.f%d }}\n%s{{- end }}\n", i, widgets(i)) })
		return files{
			"Chart.yaml":       "{apiVersion: v2, name: c, version: 1.0.0}\n",
			"values.yaml":      repeat(n, func(i int) string { return fmt.Sprintf("f%d: true\n", i) }),
			"templates/a.yaml": app("shop", item(watchPods)+rules),
		}
	}},
	{"diff", 30, "diff old.yaml new.yaml", func(n int) files {
		return files{"old.yaml": apps(n, watchPods), "new.yaml": apps(n, listPods)}
	}},
	{"installer", 30, "check in.yaml --installer ci/app --context ci.yaml", func(n int) files {
		return files{"in.yaml": apps(n, watchPods), "ci.yaml": granted("ci", item(watchPods))}
	}},
	{"installs", 100, "check .", func(n int) files {
		repository := files{}
		for i := range n {
			repository[tenant(i)+"/app.yaml"] = app(tenant(i), item(listPods))
			repository[tenant(i)+"/kustomization.yaml"] = "resources: [app.yaml]\n"
		}
		return repository
	}},
}

// printGrowth compares the CPU time of each input with that of one ten times its size.
func printGrowth(rbaclint, scratch string) error {
	fmt.Println("\n| dimension | command | sizes | CPU time | growth |\n|---|---|---|---|---|")
	for _, d := range dimensions {
		small, large, err := d.medians(rbaclint, scratch)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | `%s` | %d, %d | %.2f s, %.2f s | %.1f× |\n", d.name, d.args, d.size, 10*d.size, small, large, large/small)
	}
	return nil
}

// medians runs the two sizes in turn, so that a busy spell falls on both.
func (d dimension) medians(rbaclint, scratch string) (small, large float64, err error) {
	const rounds = 5
	seconds := map[int][]float64{}
	for range rounds {
		for _, size := range []int{d.size, 10 * d.size} {
			used, err := d.measure(rbaclint, scratch, size)
			if err != nil {
				return 0, 0, fmt.Errorf("%s, size %d: %w", d.name, size, err)
			}
			seconds[size] = append(seconds[size], used.cpuSeconds)
		}
	}
	return median(seconds[d.size]), median(seconds[10*d.size]), nil
}

// A command may change its input, so each run has its own.
func (d dimension) measure(rbaclint, scratch string, size int) (usage, error) {
	dir, err := os.MkdirTemp(scratch, d.name)
	if err == nil {
		err = d.input(size).write(dir)
	}
	if err != nil {
		return usage{}, err
	}
	return command{argv: append([]string{rbaclint}, strings.Fields(d.args)...), dir: dir}.measure()
}

func (f files) write(dir string) error {
	for name, text := range f {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func thousandProfiles() string {
	const profile = `  ledger-%d:
    title: Ledger sync
    images: [acme/ledger-sync-%[1]d]
    settings:
      scope: {flags: [namespace], fallback: $cluster}
    needs:
      - {verbs: [list, watch], resources: [secrets, pods], scope: $scope, why: its cache}
      - {verbs: [get, update], resources: [widgets.g%[1]d.example.com], scope: $scope, why: its widgets}
`
	return "version: 1\nprofiles:\n" + repeat(1000, func(i int) string { return fmt.Sprintf(profile, i) })
}
