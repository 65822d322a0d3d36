package engine

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/evidence/shell"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// With a shard for each object, a rule that takes host.judged for the whole install gives itself away.
func agreeInShards(t *testing.T, name string, input Input, size int) {
	t.Helper()
	whole, sharded := New(policy.Overlay{}), New(policy.Overlay{})
	whole.shardSize, sharded.shardSize = len(input.Objects), size
	input.Facts.Commands = []Command{}
	for _, command := range shell.Find(input.Objects, 0, "") {
		input.Facts.Commands = append(input.Facts.Commands, Command{Command: command})
	}
	if !input.shardable() {
		t.Fatal("the input would be judged whole")
	}
	want, err := whole.answer(t.Context(), "check", input)
	if err != nil {
		t.Fatal(err)
	}
	got, err := sharded.answer(t.Context(), "check", input)
	if err != nil {
		t.Fatal(err)
	}
	if got.Compare(want) != 0 {
		wanted, _ := manifest.Convert[Outcome](want)
		given, _ := manifest.Convert[Outcome](got)
		t.Errorf("%s (-whole +in shards):\n%s", name, cmp.Diff(fmt.Sprintf("%+v", wanted), fmt.Sprintf("%+v", given)))
	}
}

func TestShardsAgreeOnEveryRulesExamples(t *testing.T) {
	rules, err := policy.Builtin().Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules {
		for _, example := range []string{rule.Broken, rule.Fixed} {
			parsed, err := manifest.Parse(rule.Name, []byte(example))
			if err != nil {
				t.Fatal(err)
			}
			agreeInShards(t, rule.Name, Input{Objects: parsed.Objects}, 1)
			first := min(1, len(parsed.Objects))
			agreeInShards(t, rule.Name+", with context", Input{Context: parsed.Objects[:first], Objects: parsed.Objects[first:]}, 1)
		}
	}
}

func TestShardsAgreeOnFiles(t *testing.T) {
	agreeOn := func(t *testing.T, pattern string, size int) {
		files, err := filepath.Glob(pattern)
		if err != nil || len(files) == 0 {
			t.Fatalf("no file matches %s: %v", pattern, err)
		}
		for _, file := range files {
			agreeInShards(t, file, read(t, file), size)
		}
	}
	t.Run("cases", func(t *testing.T) { agreeOn(t, filepath.Join(corpus.Root(), "testdata", "cases", "*", "*.yaml"), 1) })
	t.Run("installs", func(t *testing.T) { agreeOn(t, filepath.Join(corpus.Dir(t, "installs"), "*.yaml"), 3) })
}
