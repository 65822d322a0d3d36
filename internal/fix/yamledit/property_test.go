package yamledit

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

type thing struct {
	Name   string             `json:"name"`
	Verbs  []string           `json:"verbs"`
	Labels map[string]string  `json:"labels"`
	Rules  []model.PolicyRule `json:"rules"`
}

func readThing(t *rapid.T, text string) thing {
	var read thing
	check(t, yaml.Unmarshal([]byte(text), &read))
	return read
}

func drawThing(t *rapid.T) string {
	scalar := func() string {
		return rapid.SampledFrom([]string{"get", `"é\"😀"`, "'a''b'", "a b"}).Draw(t, "scalar")
	}
	layout := func(choices ...string) string {
		return fmt.Sprintf(rapid.SampledFrom(choices).Draw(t, "layout"), scalar(), scalar()) + "# kept\n"
	}
	return head + "name: " + scalar() + "  # kept\n" +
		layout("verbs:\n- %s\n- %s\n", "verbs:\n    - %s # kept\n\n    -  %s # kept\n", "verbs: [%s, %s]\n", "verbs: [\n  %s,\n  %s # kept\n]\n") +
		layout("rules:\n- verbs: [%s]\n-  verbs:\n   - %s\n", "rules: [{verbs: [%s, %s]}]\n", "rules:\n  - {verbs: [%s, %s]}\n") +
		layout("labels:\n  a: %s\n  b: %s\n", "labels: {a: %s, b: %s}\n", "labels: {\n  a: %s,\n  b: %s, # kept\n}\n")
}

// The oracle is kubectl's YAML library, not the loader that Plan itself verifies with.
func TestEditsChangeOnlyWhatWasMeant(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
		check(t, flag.Set("rapid.checks", "500"))
	}
	file := filepath.Join(t.TempDir(), "f.yaml")
	values := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("ay1:-#,[]{}'\"\\ \n*&\u2028\ufeff"))))
	rapid.Check(t, func(t *rapid.T) {
		codec := rapid.SampledFrom([]encoding.Encoding{
			encoding.Nop, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		}).Draw(t, "encoding")
		ending, mark := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending"), ""
		if ending != "\r" && rapid.Bool().Draw(t, "marks") {
			mark = manifest.ByteOrderMark
		}
		untouched := strings.ReplaceAll(mark+drawThing(t)+mark+"---\n", "\n", ending)
		before := strings.ReplaceAll(drawThing(t), "\n", ending)
		encoded, err := codec.NewEncoder().String(untouched + before)
		check(t, err)

		want := readThing(t, before)
		name, verb, key, label := values.Draw(t, "name"), values.Draw(t, "verb"), values.Draw(t, "key"), values.Draw(t, "label")
		if want.Name, want.Labels[key] = name, label; !slices.Contains(want.Verbs, verb) {
			want.Verbs = append(want.Verbs, verb)
		}
		rule := model.PolicyRule{Resources: []string{name}, Verbs: []string{verb, label}}
		want.Rules = append(want.Rules, rule)
		edits := func(object *manifest.Object) []Edit {
			return []Edit{
				edit(t, object, Replace, `"name"`, name), edit(t, object, Append, `"verbs"`, verb),
				{Object: object, Op: Set, Path: manifest.Path{}.Key("labels").Key(key), Value: label},
				{Object: object, Op: AddRule, Path: manifest.Path{}.Key("rules"), Rule: rule},
			}
		}
		change := planOne(t, edits(save(t, file, encoded))...)

		decoded, err := codec.NewDecoder().Bytes(change.After)
		check(t, err)
		after, ok := strings.CutPrefix(string(decoded), untouched)
		if !ok || strings.Count(after, "# kept") != strings.Count(before, "# kept") || strings.ContainsAny(strings.ReplaceAll(after, ending, ""), "\r\n") {
			t.Fatalf("other bytes changed:\n%q", decoded)
		}
		if diff := cmp.Diff(want, readThing(t, after)); diff != "" {
			t.Fatalf("%s\nin:\n%s", diff, after)
		}
		if changes, refusals, err := Plan(edits(save(t, file, string(change.After))), nil); len(changes) > 0 || len(refusals) > 0 || err != nil {
			t.Fatal("a second run gave ", changes, refusals, err)
		}
	})
}
