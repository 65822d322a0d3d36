//go:build generate

package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"k8s.io/client-go/discovery"

	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

//go:embed crds.tsv
var crdTable string

type resource struct {
	Kind       string   `json:"kind"`
	Namespaced bool     `json:"namespaced"`
	Verbs      []string `json:"verbs,omitempty"`
	ShortNames []string `json:"short_names,omitempty"`
}

func servedResources(cluster *testcluster.Cluster) (string, error) {
	client, err := discovery.NewDiscoveryClientForConfig(cluster.Config)
	if err != nil {
		return "", err
	}
	client.UseLegacyDiscovery = true
	version, err := client.ServerVersion()
	if err != nil {
		return "", err
	}
	_, lists, err := client.ServerGroupsAndResources()
	if err != nil {
		return "", err
	}
	served := map[string]map[string]resource{}
	for _, list := range lists {
		group, _, qualified := strings.Cut(list.GroupVersion, "/")
		if !qualified {
			group = ""
		}
		if served[group] == nil {
			served[group] = map[string]resource{}
		}
		for _, r := range list.APIResources {
			served[group][r.Name] = resource{r.Kind, r.Namespaced, slices.Sorted(slices.Values(r.Verbs)), r.ShortNames}
		}
	}
	tables, err := table("resources", served)
	return header("builtin") + fmt.Sprintf("\nversion := \"%s.%s\"\n", version.Major, version.Minor) + tables, err
}

// wellKnownResources writes each CRD as "Kind scope subresources", which keeps Gatekeeper's templates small.
func wellKnownResources() (string, error) {
	known := map[string]map[string]string{}
	for number, line := range strings.Split(strings.TrimSpace(crdTable), "\n")[1:] {
		fields := strings.Split(line, "\t")
		if len(fields) != 5 {
			return "", fmt.Errorf("crds.tsv:%d: want 5 columns, got %d", number+2, len(fields))
		}
		group, plural, kind, scope, subresources := fields[0], fields[1], fields[2], fields[3], fields[4]
		if known[group] == nil {
			known[group] = map[string]string{}
		}
		known[group][plural] = strings.TrimSuffix(kind+" "+scope[:1]+" "+strings.ReplaceAll(subresources, ",", " "), " -")
	}
	tables, err := table("resources", known)
	return header("wellknown") + tables, err
}
