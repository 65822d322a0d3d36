package manifest

import "strings"

// noKey is the key of a sequence's item.
const noKey = -1

// place is where one value stands. An object's places lie in one slice, each followed by those of its contents, and
// hold no pointer, so that a large cluster costs the garbage collector nothing.
type place struct {
	key, excerpt                     int32 // indexes into the file's textTable
	line, column, endLine, endColumn int32
	descendants                      int32
}

// textTable holds each distinct key and excerpt of a file once, as copies, so that the file's bytes can be freed.
type textTable struct {
	all []string
}

// textIndex fills a textTable, and is dropped when the file has been read.
type textIndex struct {
	table *textTable
	known map[string]int32
}

func newTextIndex() textIndex {
	return textIndex{table: &textTable{all: []string{""}}, known: map[string]int32{"": 0}}
}

func (t textIndex) add(text string) int32 {
	index, ok := t.known[text]
	if !ok {
		index, text = int32(len(t.table.all)), strings.Clone(text)
		t.table.all = append(t.table.all, text)
		t.known[text] = index
	}
	return index
}

func (o *Object) deepest(path Path) place {
	at := 0
	for _, step := range path {
		child, ok := o.child(at, step)
		if !ok {
			break
		}
		at = child
	}
	return o.places[at]
}

func (o *Object) child(parent int, step Step) (int, bool) {
	last := parent + int(o.places[parent].descendants)
	for at, index := parent+1, 0; at <= last; at, index = at+1+int(o.places[at].descendants), index+1 {
		if key := o.places[at].key; key == noKey {
			if step.IsIndex && step.Index == index {
				return at, true
			}
		} else if !step.IsIndex && o.texts.all[key] == step.Key {
			return at, true
		}
	}
	return 0, false
}
