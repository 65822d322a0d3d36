package manifest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"
)

func compareWithKubectl(t *rapid.T, text string) {
	parsed, err := Parse("f", []byte(text))
	converted, wantErr := yaml.YAMLToJSON([]byte(text))
	if (err == nil) != (wantErr == nil) {
		t.Fatalf("got the error %v, kubectl %v, on:\n%s", err, wantErr, text)
	}
	if err != nil {
		return
	}
	want, err := ast.ValueFromReader(bytes.NewReader(converted))
	if got := parsed.Objects[0].Value; err != nil || got.String() != want.String() {
		t.Fatalf("got %v, kubectl %v (%v), on:\n%s", got, want, err, text)
	}
}

var oddScalars = strings.Fields(`y Y n yes No NO nO on Off true tRUE ~ null Null nULL = << 0 -0 +1 007 0o17 089 0x1F 0xg 0b101 -0b11 0b-1
	1_000 _1 1e3 1E+3 1. .5 -.5 1.0 1.2.3 1e999 0x1p4 .inf -.Inf .nan +inf 1:30 2001-01-02 2001-01-02T03:04:05Z 100m
	9223372036854775808 99999999999999999999 0.1234567891 "1" 'yes' "" text`)

func TestScalarsReadAsKubectlReadsThem(t *testing.T) {
	scalars := rapid.OneOf(rapid.SampledFrom(oddScalars), rapid.StringMatching(`[-+]?[0-9._][0-9_.eExob+-]{0,5}`))
	tags := rapid.SampledFrom([]string{"", "", "", "", "", "!!str ", "!!int ", "!!float ", "!!bool ", "!!null ", "!!binary ", "!own "})
	rapid.Check(t, func(t *rapid.T) {
		scalar := tags.Draw(t, "tag") + scalars.Draw(t, "scalar")
		compareWithKubectl(t, fmt.Sprintf("%svalue: %s\n", thing, scalar))
		compareWithKubectl(t, fmt.Sprintf("%skeys:\n  %s: a\n", thing, scalar))
	})
}

func TestMergesAndDuplicatesReadAsKubectlReadsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := thing + "m0: &m0 {a: 0, b: {c: 0}}\n"
		for mapping := 1; mapping <= 3; mapping++ {
			text += fmt.Sprintf("m%d: &m%[1]d\n", mapping)
			for i := range rapid.SampledFrom([]int{0, searchLimit}).Draw(t, "filler") {
				text += fmt.Sprintf("  k%d: %d\n", i, mapping)
			}
			for i := range rapid.IntRange(1, 5).Draw(t, "entries") {
				alias := func() string { return fmt.Sprint("*m", rapid.IntRange(0, mapping-1).Draw(t, "alias")) }
				value := rapid.SampledFrom([]string{fmt.Sprint(mapping, "x", i), alias(), "[" + alias() + ", " + alias() + "]", "{a: inline}"})
				text += fmt.Sprintf("  %s: %s\n", rapid.SampledFrom([]string{"a", "b", `"a"`, "k1", "<<", "<<", `"<<"`}).Draw(t, "key"), value.Draw(t, "value"))
			}
		}
		compareWithKubectl(t, text)
	})
}
