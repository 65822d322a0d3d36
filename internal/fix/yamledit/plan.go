// Package yamledit edits the user's YAML and JSON files in place, and changes no byte that it need not.
package yamledit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Op is a kind of edit.
type Op string

const (
	// Replace makes the scalar at Path the Value.
	Replace Op = "replace"
	// Append adds Value to the sequence at Path, unless it is there.
	Append Op = "append"
	// Set gives the key at Path the Value, and adds the key to its mapping if it is missing.
	Set Op = "set"
	// AddRule adds Rule to the sequence at Path, unless an equal rule is there.
	AddRule Op = "add-rule"
)

// Edit is one change to an object. Value is always written as a string.
type Edit struct {
	Object *manifest.Object
	Path   manifest.Path
	Op     Op
	Value  string
	Rule   model.PolicyRule
}

// Refusal is an edit that was left out.
type Refusal struct {
	Edit   Edit
	Reason string
}

// Plan works out the new text of each file, in order of name, and writes nothing. The error is for a file that can
// no longer be read.
func Plan(edits []Edit) ([]Change, []Refusal, error) {
	var refusals []Refusal
	// A file may have been read under several names.
	byFile := map[string][]Edit{}
	for _, edit := range edits {
		if file, err := fileOf(edit); err != nil {
			refusals = append(refusals, Refusal{Edit: edit, Reason: err.Error()})
		} else {
			byFile[file] = append(byFile[file], edit)
		}
	}
	var changes []Change
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		change, refused, err := planFile(byFile[file])
		if err != nil {
			return nil, nil, err
		}
		if refusals = append(refusals, refused...); !bytes.Equal(change.Before, change.After) {
			changes = append(changes, change)
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return cmp.Compare(a.File, b.File) })
	return changes, refusals, nil
}

// fileOf returns the real path of the file that an edit would change.
func fileOf(edit Edit) (string, error) {
	switch object := edit.Object; {
	case object == nil || len(edit.Path) == 0:
		return "", errors.New("the edit names no field of an object")
	case !utf8.ValidString(edit.Value):
		return "", errors.New("the new value is not valid UTF-8")
	case object.Origin != nil:
		return "", errors.New("the object was rendered from a chart or a kustomization: change its source")
	case object.Streamed():
		return "", errors.New("the object was read from standard input or another stream, not from a file")
	}
	if info, err := os.Stat(edit.Object.File); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file on disk", edit.Object.File)
	}
	file, err := filepath.Abs(edit.Object.File)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(file)
}

// boundEdit knows its object by number, which stays true as the text moves.
type boundEdit struct {
	Edit
	object int
}

// slot is the same for the edits that give one scalar a value.
func (e boundEdit) slot() string {
	return fmt.Sprintf("%d %#v", e.object, e.Path)
}

func planFile(edits []Edit) (Change, []Refusal, error) {
	name := edits[0].Object.File
	before, err := os.ReadFile(name)
	if err != nil {
		return Change{}, nil, err
	}
	file, err := newDraft(name, before)
	if err != nil {
		return Change{}, nil, err
	}

	var refusals []Refusal
	var assignments, appends, rules []boundEdit
	wanted := map[string][]string{}
	for _, edit := range edits {
		switch bound := (boundEdit{Edit: edit, object: file.indexOf(edit.Object)}); {
		case bound.object < 0:
			refusals = append(refusals, Refusal{Edit: edit, Reason: "the file has changed since it was checked"})
		case edit.Op == Append:
			appends = append(appends, bound)
		case edit.Op == AddRule:
			rules = append(rules, bound)
		default:
			assignments = append(assignments, bound)
			wanted[bound.slot()] = append(wanted[bound.slot()], edit.Value)
		}
	}
	// Additions go last, so that none repeats what an earlier edit brings.
	for _, edit := range slices.Concat(assignments, appends, rules) {
		values := wanted[edit.slot()]
		if other := slices.IndexFunc(values, func(value string) bool { return value != edit.Value }); other >= 0 && edit.Op != Append && edit.Op != AddRule {
			refusals = append(refusals, Refusal{Edit: edit.Edit, Reason: fmt.Sprintf("another edit would make the same value %q", values[other])})
		} else if err := file.apply(edit); err != nil {
			refusals = append(refusals, Refusal{Edit: edit.Edit, Reason: err.Error()})
		}
	}
	return Change{File: name, Before: before, After: file.data}, refusals, nil
}
