package report

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
)

func TestSARIF(t *testing.T) {
	const want = `{"$schema": "` + sarifSchema + `", "version": "2.1.0", "runs": [{
	  "tool": {"driver": {"name": "rbaclint", "version": "1.2.3", "rules": [
	    {"id": "other", "shortDescription": {"text": "other"}, "fullDescription": {"text": "other"},
	     "help": {"text": "other", "markdown": "other"}, "defaultConfiguration": {}},
	    {"id": "watch-scope", "shortDescription": {"text": "Title"}, "fullDescription": {"text": "Why."},
	     "help": {"text": "Why.\n\nFixed:\n\na: b", "markdown": "Why.\n\n**Fixed**\n\n` + "```yaml\\na: b\\n```" + `"},
	     "defaultConfiguration": {"level": "error"}},
	    {"id": "own", "shortDescription": {"text": "own"}, "fullDescription": {"text": "own"},
	     "help": {"text": "own", "markdown": "own"}, "defaultConfiguration": {"level": "warning"}}]}},
	  "columnKind": "unicodeCodePoints",
	  "results": [
	    {"ruleId": "watch-scope", "ruleIndex": 1, "level": "error",
	     "message": {"text": "with rbac.cluster=false: watches too much\nwill be denied: list on pods at the cluster scope\ncause: a Role\nfix: narrow it"},
	     "locations": [{
	       "physicalLocation": {"artifactLocation": {"uri": "deploy/op.yaml"},
	                            "region": {"startLine": 41, "startColumn": 15, "endLine": 41, "endColumn": 31}},
	       "logicalLocations": [{"fullyQualifiedName": "Deployment tst/op", "kind": "resource"}]}],
	     "partialFingerprints": {"rbaclint/v1": "f1"},
	     "properties": {"values": ["rbac.cluster=false"],
	                    "denied": [{"subject": "", "verb": "list", "group": "", "resource": "pods", "name": "", "namespace": ""}]}},
	    {"ruleId": "own", "ruleIndex": 2, "level": "warning",
	     "message": {"text": "100%0A\\\\r\\\\n::error::\\]\\]><a b=\"c\">{{0}} \\[link\\](1)\\\\x1b\\[2J\\\\x00\\\\xff\\\\u202e"},
	     "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a%3Ab,%20%C3%A9%25%23%3F%0A.yaml"},
	                                         "region": {"startLine": 2, "startColumn": 3, "endLine": 4, "endColumn": 1}}}]},
	    {"ruleId": "own", "ruleIndex": 2, "level": "note", "message": {"text": "unchecked"}}]}]}`
	type log struct {
		Schema  string `json:"$schema"`
		Version string
		Runs    []struct{ Tool, ColumnKind, Results any }
	}
	var logs [2]log
	for i, text := range []string{want, ciOutput(t, SARIF, ciRun())} {
		if err := json.Unmarshal([]byte(text), &logs[i]); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(logs[0], logs[1]); diff != "" {
		t.Error(diff)
	}
}

func TestSARIFOfACleanRunHasEmptyLists(t *testing.T) {
	if out := ciOutput(t, SARIF, Run{}); !strings.Contains(out, `"results": []`) || !strings.Contains(out, `"rules": []`) {
		t.Errorf("got %s", out)
	}
}

func TestSARIFShortensLongDescriptions(t *testing.T) {
	long := strings.Repeat("é", 2000)
	rule := sarifRuleOf(model.Rule{Name: "long", Description: long})
	if utf8.RuneCountInString(rule.FullDescription.Text) != 1024 || rule.Help.Text != long {
		t.Errorf("got %+v", rule)
	}
}

func TestSARIFURIs(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for file, want := range map[string]string{
		filepath.Join(dir, "a b", "c.yaml"): "a%20b/c.yaml",
		"../c.yaml":                         "../c.yaml",
		"/else where/c.yaml":                "file:///else%20where/c.yaml",
		"<stdin>":                           "%3Cstdin%3E",
	} {
		if got := sarifURI(file); got != want {
			t.Errorf("%s gave %s, want %s", file, got, want)
		}
	}
}
