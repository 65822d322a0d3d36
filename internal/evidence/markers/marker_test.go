package markers

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type list = []string

var anywhere = cmpopts.IgnoreFields(Marker{}, "Location")

var spellings = map[string]Marker{
	`groups=apps,resources=deployments;deployments/scale,verbs=get;list`: {
		Groups: list{"apps"}, Resources: list{"deployments", "deployments/scale"}, Verbs: list{"get", "list"},
	},
	`groups=core;"";batch,verbs=*`:                 {Groups: list{"", "", "batch"}, Verbs: list{"*"}},
	`groups={"",apps,}, verbs={ get, "list" }`:     {Groups: list{"", "apps"}, Verbs: list{"get", "list"}},
	`groups=,resources=pods,verbs=get;`:            {Resources: list{"pods"}, Verbs: list{"get"}},
	`verbs=get;,resourceNames=a:b;3scale;08.x`:     {Verbs: list{"get"}, ResourceNames: list{"a:b", "3scale", "08.x"}},
	"urls=/metrics;`/logs/*`,verbs=get":            {URLs: list{"/metrics", "/logs/*"}, Verbs: list{"get"}},
	`verbs="get;list"`:                             {Verbs: list{"get;list"}},
	`verbs=get,verbs=list`:                         {Verbs: list{"list"}},
	`verbs=get //nolint:lll`:                       {Verbs: list{"get //nolint:lll"}},
	`resources=*/*,urls=/logs/*,verbs=get`:         {Resources: list{"*/*"}, URLs: list{"/logs/*"}, Verbs: list{"get"}},
	`namespace="a-b",roleName=lock-user,verbs=get`: {Namespace: "a-b", RoleName: "lock-user", Verbs: list{"get"}},
}

func TestParseSpellings(t *testing.T) {
	for arguments, want := range spellings {
		got, err := Parse("a.go", []byte("//"+name+":"+arguments))
		if diff := cmp.Diff([]Marker{want}, got, anywhere); err != nil || diff != "" {
			t.Errorf("%s: %v %s", arguments, err, diff)
		}
	}
}

var malformed = map[string]string{
	``:                         `missing argument "verbs"`,
	`:groups=a,resources=b`:    `missing argument "verbs"`,
	`:group=a,verbs=get`:       `unknown argument "group"`,
	`:verbs=get,list`:          `a list is written a;b`,
	`:verbs=get,`:              `expected an argument's name at the end`,
	`:verbs={get,list`:         `expected "," or "}"`,
	`:verbs="get`:              `not terminated`,
	`:verbs="get"list`:         `expected ",", found "list"`,
	`:namespace=a;b,verbs=get`: `expected ",", found ";"`,
}

func TestParseMalformed(t *testing.T) {
	for arguments, want := range malformed {
		_, err := Parse("a.go", []byte("package a\n\n// "+name+arguments+"\n"))
		if err == nil || !strings.HasPrefix(err.Error(), "a.go:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", arguments, err, want)
		}
	}
}

func TestParseReadsOnlyLineComments(t *testing.T) {
	const marker = "// " + name + ":verbs=get"
	source := "\ufeff" + strings.Join([]string{
		"package a", "const raw = `", marker, "`", `const s = "` + marker + `"`, "/*", marker, "*/", "/* " + marker[3:] + " */",
		"// See " + marker[3:], "// " + marker, "// " + name + "x:verbs=get", "// " + name + ": markers follow",
		"//line other.go:100", "var é int " + marker, "",
	}, "\r\n")
	got, err := Parse("a.go", []byte(source))
	want := []Marker{{Verbs: list{"get"}, Location: manifest.Location{File: "a.go", Line: 15, Column: 11, Excerpt: "var é int " + marker}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestRead(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "_root")
	for _, file := range []string{
		"a.go", "b/c.go", "a_test.go", "_d.go", ".e.go", "f.txt", "vendor/g.go", "b/testdata/h.go", ".git/i.go", "_j/k.go",
	} {
		path := filepath.Join(dir, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("// "+name+":verbs="+file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"b/up": "..", "self": "self", "z.go": "a.go", "broken": "absent"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string][]Marker{
		".":         {{Verbs: list{"a.go"}}, {Verbs: list{"b/c.go"}}},
		"a_test.go": {{Verbs: list{"a_test.go"}}},
	} {
		got, err := Read(filepath.Join(dir, path))
		if diff := cmp.Diff(want, got, anywhere); err != nil || diff != "" {
			t.Error(path, err, diff)
		}
	}
	if _, err := Read(filepath.Join(dir, "absent")); !os.IsNotExist(err) {
		t.Errorf("got %v for a missing path", err)
	}
}

func TestReadBareComments(t *testing.T) {
	got, err := Read(filepath.Join(corpus.Dir(t, "reports"), "spark-kueue-role", "markers.go.txt"))
	if err != nil || len(got) != 7 {
		t.Fatalf("got %d markers and %v", len(got), err)
	}
	want := Marker{Groups: list{"events.k8s.io"}, Resources: list{"events"}, Verbs: list{"create", "watch", "update", "patch"}}
	if diff := cmp.Diff(want, got[1], anywhere); diff != "" {
		t.Error(diff)
	}
}

func TestAnySpellingReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want Marker
		var arguments []string
		for i, field := range []*[]string{&want.Verbs, &want.Groups, &want.Resources, &want.ResourceNames, &want.URLs} {
			*field = rapid.SliceOfN(rapid.StringMatching(`\*|/?[a-b0-9]{1,4}([-./:][a-z0-9]{1,4}){0,2}`), 1, 3).Draw(t, "values")
			var spelt []string
			for _, value := range *field {
				spelt = append(spelt, rapid.SampledFrom(list{value, strconv.Quote(value), "`" + value + "`"}).Draw(t, "quoting"))
			}
			arguments = append(arguments, list{"verbs=", "groups=", "resources=", "resourceNames=", "urls="}[i]+rapid.SampledFrom(list{
				strings.Join(spelt, ";"), strings.Join(spelt, "; ") + ";", "{" + strings.Join(spelt, ",") + "}", "{" + strings.Join(spelt, ", ") + ",}",
			}).Draw(t, "list"))
		}
		comment := rapid.SampledFrom(list{"//", "// ", "\t//\t"}).Draw(t, "lead") + name + ":" +
			strings.Join(rapid.Permutation(arguments).Draw(t, "order"), ",")
		got, err := Parse("a.go", []byte(comment))
		if diff := cmp.Diff([]Marker{want}, got, anywhere); err != nil || diff != "" {
			t.Fatal(comment, err, diff)
		}
	})
}

func FuzzParse(f *testing.F) {
	for arguments := range spellings {
		f.Add("package a\n// " + name + ":" + arguments)
	}
	for arguments := range malformed {
		f.Add("//" + name + arguments)
	}
	f.Fuzz(func(t *testing.T, source string) {
		markers, err := Parse("a.go", []byte(source))
		if err != nil && !strings.HasPrefix(err.Error(), "a.go:") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for _, m := range markers {
			if !strings.Contains(strings.ReplaceAll(m.Location.Excerpt, "\r", ""), name) {
				t.Errorf("line %d is not a marker: %q", m.Location.Line, m.Location.Excerpt)
			}
		}
	})
}
