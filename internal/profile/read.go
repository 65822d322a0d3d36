package profile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// maxProblems is how many of a file's problems are told.
const maxProblems = 20

// Parsed is a profile file that keeps to the format.
type Parsed struct {
	Profiles Set
	// Resources has one place of each resource that the file names, for whoever checks their spelling.
	Resources map[string]manifest.Location
}

// Parse reads a profile file. Its error names the line of each problem.
func Parse(file stored.File) (Parsed, error) {
	root, err := file.Root()
	if err != nil {
		return Parsed{}, err
	}
	if left := maxNodes; tooLarge(root, 0, &left) {
		return Parsed{}, file.Errorf(1, "the file is too large or too deep, with its aliases written out")
	}
	var problems []problem
	fileShape().check(root, "the file", &problems)
	if len(problems) > 0 {
		return Parsed{}, located(file, problems)
	}
	parsed := Parsed{Profiles: Set{}, Resources: map[string]manifest.Location{}}
	// One by one, as the library compares each key of a mapping with every other.
	for name, node := range fields(field(root, "profiles")) {
		var p Profile
		if err := node.Decode(&p); err != nil {
			return Parsed{}, file.YAMLError(err)
		}
		if _, taken := parsed.Profiles[name.Value]; taken {
			problems = append(problems, problem{name, fmt.Sprintf("there are two profiles named %q", name.Value)})
		}
		references{p, resolved(node), &problems}.check()
		parsed.Profiles[name.Value] = p
		parsed.noteResources(file.Name, resolved(node))
	}
	if len(parsed.Profiles) == 0 {
		return Parsed{}, file.Errorf(root.Line, "the file has no profiles")
	}
	return parsed, located(file, problems)
}

func (p Parsed) noteResources(file string, profile *yaml.Node) {
	for _, list := range []string{"election", "watches", "needs"} {
		for _, entry := range items(field(profile, list)) {
			for _, resource := range slices.Concat(items(field(entry, "resources")), items(field(entry, "also"))) {
				if _, seen := p.Resources[resource.Value]; !seen {
					p.Resources[resource.Value] = manifest.Location{File: file, Line: resource.Line}
				}
			}
		}
	}
}

func items(list *yaml.Node) []*yaml.Node {
	if list == nil {
		return nil
	}
	nodes := make([]*yaml.Node, len(list.Content))
	for i, node := range list.Content {
		nodes[i] = resolved(node)
	}
	return nodes
}

func located(file stored.File, problems []problem) error {
	slices.SortFunc(problems, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.node.Line, b.node.Line), cmp.Compare(a.text, b.text))
	})
	problems = slices.Compact(problems)
	var failures []error
	for _, p := range problems[:min(len(problems), maxProblems)] {
		failures = append(failures, file.Errorf(p.node.Line, "%s", p.text))
	}
	return errors.Join(failures...)
}

// Read is Parse for a file on disk.
func Read(name string) (Parsed, error) {
	file, err := stored.Open(name)
	if err != nil {
		return Parsed{}, err
	}
	return Parse(file)
}

var topKeys = sync.OnceValues(func() (profiles, apiVersion *regexp.Regexp) {
	const line = `(?m)(^|\r)`
	const start, end = line + `(\{[^\n]*| {0,4}["'])?["']?`, `["']? *:`
	return regexp.MustCompile(start + `(?i:pr?of[a-z]{2,5})` + end), regexp.MustCompile(line + `apiVersion *:`)
})

// Is reports whether the text is meant as a profile file: one of its top keys is `profiles`, or a typo of that.
func Is(data []byte) bool {
	text, err := manifest.Decode(data)
	if err != nil {
		return false
	}
	profiles, apiVersion := topKeys()
	// The second search is skipped where it can be, as it would read the whole text.
	return profiles.Match(text) && (!bytes.Contains(text, []byte("apiVersion")) || !apiVersion.Match(text))
}

// Add takes in another file's profiles. Two different profiles may not have one name.
func (p *Parsed) Add(file string, other Parsed) error {
	if p.Profiles == nil {
		p.Profiles, p.Resources = Set{}, map[string]manifest.Location{}
	}
	for _, name := range slices.Sorted(maps.Keys(other.Profiles)) {
		if earlier, taken := p.Profiles[name]; taken && !reflect.DeepEqual(earlier, other.Profiles[name]) {
			return fmt.Errorf("%s: another file has a different profile named %q; rename one", file, name)
		}
		p.Profiles[name] = other.Profiles[name]
	}
	maps.Copy(p.Resources, other.Resources)
	return nil
}

// CheckJSON holds one profile that was written in Rego to the format.
func CheckJSON(data []byte) []string {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return []string{err.Error()}
	}
	var (
		node     = document.Content[0]
		problems []problem
		p        Profile
	)
	fileShape().Defs["profile"].check(node, "the profile", &problems)
	if len(problems) == 0 {
		if err := node.Decode(&p); err != nil {
			return []string{err.Error()}
		}
		references{p, node, &problems}.check()
	}
	texts := make([]string, len(problems))
	for i, p := range problems {
		texts[i] = p.text
	}
	slices.Sort(texts)
	return texts
}
