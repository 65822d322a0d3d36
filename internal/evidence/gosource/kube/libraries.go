package kube

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
	"github.com/rbaclint/rbaclint/internal/profile"
)

//go:embed libraries.yaml
var librariesFile string

// library is one row of libraries.yaml.
type library struct {
	Package string
	Calls   []string
	Needs   []profile.Entry
	Opaque  bool
}

var libraries = sync.OnceValue(func() (rows []library) {
	decoder := yaml.NewDecoder(strings.NewReader(librariesFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(&rows); err != nil {
		panic("libraries.yaml: " + err.Error())
	}
	return rows
})

var majorVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`/v\d+/`) })

// unversioned drops the major version from the middle of an import path.
func unversioned(path string) string {
	if !strings.Contains(path, "/v") {
		return path
	}
	return strings.TrimSuffix(majorVersion().ReplaceAllString(path+"/", "/"), "/")
}

// helpers are small packages that are followed because values pass through them.
var helpers = []string{
	machinery + "runtime/schema", machinery + "util/sets", "k8s.io/utils/ptr", "k8s.io/utils/pointer", "k8s.io/utils/set",
}

// Follower gives the test for whether a dependency's source is followed: it is if it uses a client or defines flags,
// and has no entry in the table of libraries.
func Follower() func(*program.Package) bool {
	usesClient := map[*program.Package]bool{}
	return func(pkg *program.Package) bool {
		usesClient[pkg] = pkg.Path == clientGo+"rest" || pkg.Within("sigs.k8s.io/controller-runtime") && pkg.Path != runtimePkg+"scheme" ||
			slices.ContainsFunc(pkg.Imports, func(imported *program.Package) bool { return usesClient[imported] })
		path := unversioned(pkg.Path) + "/"
		listed := slices.ContainsFunc(libraries(), func(row library) bool { return strings.HasPrefix(path, row.Package+"/") })
		definesFlags := strings.HasSuffix(pkg.Path, "flags") && !strings.HasSuffix(pkg.Path, "/go-flags") && pkg.Module != nil
		return pkg.Within(helpers...) || (usesClient[pkg] || definesFlags) && !listed
	}
}

func (a *API) callSummarised(c *eval.Call) []eval.Value {
	var results []eval.Value
	for _, row := range libraries() {
		if host, _, _ := strings.Cut(row.Package, "/"); len(row.Calls) == 0 || !strings.HasPrefix(c.Package, host) {
			continue
		}
		if !slices.Contains(row.Calls, strings.TrimPrefix(c.Type+"."+c.Name, ".")) || unversioned(c.Package) != row.Package {
			continue
		}
		who := handle{credentials: handleIn(eval.Join(c.Receiver, a.configIn(c))).credentials}
		if results = handled; row.Opaque {
			a.ask(asking{who: who, verbs: []string{c.Type + "." + c.Name}})
		}
		for _, entry := range row.Needs {
			for _, spelt := range entry.Resources {
				name, subresource, _ := strings.Cut(spelt, "/")
				plural, group, _ := strings.Cut(name, ".")
				a.ask(asking{
					who: who, verbs: entry.Verbs, resources: eval.Just(Resource{Group: group, Plural: plural, Subresource: subresource}),
					scopes: func(Resource) []scope { return everywhere(entry.Scope) }, why: entry.Why, condition: entry.Condition, vital: c.Fatal,
				})
			}
		}
	}
	return results
}
