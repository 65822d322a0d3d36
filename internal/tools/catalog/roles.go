//go:build generate

package main

import (
	"encoding/json"
	"errors"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// policyObject is any role or binding.
type policyObject struct {
	Kind            string
	Metadata        metav1.ObjectMeta
	AggregationRule *rbacv1.AggregationRule
	Rules           []rbacv1.PolicyRule
	RoleRef         *rbacv1.RoleRef
	Subjects        []rbacv1.Subject
}

// role holds each rule as "verbs|groups|resources|names|URLs", which keeps Gatekeeper's templates small.
type role struct {
	AggregationRule *rbacv1.AggregationRule `json:"aggregationRule,omitempty"`
	Rules           []string                `json:"rules,omitempty"`
}

func newRole(object policyObject) role {
	if object.AggregationRule != nil {
		return role{AggregationRule: object.AggregationRule}
	}
	var rules []string
	for _, rule := range object.Rules {
		var fields []string
		for _, values := range [][]string{rule.Verbs, rule.APIGroups, rule.Resources, rule.ResourceNames, rule.NonResourceURLs} {
			fields = append(fields, strings.Join(values, ","))
		}
		rules = append(rules, strings.Join(fields, "|"))
	}
	return role{Rules: rules}
}

func bootstrapPolicy(cluster *testcluster.Cluster) (string, error) {
	out, err := cluster.Kubectl("", "get", "clusterroles,roles,clusterrolebindings,rolebindings", "-A", "-o", "json")
	if err != nil {
		return "", err
	}
	var list struct{ Items []policyObject }
	if err := json.Unmarshal([]byte(out), &list); err != nil {
		return "", err
	}
	roles, bindings, labels := map[string]role{}, map[string][]string{}, map[string]map[string]string{}
	for _, object := range list.Items {
		namespace, name := object.Metadata.Namespace, object.Metadata.Name
		for _, subject := range object.Subjects {
			row := strings.Join([]string{namespace, name, object.RoleRef.Kind, object.RoleRef.Name}, "|")
			bindings[subjectKey(subject)] = append(bindings[subjectKey(subject)], row)
		}
		if object.RoleRef == nil {
			roles[namespace+"/"+name] = newRole(object)
			// Every built-in role has the bootstrapping label; the policies add it back.
			if delete(object.Metadata.Labels, "kubernetes.io/bootstrapping"); len(object.Metadata.Labels) > 0 {
				labels[name] = object.Metadata.Labels
			}
		}
	}
	roleTable, roleErr := table("roles", roles)
	bindingTable, bindingErr := table("bindings", bindings)
	labelTable, labelErr := table("labels", labels)
	return header("builtin") + roleTable + bindingTable + labelTable, errors.Join(roleErr, bindingErr, labelErr)
}

// subjectKey matches subjects.key in the policies.
func subjectKey(subject rbacv1.Subject) string {
	if subject.Kind == rbacv1.ServiceAccountKind {
		return "User:" + model.ServiceAccountUser(subject.Namespace, subject.Name)
	}
	return subject.Kind + ":" + subject.Name
}
