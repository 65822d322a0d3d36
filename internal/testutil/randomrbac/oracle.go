package randomrbac

import (
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/model"
)

// Oracle is an authorizer that shares nothing with the policy's. It knows no built-in role.
type Oracle struct {
	roles, bindings []object
}

// NewOracle reads manifests.
func NewOracle(tb testing.TB, manifests string) (o Oracle) {
	tb.Helper()
	for document := range strings.SplitSeq(manifests, "---\n") {
		var parsed object
		if err := yaml.Unmarshal([]byte(document), &parsed); err != nil {
			tb.Fatal(err)
		}
		if strings.HasSuffix(parsed.Kind, "Role") {
			o.roles = append(o.roles, parsed)
		} else if parsed.RoleRef != nil {
			o.bindings = append(o.bindings, parsed)
		}
	}
	return o
}

// Requests lists every kind of request that a World can tell apart, with a value of each part that no rule names.
func Requests() (all []model.Request) {
	for _, subject := range []string{
		model.ServiceAccountUser("red", "kiln"), model.ServiceAccountUser("red", "ledger"), model.ServiceAccountUser("blue", "kiln"),
		model.ServiceAccountUser("red", "other"), model.ServiceAccountUser("green", "other"), "someone", "staff-member", "stranger",
	} {
		for _, verb := range []string{"get", "list", "delete", "other"} {
			for _, path := range []string{"/logs", "/logs/other", "/lother", "/other"} {
				all = append(all, model.Request{Subject: subject, Verb: verb, Path: path})
			}
			for _, target := range targets() {
				target.Subject, target.Verb = subject, verb
				all = append(all, target)
			}
		}
	}
	return all
}

func targets() (all []model.Request) {
	for _, group := range []string{"", "apps", "other"} {
		for _, resource := range []string{"pods", "configmaps", "secrets", "pods/log", "deployments", "deployments/scale", "other/scale", "other"} {
			for _, name := range []string{"", "first", "second"} {
				for _, namespace := range []string{"", "red", "blue", "green"} {
					all = append(all, model.Request{Group: group, Resource: resource, Name: name, Namespace: namespace})
				}
			}
		}
	}
	return all
}

// Allows answers a request.
func (o Oracle) Allows(request model.Request) bool {
	return slices.ContainsFunc(o.bindings, func(binding object) bool {
		namespace := binding.Metadata.Namespace
		return (namespace == "" || namespace == request.Namespace) &&
			slices.ContainsFunc(binding.Subjects, func(subject rbacv1.Subject) bool { return Includes(subject, request.Subject) }) &&
			slices.ContainsFunc(o.rulesOf(binding), func(rule rbacv1.PolicyRule) bool { return Permits(rule, request) })
	})
}

func (o Oracle) rulesOf(binding object) (rules []rbacv1.PolicyRule) {
	role := o.roles[slices.IndexFunc(o.roles, func(role object) bool {
		inScope := role.Metadata.Namespace == "" || role.Metadata.Namespace == binding.Metadata.Namespace
		return role.Kind == binding.RoleRef.Kind && role.Metadata.Name == binding.RoleRef.Name && inScope
	})]
	if role.AggregationRule == nil {
		return role.Rules
	}
	for _, part := range o.roles {
		if part.Kind == "ClusterRole" && len(part.Metadata.Labels) > 0 {
			rules = append(rules, part.Rules...)
		}
	}
	return rules
}

// Includes reports whether a binding's subject stands for a user.
func Includes(subject rbacv1.Subject, user string) bool {
	namespace, _, isAccount := model.SplitServiceAccount(user)
	switch subject.Kind {
	case "ServiceAccount":
		return user == model.ServiceAccountUser(subject.Namespace, subject.Name)
	case "User":
		return user == subject.Name
	}
	return subject.Name == "system:authenticated" || user == subject.Name+"-member" ||
		(isAccount && (subject.Name == "system:serviceaccounts" || subject.Name == "system:serviceaccounts:"+namespace))
}

// Permits reports whether a rule covers a request.
func Permits(rule rbacv1.PolicyRule, request model.Request) bool {
	has := func(listed []string, value string) bool {
		return slices.Contains(listed, value) || slices.Contains(listed, "*")
	}
	if request.Path != "" {
		return has(rule.Verbs, request.Verb) && slices.ContainsFunc(rule.NonResourceURLs, func(url string) bool {
			prefix, isWildcard := strings.CutSuffix(url, "*")
			return url == request.Path || (isWildcard && strings.HasPrefix(request.Path, prefix))
		})
	}
	_, subresource, _ := strings.Cut(request.Resource, "/")
	return has(rule.Verbs, request.Verb) && has(rule.APIGroups, request.Group) &&
		(has(rule.Resources, request.Resource) || slices.Contains(rule.Resources, "*/"+subresource)) &&
		(len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, request.Name))
}
