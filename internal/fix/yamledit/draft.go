package yamledit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

var errNoSafeEdit = errors.New("the way this value is written leaves no safe edit")

// draft is a file with the edits so far.
type draft struct {
	name   string
	data   []byte
	syntax *manifest.Syntax
}

func newDraft(name string, data []byte) (*draft, error) {
	syntax, err := manifest.ParseSyntax(name, data)
	return &draft{name: name, data: data, syntax: syntax}, err
}

func (d *draft) values() []ast.Object {
	values := make([]ast.Object, len(d.syntax.Objects))
	for i, object := range d.syntax.Objects {
		values[i] = object.Value
	}
	return values
}

// boundEdit knows its object by number, which stays true as the text moves; -1 if the file no longer has it.
type boundEdit struct {
	Edit
	index, object int
}

// slot is the same for the edits of one value.
func (e boundEdit) slot() string {
	return fmt.Sprintf("%d %#v", e.object, e.Path)
}

// bind finds the objects, which come from an earlier reading of the file.
func (d *draft) bind(edits []boundEdit) []boundEdit {
	position := func(object *manifest.Object) [2]int {
		at := object.Locate(nil)
		return [2]int{at.Line, at.Column}
	}
	byPosition := map[[2]int]int{}
	for i, object := range d.syntax.Objects {
		byPosition[position(object)] = i
	}
	for i, edit := range edits {
		found, ok := byPosition[position(edit.Object)]
		if edits[i].object = found; !ok || d.syntax.Objects[found].Value.Compare(edit.Object.Value) != 0 {
			edits[i].object = -1
		}
	}
	return edits
}

// applyAll makes the edits in a few batches, as each batch costs one parse of the file. Two additions to one list go
// in different batches, and all additions follow the assignments, so that none repeats what an earlier edit brings.
func (d *draft) applyAll(edits []boundEdit) (refusals []Refusal) {
	var assignments, rules, documents []boundEdit
	var appends [][]boundEdit
	values := map[string][]string{}
	for _, edit := range edits {
		slot := edit.slot()
		switch {
		case edit.object < 0:
			refusals = append(refusals, Refusal{edit.index, "the file has changed since it was checked"})
		case edit.Op == AddRule:
			rules = append(rules, edit)
		case edit.Op == AddDocuments:
			documents = append(documents, edit)
		case edit.Op != Append:
			assignments = append(assignments, edit)
		case !slices.Contains(values[slot], edit.Value):
			if len(values[slot]) == len(appends) {
				appends = append(appends, nil)
			}
			appends[len(values[slot])] = append(appends[len(values[slot])], edit)
			values[slot] = append(values[slot], edit.Value)
		}
	}
	assignments, conflicts := withoutConflicts(assignments)
	refusals = append(refusals, conflicts...)
	for _, batch := range slices.Concat([][]boundEdit{assignments}, appends, [][]boundEdit{rules}) {
		refusals = append(refusals, d.apply(batch)...)
	}
	return append(refusals, d.addDocuments(documents)...)
}

func withoutConflicts(assignments []boundEdit) (kept []boundEdit, refusals []Refusal) {
	values := map[string][]string{}
	for _, edit := range assignments {
		if slot := edit.slot(); !slices.Contains(values[slot], edit.Value) {
			values[slot] = append(values[slot], edit.Value)
		}
	}
	for _, edit := range assignments {
		all := values[edit.slot()]
		if other := slices.IndexFunc(all, func(value string) bool { return value != edit.Value }); other >= 0 {
			refusals = append(refusals, Refusal{edit.index, fmt.Sprintf("another edit would make the same value %q", all[other])})
		} else {
			kept = append(kept, edit)
		}
	}
	return kept, refusals
}

// apply keeps a batch only if the new text parses to the old objects with just its differences. Otherwise it tries
// each half by itself.
func (d *draft) apply(batch []boundEdit) (refusals []Refusal) {
	if len(batch) == 0 {
		return nil
	}
	text, decodeErr := manifest.Decode(d.data)
	intended := d.values()
	var made []boundEdit
	var splices []splice
	for _, edit := range batch {
		value, err := intendedValue(&manifest.Object{Value: intended[edit.object]}, edit.Edit)
		if err == nil && value.Compare(intended[edit.object]) == 0 {
			continue
		}
		var more []splice
		if err = cmp.Or(err, decodeErr); err == nil {
			more, err = editor{text: text, syntax: d.syntax, object: d.syntax.Objects[edit.object]}.splices(edit.Edit)
		}
		if err != nil {
			refusals = append(refusals, Refusal{edit.index, err.Error()})
			continue
		}
		intended[edit.object], made, splices = value.(ast.Object), append(made, edit), append(splices, more...)
	}
	if len(made) == 0 {
		return refusals
	}
	switch err := d.keepIfAsIntended(splices, intended, 0); {
	case err == nil:
		return refusals
	case len(made) == 1:
		return append(refusals, Refusal{made[0].index, err.Error()})
	}
	return slices.Concat(refusals, d.apply(made[:len(made)/2]), d.apply(made[len(made)/2:]))
}

func (d *draft) keepIfAsIntended(splices []splice, intended []ast.Object, added int) error {
	data, err := spliceEncoded(d.data, splices)
	if err != nil {
		return err
	}
	next, err := newDraft(d.name, data)
	if err != nil || next.syntax.Skipped != d.syntax.Skipped || len(next.syntax.Objects) != len(intended)+added {
		return errNoSafeEdit
	}
	for i, value := range intended {
		if next.syntax.Objects[i].Value.Compare(value) != 0 {
			return errNoSafeEdit
		}
	}
	*d = *next
	return nil
}

func (d *draft) addDocuments(edits []boundEdit) (refusals []Refusal) {
	if len(edits) == 0 {
		return nil
	}
	var documents strings.Builder
	for _, edit := range edits {
		documents.WriteString(edit.Value)
	}
	if err := d.addText(documents.String()); err != nil {
		for _, edit := range edits {
			refusals = append(refusals, Refusal{edit.index, err.Error()})
		}
	}
	return refusals
}

func (d *draft) addText(documents string) error {
	if root, _ := d.syntax.Find(d.syntax.Objects[0], nil); root.InJSON() {
		return errors.New("a JSON file cannot take another document")
	}
	added, err := manifest.Parse(d.name, []byte(documents))
	if err != nil {
		return err
	}
	text, err := manifest.Decode(d.data)
	if err != nil {
		return err
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		documents = "\n" + documents
	}
	if bytes.Contains(text, []byte("\r\n")) {
		documents = strings.ReplaceAll(documents, "\n", "\r\n")
	}
	return d.keepIfAsIntended([]splice{{start: len(text), end: len(text), text: documents}}, d.values(), len(added.Objects))
}
