package yamldoc

import (
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

const sample = "---\n---\nbase: &base {a: 1}\r\nuse:\n  <<: *base\n  list: [x, y]\nblock: |\n    - k: v\nquoted: '[z]'\n"

func TestLocate(t *testing.T) {
	documents, err := Parse("f", []byte(sample))
	if err != nil || len(documents) != 1 {
		t.Fatal(documents, err)
	}
	outer := documents[0]
	block, _ := outer.Embedded(Keys("block"))
	quoted, _ := outer.Embedded(Keys("quoted"))
	for want, at := range map[string]manifest.Location{
		"a: 1}":        outer.Locate(Keys("use", "a")),
		"y]":           outer.Locate(Keys("use", "list").Index(1)),
		"list: [x, y]": outer.Locate(Keys("use", "list").Index(2)),
		"k: v":         block[0].Locate(Keys().Index(0).Key("k")),
		"'[z]'":        quoted[0].Locate(Keys().Index(0)),
	} {
		if at.Excerpt[at.Column-1:] != want || !strings.HasPrefix(strings.Split(sample, "\n")[at.Line-1], at.Excerpt) {
			t.Errorf("got %+v, want %s", at, want)
		}
	}
}

func FuzzLocate(f *testing.F) {
	f.Add(sample, "block")
	f.Add("a: &a {<<: [*a, *a]}", "a")
	f.Fuzz(func(t *testing.T, text, key string) {
		documents, _ := Parse("f", []byte(text))
		for _, outer := range documents {
			embedded, _ := outer.Embedded(Keys(key))
			for _, document := range append(embedded, outer) {
				if at := document.Locate(Keys(key, key).Index(0)); at.Line < 1 || at.Column < 1 {
					t.Errorf("located at %+v", at)
				}
			}
		}
	})
}
