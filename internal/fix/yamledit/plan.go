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
	// AddDocuments adds Value, which is YAML that starts with "---", to the end of the object's file.
	AddDocuments Op = "add-documents"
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
	// Index is the edit's position among those that were given.
	Index  int
	Reason string
}

// Files has the new text of files that are not written yet, by the name under which they were read.
type Files map[string][]byte

// Read returns a file's new text, or else what is on disk.
func (f Files) Read(name string) ([]byte, error) {
	if data, edited := f[name]; edited {
		return data, nil
	}
	return os.ReadFile(name)
}

// Plan works out the new text of each file, in order of name, and writes nothing. The error is for a file that can
// no longer be read.
func Plan(edits []Edit, files Files) ([]Change, []Refusal, error) {
	var refusals []Refusal
	// A file may have been read under several names.
	byFile, realPaths := map[string][]boundEdit{}, map[string]string{}
	for i, edit := range edits {
		err := checkEditable(edit)
		if err == nil && realPaths[edit.Object.File] == "" {
			realPaths[edit.Object.File], err = realPath(edit.Object.File)
		}
		if err != nil {
			refusals = append(refusals, Refusal{Index: i, Reason: err.Error()})
			continue
		}
		file := realPaths[edit.Object.File]
		byFile[file] = append(byFile[file], boundEdit{Edit: edit, index: i})
	}
	var changes []Change
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		name := byFile[file][0].Object.File
		before, err := files.Read(name)
		if err != nil {
			return nil, nil, err
		}
		text, err := newDraft(name, before)
		if err != nil {
			return nil, nil, err
		}
		refusals = append(refusals, text.applyAll(text.bind(byFile[file]))...)
		if !bytes.Equal(before, text.data) {
			changes = append(changes, Change{File: name, Before: before, After: text.data})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return cmp.Compare(a.File, b.File) })
	return changes, refusals, nil
}

// Apply makes edits in a text that holds one object. Their own Object is not looked at.
func Apply(data []byte, edits []Edit) ([]byte, []Refusal, error) {
	text, err := newDraft("", data)
	if err != nil {
		return nil, nil, err
	}
	if len(text.syntax.Objects) != 1 {
		return nil, nil, errors.New("the text is not one object")
	}
	bound := make([]boundEdit, len(edits))
	for i, edit := range edits {
		bound[i] = boundEdit{Edit: edit, index: i}
	}
	refusals := text.applyAll(bound)
	return text.data, refusals, nil
}

func checkEditable(edit Edit) error {
	switch object := edit.Object; {
	case object == nil || (len(edit.Path) == 0 && edit.Op != AddDocuments):
		return errors.New("the edit names no field of an object")
	case !utf8.ValidString(edit.Value):
		return errors.New("the new value is not valid UTF-8")
	case object.Origin != nil:
		return errors.New("the object is rendered from other text")
	case object.Streamed():
		return errors.New("the object was read from standard input or another stream, not from a file")
	}
	return nil
}

func realPath(name string) (string, error) {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file on disk", name)
	}
	file, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(file)
}
