package export

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/model"
)

const rbacGroup = "rbac.authorization.k8s.io"

type rbacObject struct {
	APIVersion string    `yaml:"apiVersion"`
	Kind       string    `yaml:"kind"`
	Metadata   reference `yaml:"metadata"`
	Rules      []rule    `yaml:"rules,omitempty"`
	RoleRef    reference `yaml:"roleRef,omitempty"`
	// Subjects has one subject, for a binding.
	Subjects []reference `yaml:"subjects,omitempty"`
}

type reference struct {
	APIGroup  string `yaml:"apiGroup,omitempty"`
	Kind      string `yaml:"kind,omitempty"`
	Name      string `yaml:"name,omitempty"`
	Namespace string `yaml:"namespace,omitempty"`
}

type rule struct {
	APIGroups       []string `yaml:"apiGroups,omitempty,flow"`
	Resources       []string `yaml:"resources,omitempty,flow"`
	ResourceNames   []string `yaml:"resourceNames,omitempty,flow"`
	NonResourceURLs []string `yaml:"nonResourceURLs,omitempty,flow"`
	Verbs           []string `yaml:"verbs,flow"`
}

// Roles writes the smallest roles that allow every need, with their bindings: one for each account and scope.
func Roles(w io.Writer, workloads []Workload) error {
	var (
		out      bytes.Buffer
		requests []model.Request
		told     = map[string]bool{}
	)
	for _, workload := range workloads {
		requests = append(requests, toGrant(workload.Needs)...)
		for _, remark := range remarks(workload) {
			if !told[remark] {
				told[remark] = true
				fmt.Fprintln(&out, "#", remark)
			}
		}
	}
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	for rest := smallest(requests); len(rest) > 0; {
		first, end := rest[0].target, 1
		for end < len(rest) && rest[end].target.Subject == first.Subject && rest[end].target.Namespace == first.Namespace {
			end++
		}
		role, binding := roleFor(first.Subject, first.Namespace, rules(rest[:end]))
		if err := cmp.Or(encoder.Encode(role), encoder.Encode(binding)); err != nil {
			return err
		}
		rest = rest[end:]
	}
	_, err := out.WriteTo(w)
	return err
}

func roleFor(subject, namespace string, granted []rule) (role, binding rbacObject) {
	holder := reference{APIGroup: rbacGroup, Kind: "User", Name: subject}
	if home, account, ok := model.SplitServiceAccount(subject); ok {
		holder = reference{Kind: "ServiceAccount", Name: account, Namespace: home}
	}
	// The name differs from the account's, so that applying it never replaces a role of the install.
	role = rbacObject{APIVersion: rbacGroup + "/v1", Kind: "Role", Rules: granted}
	role.Metadata = reference{Name: holder.Name + "-needs", Namespace: namespace}
	if namespace != holder.Namespace {
		role.Metadata.Name = holder.Name + "-" + holder.Namespace + "-needs"
	}
	if namespace == "" {
		role.Kind = "ClusterRole"
	}
	return role, rbacObject{
		APIVersion: role.APIVersion, Kind: role.Kind + "Binding", Metadata: role.Metadata,
		RoleRef: reference{APIGroup: rbacGroup, Kind: role.Kind, Name: role.Metadata.Name}, Subjects: []reference{holder},
	}
}

// rules puts the resources of one group that have the same verbs and name into one rule.
func rules(permissions []permission) (merged []rule) {
	type shape struct {
		group, name, verbs string
		isURL              bool
	}
	position := map[shape]int{}
	for _, granted := range permissions {
		target := granted.target
		key := shape{target.Group, target.Name, strings.Join(granted.verbs, ","), target.Path != ""}
		if _, known := position[key]; !known {
			position[key], merged = len(merged), append(merged, rule{Verbs: granted.verbs})
		}
		into := &merged[position[key]]
		if key.isURL {
			into.NonResourceURLs = append(into.NonResourceURLs, target.Path)
			continue
		}
		into.APIGroups, into.Resources = []string{target.Group}, append(into.Resources, target.Resource)
		into.ResourceNames = slices.DeleteFunc([]string{target.Name}, func(name string) bool { return name == "" })
	}
	return merged
}
