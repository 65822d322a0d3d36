package stored_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/baseline"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/profile/contract"
)

func file(tb testing.TB, text string) stored.File {
	tb.Helper()
	f, err := stored.New("dir/f.yaml", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                           "f.yaml:1: the file has no version",
		"- a":                                        "f.yaml:1: expected a mapping",
		"version: 1\nexclude: a":                     "f.yaml:2: expected a list",
		"version: 1\nbaseline: [a]":                  "f.yaml:2: expected a single value",
		"version: 1\nhelmVersion: '3'":               "f.yaml:2: expected a number",
		"version: 1\ncluster: maybe":                 "f.yaml:2: expected true or false",
		"version: 1\ntimeout: 10":                    "f.yaml:2: expected a duration",
		"version: 1\nexternal:\n- {knid: Role}":      `f.yaml:3: unknown key "knid"; did you mean "kind"?`,
		"version: 1\nexternal:\n- {name: a}":         `f.yaml:3: unknown kind ""`,
		"version: 1\nseverities:\n  a: fatal":        `f.yaml:3: unknown severity "fatal"`,
		"version: 1\nvalues: [{name: a}, {name: a}]": `two sets of values named "a"`,
		"version: 1\n---\nversion: 1":                "one YAML document",
		"version: 1\nversion: 1":                     "f.yaml:2: ",
	} {
		if _, err := config.Parse(file(t, text), []string{"a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestConfigAsWindowsSavesIt(t *testing.T) {
	got, err := config.Parse(file(t, "\ufeffversion: 1\r\nbaseline: old.yaml\r\nseverities: {a: off}\r\n"), []string{"a"})
	if err != nil || got.Baseline != "dir/old.yaml" || got.Overrides.Severities["a"] != "off" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzStoredFiles(f *testing.F) {
	f.Add("version: 1\nignore: [{rule: a, reason: b}]\nvalues: [{name: a, files: [b]}]")
	f.Add("version: 1\ncontracts: [&c {subject: a, allow: [get pods]}, {<<: *c}]")
	f.Add("version: 1\nfindings: [{rule: a, about: [b]}]")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := stored.New("f.yaml", []byte(text)); err != nil {
			return
		}
		_, configErr := config.Parse(file(t, text), []string{"a"})
		lines, contractErr := contract.Parse(file(t, text))
		for _, err := range []error{configErr, contractErr} {
			if err != nil && !strings.Contains(err.Error(), "f.yaml") {
				t.Errorf("the error names no file: %v", err)
			}
		}
		if contractErr == nil && len(lines) == 0 {
			t.Error("a contract that checks nothing was accepted")
		}
		if entries, err := baseline.Parse(file(t, text)); err == nil && len(entries) == 1 && len(entries[0].About) > 0 {
			encoded, _ := baseline.Encode(entries)
			if again, err := baseline.Parse(file(t, string(encoded))); err != nil || !reflect.DeepEqual(again, entries) {
				t.Errorf("%+v reads back as %+v, %v", entries, again, err)
			}
		}
	})
}
