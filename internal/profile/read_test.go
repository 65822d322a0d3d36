package profile_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
)

const sample = `version: 1
profiles:
  ledger:
    title: Ledger sync
    images: [acme/ledger-sync]
    settings:
      scope: {flags: [namespace], fallback: $cluster}
      ha: {flags: [ha], switch: true, fallback: true}
    needs:
      - &cache {verbs: [list, watch], resources: [secrets], scope: $scope, why: its cache}
      - {<<: *cache, resources: [pods], level: likely, since: 1.20, when: {ha: true, word: [run, serve]}}
`

func parse(text string) (profile.Parsed, error) {
	file, err := stored.New("p.yaml", []byte(text))
	if err != nil {
		return profile.Parsed{}, err
	}
	return profile.Parse(file)
}

func TestAFileIsReadAsWritten(t *testing.T) {
	parsed, err := parse("\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := profile.Entry{
		Verbs: []string{"list", "watch"}, Resources: []string{"pods"}, Scope: "$scope", Level: "likely", Why: "its cache",
		Conditions: profile.Conditions{
			Since: "1.20", When: map[string]profile.Match{"ha": {On: true}, "word": {AnyOf: profile.Values{"run", "serve"}}},
		},
	}
	if diff := cmp.Diff(want, parsed.Profiles["ledger"].Needs[1]); diff != "" {
		t.Error(diff)
	}
	if got := parsed.Resources["pods"].Line; got != 11 {
		t.Errorf("pods is on line %d", got)
	}
}

func TestATypoHasItsLineAndASuggestion(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"profiles:", "profile:", `p.yaml:2: unknown key "profile"; did you mean "profiles"?`},
		{"images:", "imgaes:", `p.yaml:5: unknown key "imgaes"; did you mean "images"?`},
		{"[acme/ledger-sync]", "acme/ledger-sync", "p.yaml:5: images must be a list"},
		{"ledger-sync]", "ledger-sync:1.0]", "p.yaml:5: \"acme/ledger-sync:1.0\" is not the last one or two elements"},
		{"fallback: $c", "falback: $c", `p.yaml:7: unknown key "falback"; did you mean "fallback"?`},
		{"switch: true", "switch: maybe", "p.yaml:8: switch must be true or false"},
		{"[list, watch]", "[lsit, watch]", `p.yaml:10: unknown verb "lsit"; did you mean "list"?`},
		{"scope: $scope", "scope: $scpoe", `p.yaml:10: scope "$scpoe" names no setting; did you mean "$scope"?`},
		{", why: its cache", "", `p.yaml:10: each item of needs needs the key "why"`},
		{"likely", "likley", `p.yaml:11: unknown level "likley"; did you mean "likely"?`},
		{"{ha: true", "{hb: true", `p.yaml:11: "hb" names no setting; expected ha, scope`},
		{"ha: {", "cluster: {", `p.yaml:8: "cluster" has a meaning of its own`},
		{"    settings:", "    no_requests: true\n    settings:", "a profile with no_requests cannot have needs"},
		{"    settings:", "    config_text: scrape\n    settings:", "config_text needs a config that a flag gives"},
		{"1.20", "latest", `p.yaml:11: "latest" is not a version`},
		{"version: 1", "version: 2", "p.yaml:1: this rbaclint reads version 1"},
		{"  ledger:", "  ledger: {title: a, images: [a]}\n  ledger:", `p.yaml:4: there are two profiles named "ledger"`},
		{"&cache {", "&cache {also: *cache, ", "p.yaml:1: the file is too large or too deep"},
	} {
		text := strings.Replace(sample, c.from, c.to, 1)
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.to, err, c.want)
		}
		if !profile.Is([]byte(text)) {
			t.Errorf("%s: it is not taken for a profile file", c.to)
		}
	}
}

func TestAnyLineEndWillDo(t *testing.T) {
	for _, end := range []string{"\r\n", "\r"} {
		if !profile.Is([]byte(strings.ReplaceAll(sample, "\n", end))) {
			t.Errorf("with %q, the file is not taken for profiles", end)
		}
	}
}

