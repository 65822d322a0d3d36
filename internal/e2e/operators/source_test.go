//go:build e2e

package operators

import (
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// operator is one of the programs in testdata/operators, with its one run.
type operator struct {
	name string
	// args are those of its Deployment.
	args []string
	// work is the object that it acts on, and done the arguments of the `kubectl wait` for its last step.
	work string
	done []string
	// unlogged are the permissions that the server asks about without logging them. The run fails without any of them.
	unlogged []string
}

var operators = []operator{{
	name: "kiln", args: []string{"--leader-elect"},
	work: `{apiVersion: pottery.example.com/v1, kind: Oven, metadata: {name: first}}`,
	done: []string{"--for=jsonpath={.status.phase}=Ready", "oven/first"},
	unlogged: []string{
		"update ovens.pottery.example.com/finalizers", // Behind an owner reference.
		"create services",                       // Behind a server-side apply.
		"get podtemplates", "list podtemplates", // In the Role that it creates.
	},
}, {
	name: "loom", args: []string{"run", "--namespace=loom-work"},
	work:     pattern,
	done:     []string{"--for=jsonpath={.metadata.annotations.woven}=true", "configmap/pattern"},
	unlogged: []string{"update configmaps/finalizers"},
}}

func TestOperatorsRunUnderTheRoleFromTheirSource(t *testing.T) {
	s := newServer(t, "--enable-admission-plugins=OwnerReferencesPermissionEnforcement")
	for _, op := range operators {
		t.Run(op.name, func(t *testing.T) {
			program, namespace := build(t, op.name), op.name+"-work"
			s.kubectl(t, "", "create", "namespace", namespace)
			roles := clitest.Run(t, "", "needs", fixture("deploy", op.name+".yaml"), "--source", fixture("cmd", op.name), "-o", "role").Stdout
			s.kubectl(t, roles, "apply", "-f", "-")
			s.kubectl(t, op.work, "create", "-n", namespace, "-f", "-")

			process, err := testcluster.StartProcess(s.dir, []string{"KUBECONFIG=" + s.account(t, op.name, home)}, program, op.args...)
			if err != nil {
				t.Fatal(err)
			}
			defer process.Stop()
			log := func() string { return roles + process.Log() }
			granted := slices.DeleteFunc(permissions(t, roles), func(one string) bool { return slices.Contains(op.unlogged, one) })
			s.await(t, op.name, granted, log)
			if out, err := s.Kubectl("", slices.Concat([]string{"wait", "-n", namespace}, op.done)...); err != nil {
				t.Fatal(out, log())
			}
			s.await(t, op.name, nil, log)
			t.Logf("%d permissions were used, and %d cannot be logged", len(granted), len(op.unlogged))
		})
	}
}

// permissions takes roles apart into "VERB RESOURCE".
func permissions(t *testing.T, roles string) (granted []string) {
	t.Helper()
	parsed, err := manifest.Parse("roles", []byte(roles))
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range parsed.Objects {
		role, err := manifest.Convert[struct{ Rules []model.PolicyRule }](object.Value)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range role.Rules {
			for _, resource := range rule.Resources {
				for _, verb := range rule.Verbs {
					granted = append(granted, verb+" "+model.Request{Group: strings.Join(rule.APIGroups, ","), Resource: resource}.Target())
				}
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(granted)))
}
