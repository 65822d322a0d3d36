//go:build generate

package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// These write the objects of the inputs that grow, as YAML documents.

const (
	rbac      = "---\napiVersion: rbac.authorization.k8s.io/v1\n"
	watchPods = `{apiGroups: [""], resources: [pods], verbs: [get, list, watch]}`
	listPods  = `{apiGroups: [""], resources: [pods], verbs: [get, list]}`
	needsPods = "list,watch pods"
)

func repeat(n int, one func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(one(i))
	}
	return text.String()
}

// unrelated gives names of which no two are similar.
func unrelated(i int) string { return fmt.Sprintf("x%.6x", sha256.Sum256(fmt.Append(nil, i))) }

func tenant(i int) string { return fmt.Sprint("n", i) }

func widgets(i int) string {
	return fmt.Sprintf("- {apiGroups: [g%d.example.com], resources: [w%[1]ds], verbs: [get, list, watch]}\n", i)
}

func account(namespace, name string) string {
	return fmt.Sprintf("---\napiVersion: v1\nkind: ServiceAccount\nmetadata: {namespace: %s, name: %s}\n", namespace, name)
}

func role(namespace, name, rules string) string {
	if namespace == "" {
		return fmt.Sprintf(rbac+"kind: ClusterRole\nmetadata: {name: %s}\nrules:\n%s", name, rules)
	}
	return fmt.Sprintf(rbac+"kind: Role\nmetadata: {namespace: %s, name: %s}\nrules:\n%s", namespace, name, rules)
}

func item(text string) string { return "- " + text + "\n" }

func subject(namespace, name string) string {
	return fmt.Sprintf("- {kind: ServiceAccount, namespace: %s, name: %s}\n", namespace, name)
}

func binding(namespace, name, roleKind, roleName, subjects string) string {
	return fmt.Sprintf(rbac+"kind: RoleBinding\nmetadata: {namespace: %s, name: %s}\n"+
		"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %s, name: %s}\nsubjects:\n%s", namespace, name, roleKind, roleName, subjects)
}

func deployment(namespace, name, runsAs, needs, args string) string {
	annotations := "{}"
	if needs != "" {
		annotations = fmt.Sprintf("{rbaclint/needs: %q}", needs)
	}
	return fmt.Sprintf("---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {namespace: %s, name: %s, annotations: %s}\n"+
		"spec: {template: {spec: {serviceAccountName: %s, containers: [{name: c, image: example.com/app:1.0, args: [%s]}]}}}\n",
		namespace, name, annotations, runsAs, args)
}

// granted is an account with one role.
func granted(namespace, rules string) string {
	return account(namespace, "app") + role(namespace, "app", rules) + binding(namespace, "app", "Role", "app", subject(namespace, "app"))
}

func app(namespace, rules string) string {
	return granted(namespace, rules) + deployment(namespace, "app", "app", needsPods, "")
}

func apps(n int, rule string) string {
	return repeat(n, func(i int) string { return app(tenant(i), item(rule)) })
}
