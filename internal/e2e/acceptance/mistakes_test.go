//go:build e2e

package acceptance

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

// A mistake changes the object, and reports whether it could be made there.
var mistakes = map[string]func(o *policyObject, namespace string, random *rand.Rand) bool{
	"singular resource": func(o *policyObject, _ string, random *rand.Rand) bool {
		if len(o.Rules) == 0 {
			return false
		}
		resources := o.Rules[random.IntN(len(o.Rules))].Resources
		if len(resources) == 0 {
			return false
		}
		resource := &resources[random.IntN(len(resources))]
		plural := *resource
		*resource = strings.TrimSuffix(plural, "s")
		return *resource != plural && !strings.Contains(plural, "/")
	},
	"apps/v1 as a group": func(o *policyObject, _ string, _ *rand.Rand) bool {
		for _, rule := range o.Rules {
			if i := slices.Index(rule.APIGroups, "apps"); i >= 0 {
				rule.APIGroups[i] = "apps/v1"
				return true
			}
		}
		return false
	},
	"roleRef typo": func(o *policyObject, _ string, random *rand.Rand) bool {
		if o.RoleRef != nil {
			at := random.IntN(len(o.RoleRef.Name))
			o.RoleRef.Name = o.RoleRef.Name[:at] + o.RoleRef.Name[at+1:]
		}
		return o.RoleRef != nil
	},
	"subject in the wrong namespace": func(o *policyObject, _ string, _ *rand.Rand) bool {
		i := slices.IndexFunc(o.Subjects, func(s rbacv1.Subject) bool { return s.Kind == rbacv1.ServiceAccountKind })
		if i >= 0 {
			o.Subjects[i].Namespace = "elsewhere"
		}
		return i >= 0
	},
	"ClusterRoleBinding as RoleBinding": func(o *policyObject, namespace string, _ *rand.Rand) bool {
		was := o.Kind
		o.Kind, o.Metadata.Namespace = "RoleBinding", namespace
		return was == "ClusterRoleBinding"
	},
	"leases rule deleted": func(o *policyObject, _ string, _ *rand.Rand) bool {
		before := len(o.Rules)
		o.Rules = slices.DeleteFunc(o.Rules, func(rule rbacv1.PolicyRule) bool {
			return slices.Contains(rule.Resources, "leases") && slices.Contains(rule.Verbs, "update")
		})
		return len(o.Rules) < before
	},
}

// TestMistakesInRealInstalls makes each mistake once in every role and binding that it fits. A mistake is caught where it
// draws an error or a warning that the install did not have.
func TestMistakesInRealInstalls(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	made, caught := map[string]int{}, map[string]int{}
	for _, install := range corpusInstalls(t) {
		if install.broken() {
			continue
		}
		dir, files := t.TempDir(), map[string]string{}
		documents := jsonDocuments(t, install.file)
		write := func(name string, documents []string) string {
			file := filepath.Join(dir, name+".json")
			if err := os.WriteFile(file, []byte(strings.Join(documents, "\n")), 0o600); err != nil {
				t.Fatal(err)
			}
			return file
		}
		original := write("original", documents)
		for i, document := range documents {
			for _, kind := range slices.Sorted(maps.Keys(mistakes)) {
				var object policyObject
				if json.Unmarshal([]byte(document), &object) != nil || !strings.HasPrefix(object.APIVersion, rbacv1.GroupName) {
					continue
				}
				if mistakes[kind](&object, install.namespace, random) {
					changed, _ := json.Marshal(object)
					name := fmt.Sprintf("%d %s %s", len(files), object.Metadata.Name, strings.ReplaceAll(kind, "/", " "))
					files[write(name, slices.Replace(slices.Clone(documents), i, i+1, string(changed)))] = kind
				}
			}
		}
		said := map[string]map[string]bool{original: {}}
		for _, f := range clitest.AtLeast(clitest.Check(t, "", "--each", "-n", install.namespace, dir).Findings, model.Warning) {
			if said[f.Location.File] == nil {
				said[f.Location.File] = map[string]bool{}
			}
			said[f.Location.File][fmt.Sprint(f.Severity, f.Message, f.Denied)] = true
		}
		for file, kind := range files {
			made[kind]++
			if slices.ContainsFunc(slices.Collect(maps.Keys(said[file])), func(words string) bool { return !said[original][words] }) {
				caught[kind]++
			} else {
				t.Logf("missed in %s: %s", install.name, filepath.Base(file))
			}
		}
	}
	allMade, allCaught := 0, 0
	for _, kind := range slices.Sorted(maps.Keys(made)) {
		t.Logf("%s: %d of %d", kind, caught[kind], made[kind])
		allMade, allCaught = allMade+made[kind], allCaught+caught[kind]
	}
	if t.Logf("all: %d of %d", allCaught, allMade); allMade == 0 || allCaught*100 < allMade*95 {
		t.Error("fewer than 95% were caught")
	}
}

func jsonDocuments(t *testing.T, file string) (documents []string) {
	t.Helper()
	parsed, err := manifest.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range parsed.Objects {
		encoded, err := json.Marshal(ast.MustJSON(object.Value))
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, string(encoded))
	}
	return documents
}
