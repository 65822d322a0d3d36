// Package baseline reads and writes the file of findings that a team has accepted for now.
package baseline

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/model"
)

type document struct {
	Version  int                   `yaml:"version"`
	Findings []model.BaselineEntry `yaml:"findings"`
}

// Parse reads a baseline. A rule that no longer exists is harmless there, so rule names are not checked.
func Parse(file stored.File) ([]model.BaselineEntry, error) {
	var doc document
	err := file.Decode(&doc)
	return doc.Findings, err
}

// Write replaces the named baseline, and refuses to replace any other kind of file.
func Write(name string, entries []model.BaselineEntry) error {
	if old, err := os.ReadFile(name); err == nil && len(bytes.TrimSpace(old)) > 0 {
		file, err := stored.New(name, old)
		if err == nil {
			_, err = Parse(file)
		}
		if err != nil {
			return fmt.Errorf("will not replace a file that is no baseline: %w", err)
		}
	}
	data, err := Encode(entries)
	if err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}

// Encode writes a baseline in a stable order.
func Encode(entries []model.BaselineEntry) ([]byte, error) {
	entries = slices.SortedFunc(slices.Values(entries), compare)
	entries = slices.CompactFunc(entries, func(a, b model.BaselineEntry) bool { return compare(a, b) == 0 })
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(document{Version: stored.Version, Findings: entries})
	return out.Bytes(), cmp.Or(err, encoder.Close())
}

func compare(a, b model.BaselineEntry) int {
	return cmp.Or(
		slices.Compare(
			[]string{a.Install, a.Kind, a.Namespace, a.Name, a.Rule, a.Severity},
			[]string{b.Install, b.Kind, b.Namespace, b.Name, b.Rule, b.Severity},
		),
		slices.Compare(a.About, b.About),
	)
}
