// Package markers reads +kubebuilder:rbac markers from Go source, in the syntax that controller-gen accepts.
package markers

import (
	"bytes"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const name = "+kubebuilder:rbac"

// Marker is one RBAC rule that the code says it needs.
type Marker struct {
	// Groups holds "" for the core group, however the marker spells it.
	Groups, Resources, Verbs, ResourceNames, URLs []string
	// Namespace is empty for a rule of the ClusterRole.
	Namespace, RoleName string
	Location            manifest.Location
}

// Parse returns the markers in the line comments of source, which need not be a whole Go file.
// A marker counts wherever it stands, though controller-gen passes over one in a function's body or doc comment:
// the code needs the rule all the same. The error names every malformed marker.
func Parse(file string, source []byte) ([]Marker, error) {
	source, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if !bytes.Contains(source, []byte(name)) {
		return nil, nil
	}
	var (
		markers []Marker
		errs    []error
		tokens  scanner.Scanner
	)
	positions := token.NewFileSet().AddFile(file, -1, len(source))
	tokens.Init(positions, source, nil, scanner.ScanComments)
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		arguments, ok := cutName(text)
		if kind != token.COMMENT || !ok {
			continue
		}
		m, err := parseArguments(arguments)
		m.Location = locate(positions.PositionFor(pos, false), source)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s:%d: malformed %s marker: %w", file, m.Location.Line, name, err))
		}
		markers = append(markers, m)
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return markers, nil
}

// cutName returns what follows the marker's name, if the comment is an RBAC marker.
func cutName(comment string) (arguments string, ok bool) {
	text, isLine := strings.CutPrefix(comment, "//")
	rest, ok := strings.CutPrefix(strings.TrimSpace(text)+":", name+":")
	// Without "=" or with a longer name it is prose, or another marker, to controller-gen.
	key, _, hasValue := strings.Cut(rest, "=")
	return strings.TrimSuffix(rest, ":"), isLine && ok && (rest == "" || hasValue && !strings.Contains(key, ":"))
}

func locate(at token.Position, source []byte) manifest.Location {
	line, _, _ := bytes.Cut(source[at.Offset-at.Column+1:], []byte("\n"))
	return manifest.Location{
		File: at.Filename, Line: at.Line, Column: len(bytes.Runes(line[:at.Column-1])) + 1,
		Excerpt: strings.TrimSuffix(string(line), "\r"),
	}
}

// Rule gives the marker as a role's rule.
func (m Marker) Rule() model.PolicyRule {
	return model.PolicyRule{APIGroups: m.Groups, Resources: m.Resources, ResourceNames: m.ResourceNames, NonResourceURLs: m.URLs, Verbs: m.Verbs}
}
