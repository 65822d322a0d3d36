package fix_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/randomrbac"
)

const worlds = 30

// randomNeeds gives each account a pod that declares some needs.
func randomNeeds(random *rand.Rand) (pods string, needs []model.Request) {
	for _, account := range randomrbac.Accounts {
		var lines []string
		for range 1 + random.IntN(3) {
			need := randomrbac.Pick(random,
				model.Request{Resource: "pods"}, model.Request{Resource: "configmaps"}, model.Request{Resource: "secrets"},
				model.Request{Group: "apps", Resource: "deployments"})
			need.Subject = model.ServiceAccountUser(account.Namespace, account.Name)
			need.Verb, need.Namespace = randomrbac.Pick(random, "get", "list", "delete"), randomrbac.Pick(random, "", "red", "red", "blue")
			line := need.Verb + " " + need.Target()
			if need.Verb != "list" && random.IntN(2) == 0 {
				need.Name = randomrbac.Pick(random, "first", "second")
				line += " named " + need.Name
			}
			if need.Namespace == "" {
				line += " cluster-wide"
			} else {
				line += " in " + need.Namespace
			}
			lines, needs = append(lines, line), append(needs, need)
		}
		pods += fmt.Sprintf("---\napiVersion: v1\nkind: Pod\nmetadata: {name: %s, namespace: %s, annotations: {rbaclint/needs: %q}}\n"+
			"spec: {serviceAccountName: %[1]s, containers: [{name: app, image: app}]}\n", account.Name, account.Namespace, strings.Join(lines, "\n"))
	}
	return pods, needs
}

func covers(need, request model.Request) bool {
	need.Name, need.Namespace = cmp.Or(need.Name, request.Name), cmp.Or(need.Namespace, request.Namespace)
	return need == request
}

func TestWriteGrantsEveryNeedAndNothingMore(t *testing.T) {
	requests, inPlace, newRoles := randomrbac.Requests(), 0, 0
	for seed := range uint64(worlds) {
		random := rand.New(rand.NewPCG(seed, 12))
		pods, needs := randomNeeds(random)
		original, file := randomrbac.New(random).YAML()+pods, filepath.Join(t.TempDir(), "in.yaml")
		if err := os.WriteFile(file, []byte(original), 0o600); err != nil {
			t.Fatal(err)
		}
		said := clitest.Run(t, "", "fix", "--write", "--allow-risky", file).Stdout
		edited, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		before, after := randomrbac.NewOracle(t, original), randomrbac.NewOracle(t, string(edited))
		unmet := slices.DeleteFunc(needs, before.Allows)
		for _, request := range requests {
			needed := slices.ContainsFunc(unmet, func(need model.Request) bool { return covers(need, request) })
			if got := after.Allows(request); got != (before.Allows(request) || needed) {
				t.Fatalf("seed %d: %+v is allowed: %t, needed: %t\n%s\n%s", seed, request, got, needed, said, edited)
			}
		}
		if !strings.HasPrefix(string(edited), original) {
			inPlace++
		}
		newRoles += min(strings.Count(string(edited), "-fix-"), 1)
	}
	if inPlace < worlds/10 || newRoles < worlds/10 {
		t.Errorf("too few cases of each kind: %d edits in place, %d new roles", inPlace, newRoles)
	}
}
