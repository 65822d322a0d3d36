package manifest

import (
	"encoding/binary"

	"github.com/open-policy-agent/opa/v1/ast"
)

// shared is a value that is made once for its file, however often it is written. Most of a large cluster is the same
// labels, rules and containers again.
type shared struct {
	term *ast.Term
	// id is a string's index in the text table, and negative for any other value.
	id int32
}

// sharedValues is dropped when the file has been read.
type sharedValues struct {
	texts textIndex
	// strings is by id, and has gaps where a text is only an excerpt.
	strings []*ast.Term
	// others is by a tag and the ids of a collection's parts, or by a tag and a scalar's text.
	others map[string]shared
	key    []byte
}

func newSharedValues() sharedValues {
	return sharedValues{texts: newTextIndex(), others: map[string]shared{}}
}

func (v *sharedValues) text(text string) shared {
	id := v.texts.add(text)
	for len(v.strings) <= int(id) {
		v.strings = append(v.strings, nil)
	}
	if v.strings[id] == nil {
		v.strings[id] = ast.StringTerm(v.texts.table.all[id])
	}
	return shared{v.strings[id], id}
}

func (v *sharedValues) scalar(value ast.Value) shared {
	v.key = append(append(v.key[:0], '='), value.String()...)
	return v.once(func() ast.Value { return value })
}

func (v *sharedValues) array(items []shared) shared {
	v.setKey('[', items)
	return v.once(func() ast.Value {
		terms := make([]*ast.Term, len(items))
		for i, item := range items {
			terms[i] = item.term
		}
		return ast.NewArray(terms...)
	})
}

// object takes keys and values in turn.
func (v *sharedValues) object(parts []shared) shared {
	v.setKey('{', parts)
	return v.once(func() ast.Value { return newObject(parts) })
}

func newObject(parts []shared) ast.Object {
	pairs := make([][2]*ast.Term, len(parts)/2)
	for i := range pairs {
		pairs[i] = ast.Item(parts[2*i].term, parts[2*i+1].term)
	}
	return ast.NewObject(pairs...)
}

func (v *sharedValues) setKey(tag byte, parts []shared) {
	v.key = append(v.key[:0], tag)
	for _, part := range parts {
		v.key = binary.AppendVarint(v.key, int64(part.id))
	}
}

// once returns the value of the current key, and builds it if it is new.
func (v *sharedValues) once(build func() ast.Value) shared {
	value, known := v.others[string(v.key)]
	if !known {
		value = shared{ast.NewTerm(build()), int32(-1 - len(v.others))}
		v.others[string(v.key)] = value
	}
	return value
}