func TestOtherFilesAreNotTakenForProfiles(t *testing.T) {
	for _, text := range []string{"version: 1\ncontracts: []", "apiVersion: skaffold/v4\nprofiles: []", "spec:\n  profiles: []"} {
		if profile.Is([]byte(text)) {
			t.Errorf("%q is taken for a profile file", text)
		}
	}
}

func builtin(tb testing.TB) profile.Set {
	tb.Helper()
	parsed, err := policy.BuiltinProfiles()
	if err != nil || len(parsed.Profiles) == 0 {
		tb.Fatalf("no built-in profile: %v", err)
	}
	return parsed.Profiles
}

func TestProfilesSurviveYAMLAndTheLibrary(t *testing.T) {
	want := builtin(t)
	encoded, err := profile.Encode(want)
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := parse(string(encoded))
	if err != nil {
		t.Fatal(err)
	}
	library, err := profile.Library{}.With(parsed.Profiles)
	if err != nil {
		t.Fatal(err)
	}
	got, err := library.Set()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

// Editors check a file with a general validator, so the reader must refuse all that one refuses, and it all that the
// reader refuses for its shape.
func TestTheReaderAgreesWithAGeneralValidator(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(profile.Schema))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("schema.json", document) != nil {
		t.Fatal(err)
	}
	schema, profiles := compiler.MustCompile("schema.json"), builtin(t)
	words := []string{"true", "7", "null", "[]", "{}", "[a]", "{a: b}", "word", "-a", "a:b"}
	check := rapid.Custom(func(t *rapid.T) string {
		name := rapid.SampledFrom(slices.Sorted(maps.Keys(profiles))).Draw(t, "profile")
		encoded, _ := profile.Encode(profile.Set{name: profiles[name]})
		lines := strings.Split(strings.TrimSpace(string(encoded)), "\n")
		at := rapid.IntRange(3, len(lines)-1).Draw(t, "line")
		key, value, _ := strings.Cut(lines[at], ": ")
		lines[at] = rapid.SampledFrom([]string{
			key + "x: " + value, key + ": " + rapid.SampledFrom(words).Draw(t, "value"), "", lines[at],
		}).Draw(t, "change")
		return strings.Join(lines, "\n")
	})
	tried := map[bool]int{}
	for seed := range 400 {
		text := check.Example(seed)
		converted, err := yaml.YAMLToJSONStrict([]byte(text))
		if err != nil {
			continue
		}
		instance, _ := jsonschema.UnmarshalJSON(bytes.NewReader(converted))
		valid := schema.Validate(instance) == nil
		tried[valid]++
		_, err = parse(text)
		refusedForShape := err != nil && slices.ContainsFunc([]string{"unknown key", "must be", "needs the key", " is not "},
			func(phrase string) bool { return strings.Contains(err.Error(), phrase) })
		// A schema cannot apply a pattern to a number, and so cannot tell 7 from 7.0.
		refusedForShape = refusedForShape && !strings.Contains(err.Error(), `"7" is not a version`)
		if valid && refusedForShape || !valid && err == nil {
			t.Fatalf("the schema says %t, and the reader %v, of:\n%s", valid, err, text)
		}
	}
	if tried[true] < 50 || tried[false] < 50 {
		t.Errorf("too few files of one kind were tried: %v", tried)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parse(text)
		if err != nil {
			if !strings.Contains(err.Error(), "p.yaml") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		if _, err := (profile.Library{}).With(parsed.Profiles); err != nil || len(parsed.Profiles) == 0 {
			t.Errorf("a file was accepted that gives no library: %v", err)
		}
	})
}

func BenchmarkAThousandProfiles(b *testing.B) {
	text := "version: 1\nprofiles:\n"
	for i := range 1000 {
		text += strings.ReplaceAll(sample[len("version: 1\nprofiles:\n"):], "ledger", fmt.Sprint("ledger", i))
	}
	for b.Loop() {
		parsed, err := parse(text)
		if err == nil {
			_, err = profile.Library{}.With(parsed.Profiles)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
