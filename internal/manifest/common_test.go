package manifest

import (
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"pgregory.net/rapid"
)

// commonSample has every form that commonParser reads.
const commonSample = `# a comment
apiVersion: v1
kind: Thing # of ours
metadata:
  name: "a \"b\"\n"
  'it''s': é ü
  empty:

  labels: {a: b, "c": [1, 'd', {e: no}], "f":g, h: a:b}
spec:
  none: []
  late:
    on its own line
  items:
  - a: -1
    b:
      - - c
        - ~
  # between
  -   script: |
        one
          two # kept

        three

      url: http://host/a#b
  - |-
    text
`

const (
	yamlList = `apiVersion: v1
items:
- kind: Role
  metadata: {name: a}
# between

- metadata:
    name: b
  text: |
    - c
- 5
kind: PodList
`
	jsonList = `{"apiVersion": "v1", "items": [
  {"kind": "Role", "metadata": {"name": "é]"}}, {"items": [{}], "metadata": {"name": "b"}}
], "kind": "PodList"}`
)

func wholeDocument(text string) document { return document{text: []byte(text), line: 1} }

func TestCommonFormsTakeTheFastPaths(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n"} {
		sample, list := strings.ReplaceAll(commonSample, "\n", ending), strings.ReplaceAll(yamlList, "\n", ending)
		if new(commonParser).parse(newSource(wholeDocument(sample), nil, true)) == nil {
			t.Error("the sample is left to the full parser")
		}
		if !newLoader("f").loadYAMLByItem(wholeDocument(list)) {
			t.Error("the YAML list is parsed whole")
		}
		compareWithFullParser(t, []byte(sample+"---"+ending+list+"---"+ending+jsonList))
	}
	l := newLoader("f")
	if l.source = newSource(wholeDocument(jsonList), nil, false); !l.loadJSONByItem(0) {
		t.Error("the JSON list is parsed whole")
	}
}

func TestCommonFormsMatchFullParserUnderMutation(t *testing.T) {
	for _, sample := range []string{commonSample, yamlList, jsonList} {
		checkMutations(t, sample)
	}
}

func TestCommonFormsMatchFullParserOnRandomLines(t *testing.T) {
	starts := rapid.SampledFrom([]string{"", "k: ", "j: ", "k: ", "- ", "- k: ", "- - ", "'k': ", "k : ", "-k: ", "items:"})
	ends := rapid.SampledFrom([]string{
		"", "", "v", "v", "v # c", "# c", "v:", "|", "|-", "| # c", `"v"`, `"v"#`, "'v", "[]", "[v, 'w']", "[v: w]", "{v: w}", "{v:w}", "{v}",
		"[v,]", "[-]", "[v w, a:]", "{a:, b: }", "[a #b]", "  ", "-", "...", "---", "<<", "*a", "&a v",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := "apiVersion: v1\nkind: ThingList\n" + rapid.SampledFrom([]string{"k:\n", "items:\n", ""}).Draw(t, "key")
		for range rapid.IntRange(1, 5).Draw(t, "lines") {
			indent := rapid.SampledFrom([]int{2, 0, 4, 1, 3, 6}).Draw(t, "indent")
			text += strings.Repeat(" ", indent) + starts.Draw(t, "start") + ends.Draw(t, "end") + "\n"
		}
		compareWithFullParser(t, []byte(strings.TrimSuffix(text, rapid.SampledFrom([]string{"", "\n"}).Draw(t, "cut"))))
	})
}

func FuzzCommonForms(f *testing.F) {
	for _, seed := range []string{commonSample, yamlList, jsonList} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		compareWithFullParser(t, []byte(text))
		compareWithFullParser(t, []byte("apiVersion: v1\nkind: Thing\n"+text))
	})
}

func TestEqualValuesAreStoredOnce(t *testing.T) {
	objects := mustParse(t, thing+"a: {b: [1]}\nc: {b: ['1']}\n---\n"+thing+"a:\n  b:\n  - 1\n").Objects
	field := func(object int, key string) *ast.Term { return objects[object].Value.Get(ast.StringTerm(key)) }
	if field(0, "a") != field(1, "a") || field(0, "a").Equal(field(0, "c")) {
		t.Errorf("got %v and %v", objects[0].Value, objects[1].Value)
	}
}
