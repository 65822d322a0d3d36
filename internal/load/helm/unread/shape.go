package unread

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// anyKey stands for a key or an index that is only known at run time.
const anyKey = "\x00*"

// reads is a tree of the keys of .Values that templates read.
type reads struct {
	children map[string]*reads
	// whole is set if the value is used as it is, by toYaml say, so that every key below is read.
	whole bool
}

func (r *reads) child(keys ...string) *reads {
	for _, key := range keys {
		if r.children[key] == nil {
			if r.children == nil {
				r.children = map[string]*reads{}
			}
			r.children[key] = &reads{}
		}
		r = r.children[key]
	}
	return r
}

// shape is one thing that an expression may evaluate to: a part of .Values, a dict or list that a template has built,
// or a known string.
type shape struct {
	value  *reads
	fields map[string]shapes
	text   string
}

// shapes is all that an expression may evaluate to, of what matters here. Shapes are interned, and never changed.
type shapes []*shape

func union(sets ...shapes) (all shapes) {
	for _, set := range sets {
		for _, s := range set {
			if !slices.Contains(all, s) {
				all = append(all, s)
			}
		}
	}
	return all
}

func (set shapes) id() string {
	var id strings.Builder
	for _, s := range set {
		fmt.Fprintf(&id, "%p", s)
	}
	return id.String()
}

// texts returns the strings that set may be, and whether it can be nothing else.
func (set shapes) texts() (texts []string, known bool) {
	for _, s := range set {
		if s.text != "" {
			texts = append(texts, s.text)
		}
	}
	return texts, len(set) > 0 && len(texts) == len(set)
}

// shapeTable interns shapes, so that equal arguments are recognised and each named template is walked once for them.
type shapeTable map[string]*shape

// unknown is the shape of what is neither a value nor a constant. It keeps a choice between the two from looking known.
func (t shapeTable) unknown() shapes {
	return t.intern(shape{})
}

func (t shapeTable) intern(s shape) shapes {
	id := fmt.Sprintf("%p%q", s.value, s.text)
	for _, key := range slices.Sorted(maps.Keys(s.fields)) {
		id += fmt.Sprintf("%q%s", key, s.fields[key].id())
	}
	if t[id] == nil {
		t[id] = &s
	}
	return shapes{t[id]}
}

// field records the read of a key, and returns what it may hold.
func (t shapeTable) field(set shapes, key string) (result shapes) {
	for _, s := range set {
		switch {
		case s.value != nil:
			s.value.whole = s.value.whole || key == anyKey
			result = union(result, t.intern(shape{value: s.value.child(key)}))
		case key == anyKey:
			for _, name := range slices.Sorted(maps.Keys(s.fields)) {
				result = union(result, s.fields[name])
			}
		default:
			result = union(result, s.fields[key], s.fields[anyKey])
		}
	}
	if len(result) == 0 {
		return t.unknown()
	}
	return result
}

// useWhole records that all of set goes where it cannot be followed.
func useWhole(set shapes, seen map[*shape]bool) {
	for _, s := range set {
		if seen[s] {
			continue
		}
		if seen[s] = true; s.value != nil {
			s.value.whole = true
		}
		for _, field := range s.fields {
			useWhole(field, seen)
		}
	}
}
