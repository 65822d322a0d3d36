package program

import (
	"go/format"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

const tricky = "package p\n\nfunc a() string {\n\treturn `\n}\n` + \"}\\\"\" // }\n}\n\n" +
	"func b() struct {\n\tx int\n} {\n\t/*\n}\n\t*/\n\t_ = '}'\n\tpanic(1)\n}\n\n" +
	"var c = func() {\n\tkept()\n}\n\nfunc d() interface {\n\tM()\n}\n\ntype e struct {\n\tx int\n}\n"

func TestStripBodies(t *testing.T) {
	for _, source := range []string{tricky, strings.ReplaceAll(tricky, "\n", "\r\n")} {
		stripped := string(stripBodies([]byte(source)))
		if strings.Contains(stripped, "return") || strings.Contains(stripped, "panic") || !strings.Contains(stripped, "kept") {
			t.Errorf("got:\n%s", stripped)
		}
		sameDeclarations(t, []byte(source))
	}
}

func FuzzStripBodies(f *testing.F) {
	f.Add([]byte(tricky))
	f.Fuzz(func(t *testing.T, source []byte) {
		stripBodies(source)
		if formatted, err := format.Source(source); err == nil {
			sameDeclarations(t, formatted)
		}
	})
}

// sameDeclarations checks that each declaration still parses, on the line where it was.
func sameDeclarations(t *testing.T, source []byte) {
	t.Helper()
	lines := func(source []byte) ([]int, error) {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
		var lines []int
		for _, declaration := range file.Decls {
			lines = append(lines, files.PositionFor(declaration.Pos(), false).Line)
		}
		return lines, err
	}
	want, err := lines(source)
	if err != nil {
		return
	}
	if got, err := lines(stripBodies(source)); err != nil || !slices.Equal(got, want) {
		t.Errorf("declarations at %v, want %v: %v", got, want, err)
	}
}
