// Package placeholder finds the marks that a script or a template engine is to replace before a manifest is applied,
// and puts valid names in their place, so that the objects can still be matched with each other.
package placeholder

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

const marks = `\{\{.*?\}\}|\{%.*?%\}|\$\{[^{}]+\}|\$\([^()]+\)|\$[A-Za-z_]\w*|@[\w.-]+@|%[\w.]+%|%%%+|%(?:\[\d+\]|\(\w+\))?[sdvq]\b|<[\w][\w .:/-]*>|__[A-Z][A-Z_]*__`

var (
	inText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{|\{%|` + marks) })
	inName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(marks) })
	// No name of a namespace, an account or a workload has capitals.
	inStrictName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(marks + `|\b[A-Z]+(?:_[A-Z]+)+\b|\b[A-Z-]*(?:NAMESPACE|REPLACE|CHANGE|PLACEHOLDER)[A-Z-]*\b|\{\w+\}`)
	})
	standIn = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`unknown-[a-z0-9]*-value`) })
)

// InLine returns the first placeholder in a line of a file that does not parse, or "".
func InLine(line string) string {
	if strings.HasPrefix(strings.TrimSpace(line), "#") {
		return ""
	}
	return inText().FindString(line)
}

// In returns the placeholders in the names by which objects refer to each other, and the place of the first. Those in
// other fields, such as a shell command, are left alone: the objects can be applied as they are.
func In(objects []*manifest.Object) (found []string, first manifest.Location) {
	for _, object := range objects {
		visitNames(object, func(name string, strict bool, path func() manifest.Path) {
			if !strings.ContainsFunc(name, isSuspect) {
				return
			}
			pattern := inName()
			if strict {
				pattern = inStrictName()
			}
			here := pattern.FindAllString(name, -1)
			if len(found) == 0 && len(here) > 0 {
				first = object.Locate(path())
			}
			found = append(found, here...)
		})
	}
	return found, first
}

func isSuspect(r rune) bool { return strings.ContainsRune("{$@%<", r) || (r >= 'A' && r <= 'Z') }

// visitNames gives each name, whether it must be a DNS name, and a way to its place.
func visitNames(object *manifest.Object, visit func(name string, strict bool, path func() manifest.Path)) {
	field := func(strict bool, keys ...string) {
		visit(tree.Text(object.Value, keys...), strict, func() manifest.Path { return tree.Path(keys...) })
	}
	item := func(name string, strict bool, list string, index int, key string) {
		visit(name, strict, func() manifest.Path { return tree.Path(list).Index(index).Key(key) })
	}
	field(object.Kind == links.Account || links.IsWorkload(object.Kind), "metadata", "name")
	field(true, "metadata", "namespace")
	field(false, "roleRef", "name")
	field(true, "spec", "serviceAccountName")
	field(true, "spec", "template", "spec", "serviceAccountName")
	field(true, "spec", "jobTemplate", "spec", "template", "spec", "serviceAccountName")
	for i, subject := range tree.Items(object.Value, "subjects") {
		if tree.Text(subject, "kind") == links.Account {
			item(tree.Text(subject, "name"), true, "subjects", i, "name")
			item(tree.Text(subject, "namespace"), true, "subjects", i, "namespace")
		}
	}
	for i, rule := range tree.Items(object.Value, "rules") {
		for _, key := range []string{"apiGroups", "resources", "verbs"} {
			for _, word := range tree.Texts(rule, key) {
				item(word, false, "rules", i, key)
			}
		}
	}
}

// Names gives out the names that stand in for unknown values. The zero Names is ready, and safe for concurrent use.
type Names struct {
	// spellings has the replaced text, by the name that stands in for it.
	spellings sync.Map
}

// For returns a valid name for a placeholder. It is the same for ${NS}, $NS and <ns>.
func (n *Names) For(spelling string) string {
	word := strings.Map(func(r rune) rune {
		if (r < 'a' || r > 'z') && (r < '0' || r > '9') {
			return -1
		}
		return r
	}, strings.ToLower(spelling))
	name := "unknown-" + word[:min(len(word), 24)] + "-value"
	n.spellings.LoadOrStore(name, spelling)
	return name
}

// Fill replaces each placeholder that In finds, wherever it stands in the objects.
func (n *Names) Fill(objects []*manifest.Object) []*manifest.Object {
	found, _ := In(objects)
	if len(found) == 0 {
		return objects
	}
	names := map[string]string{}
	for _, spelling := range found {
		names[spelling] = n.For(spelling)
	}
	var pairs []string
	// $NAMESPACE must be tried before $NAME.
	for _, spelling := range slices.Backward(slices.Sorted(maps.Keys(names))) {
		pairs = append(pairs, spelling, names[spelling])
	}
	replacer, filled := strings.NewReplacer(pairs...), make([]*manifest.Object, len(objects))
	for i, object := range objects {
		filled[i] = tree.Rewritten(object, tree.Replace(object.Value, func(value ast.Value) ast.Value {
			if text, ok := value.(ast.String); ok {
				return ast.String(replacer.Replace(string(text)))
			}
			return nil
		}))
	}
	return filled
}

// Used returns the stand-in names that occur in the objects or in texts, each with the text that it replaced.
func (n *Names) Used(objects []*manifest.Object, texts ...string) map[string]string {
	used := map[string]string{}
	note := func(text string) bool {
		if strings.Contains(text, "unknown-") {
			for _, name := range standIn().FindAllString(text, -1) {
				if spelling, known := n.spellings.Load(name); known {
					used[name], _ = spelling.(string)
				}
			}
		}
		return false
	}
	for _, object := range objects {
		tree.Any(object.Value, note)
	}
	for _, text := range texts {
		note(text)
	}
	return used
}

// IsStandIn reports whether the whole text is a name that For gave.
func IsStandIn(text string) bool {
	return strings.HasPrefix(text, "unknown-") && standIn().FindString(text) == text
}

// IsChartName reports whether a chart is a starter for others, by a name such as <CHARTNAME> or CHART-TEMPLATE.
func IsChartName(name string) bool {
	return name == strings.ToUpper(name) && name != strings.ToLower(name)
}
