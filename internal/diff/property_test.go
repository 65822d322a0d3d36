package diff_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/rbaclint/rbaclint/internal/diff"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/randomrbac"
)

const worlds = 40

func compare(t *testing.T, before, after string) (result diff.Result) {
	t.Helper()
	paths := []string{filepath.Join(t.TempDir(), "old.yaml"), filepath.Join(t.TempDir(), "new.yaml")}
	for i, text := range []string{before, after} {
		if err := os.WriteFile(paths[i], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	output := clitest.Run(t, "", "diff", "-o", "json", paths[0], paths[1])
	if err := json.Unmarshal([]byte(output.Stdout), &result); err != nil {
		t.Fatal(err)
	}
	if output.Code != min(len(result.Changes), 1) {
		t.Errorf("exit status %d with %d changes", output.Code, len(result.Changes))
	}
	return result
}

func mutate(random *rand.Rand, w *randomrbac.World) {
	// The first role is the aggregated one, which has no rules of its own.
	role, binding := &w.Roles[1+random.IntN(len(w.Roles)-1)], &w.Bindings[random.IntN(len(w.Bindings))]
	switch rule := &role.Rules[random.IntN(len(role.Rules))]; random.IntN(8) {
	case 0:
		*rule = randomrbac.Rule(random, role.Namespace == "")
	case 1:
		rule.Verbs = []string{randomrbac.Pick(random, "get", "list", "*")}
	case 2:
		rule.ResourceNames = nil
	case 3:
		role.Part = role.Namespace == "" && (role.Name == "part" || !role.Part)
	case 4:
		binding.Subjects = []rbacv1.Subject{randomrbac.Subject(random)}
	case 5:
		if w.Roles[binding.Role].Namespace == "" {
			binding.Namespace = randomrbac.Pick(random, "", "red", "blue")
		}
	case 6:
		w.Bindings = w.Bindings[1:]
	default:
		w.Bind(random, randomrbac.Subject(random))
	}
}

func covers(change diff.Change, request model.Request) bool {
	subject := rbacv1.Subject{Kind: "User", Name: change.Subject}
	if change.SubjectKind == "Group" {
		subject.Kind = "Group"
	}
	rule := rbacv1.PolicyRule{Verbs: []string{change.Verb}, APIGroups: []string{change.Group}, Resources: []string{change.Resource}}
	if change.Path != "" {
		rule = rbacv1.PolicyRule{Verbs: rule.Verbs, NonResourceURLs: []string{change.Path}}
	}
	if change.Name != "" {
		rule.ResourceNames = []string{change.Name}
	}
	return (change.Namespace == "" || change.Namespace == request.Namespace) && randomrbac.Includes(subject, request.Subject) && randomrbac.Permits(rule, request)
}

func TestChangesAreExactlyTheFlippedAnswers(t *testing.T) {
	requests, changed := randomrbac.Requests(), 0
	for seed := range uint64(worlds) {
		random := rand.New(rand.NewPCG(seed, 15))
		world := randomrbac.New(random)
		oldText := world.YAML()
		for range 1 + random.IntN(3) {
			mutate(random, &world)
		}
		before, after := randomrbac.NewOracle(t, oldText), randomrbac.NewOracle(t, world.YAML())
		changes := compare(t, oldText, world.YAML()).Changes
		flips := make([]bool, len(changes))
		for _, request := range requests {
			direction := "lost"
			if allowed := after.Allows(request); allowed == before.Allows(request) {
				continue
			} else if allowed {
				direction = "gained"
			}
			listed := false
			for i, change := range changes {
				if change.Change == direction && covers(change, request) {
					listed, flips[i] = true, true
				}
			}
			if !listed {
				t.Fatalf("seed %d: %+v is %s, but not listed in %+v", seed, request, direction, changes)
			}
		}
		if idle := slices.Index(flips, false); idle >= 0 {
			t.Fatalf("seed %d: %+v flips no answer", seed, changes[idle])
		}
		if i := slices.IndexFunc(changes, func(change diff.Change) bool { return change.Location.Line == 0 }); i >= 0 {
			t.Fatalf("seed %d: %+v has no line", seed, changes[i])
		}
		changed += min(len(changes), 1)
	}
	if changed < worlds/2 {
		t.Errorf("only %d worlds changed", changed)
	}
}

func TestSplittingRenamingAndReorderingAreNoChange(t *testing.T) {
	for seed := range uint64(worlds / 6) {
		world := randomrbac.New(rand.New(rand.NewPCG(seed, 16)))
		oldText := world.YAML()
		for i := range world.Roles {
			role := &world.Roles[i]
			var split []rbacv1.PolicyRule
			for _, rule := range slices.Backward(role.Rules) {
				for _, verb := range slices.Clone(rule.Verbs) {
					rule.Verbs = []string{verb}
					split = append(split, rule)
				}
			}
			role.Name, role.Rules = "renamed-"+role.Name, split
		}
		slices.Reverse(world.Bindings)
		if result := compare(t, oldText, world.YAML()); len(result.Changes)+len(result.Roles)+len(result.NotCompared) > 0 {
			t.Errorf("seed %d: %+v", seed, result)
		}
	}
}
