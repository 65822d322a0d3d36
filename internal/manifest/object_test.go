package manifest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

const locateSample = `# A sample.
apiVersion: v1
kind: Thing
metadata: &meta
  name: "a\"b" # comment
rules:
- verbs: [é😀, 'it''s', &v !!str 3]
  empty:
- folded
  text
script: |
  one
    two

copy: *meta
merged:
  <<: *meta
  own: *v
`

func pathOf(t *testing.T, steps string) Path {
	t.Helper()
	var path Path
	if err := json.Unmarshal([]byte("["+steps+"]"), &path); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLocate(t *testing.T) {
	for text, places := range map[string]map[string]string{
		locateSample: {
			``:                    "3:1-3:12",
			`"absent"`:            "3:1-3:12",
			`"metadata"`:          "4:1-4:9",
			`"metadata","absent"`: "4:1-4:9",
			`"metadata",0`:        "4:1-4:9",
			`"metadata","name"`:   "5:9-5:15",
			`"rules",0`:           "7:3-7:35",
			`"rules",5`:           "6:1-6:6",
			`"rules",0,"verbs"`:   "7:3-7:8",
			`"rules",0,"verbs",0`: "7:11-7:13",
			`"rules",0,"verbs",1`: "7:15-7:22",
			`"rules",0,"verbs",2`: "7:33-7:34",
			`"rules",0,"empty"`:   "8:3-8:8",
			`"rules",1`:           "9:3-10:7",
			`"script"`:            "11:9-13:8",
			`"copy"`:              "15:1-15:5",
			`"copy","name"`:       "5:9-5:15",
			`"merged","name"`:     "5:9-5:15",
			`"merged","own"`:      "18:8-18:10",
		},
		"\n{\"apiVersion\": \"v1\",\n\t\"kind\": \"é\u2028\", \"a\": [10,\n  \"\\\"\"]}": {
			``: "3:2-3:14", `"a"`: "3:16-3:19", `"a",0`: "3:22-3:24", `"a",1`: "4:3-4:7",
		},
		thing + "a: ['b\u2028c', d]\ne: f\n": {`"a",1`: "3:12-3:13", `"e"`: "4:4-4:5"},
	} {
		object := mustParse(t, text).Objects[0]
		for steps, want := range places {
			at := object.Locate(pathOf(t, steps))
			got := fmt.Sprintf("%d:%d-%d:%d", at.Line, at.Column, at.EndLine, at.EndColumn)
			if got != want || at.File != "f.yaml" || at.Excerpt != strings.Split(text, "\n")[at.Line-1] {
				t.Errorf("[%s] is at %+v, want %s", steps, at, want)
			}
		}
	}
}

func TestLocateAppliesOrigin(t *testing.T) {
	object := mustParse(t, locateSample).Objects[0]
	object.Origin = func(path Path, rendered Location) Location { return Location{File: path[0].Key, Line: rendered.Line} }
	if got := object.Locate(pathOf(t, `"rules"`)); got != (Location{File: "rules", Line: 6}) {
		t.Errorf("got %+v", got)
	}
}

func TestLookup(t *testing.T) {
	object := mustParse(t, locateSample).Objects[0]
	for steps, want := range map[string]ast.Value{
		`"rules",0,"verbs",1`: ast.String("it's"), `"rules",0,"empty"`: ast.Null{}, `"merged","name"`: ast.String(object.Name),
		`"rules",2`: nil, `"rules",-1`: nil, `"rules","a"`: nil, `"metadata",0`: nil, `"kind","a"`: nil,
	} {
		if got, ok := object.Lookup(pathOf(t, steps)); got != want || ok != (want != nil) {
			t.Errorf("[%s] is %v, want %v", steps, got, want)
		}
	}
}
