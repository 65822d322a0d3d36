package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

const (
	beforeProfiles = "{\"profiles\": {\n"
	beforeIndex    = "\n}, \"index\": {\n"
	afterIndex     = "\n}}\n"
	betweenRows    = ",\n"
)

// Encode writes the library as JSON, with a line for each profile and each key.
func (l Library) Encode() ([]byte, error) {
	profiles, err := lines(l.Profiles)
	if err != nil {
		return nil, err
	}
	index, err := lines(l.Index)
	return slices.Concat([]byte(beforeProfiles), profiles, []byte(beforeIndex), index, []byte(afterIndex)), err
}

func lines[T any](table map[string]T) ([]byte, error) {
	var rows [][]byte
	for _, key := range slices.Sorted(maps.Keys(table)) {
		row, err := json.Marshal(map[string]T{key: table[key]})
		if err != nil {
			return nil, err
		}
		rows = append(rows, row[len("{"):len(row)-len("}")])
	}
	return bytes.Join(rows, []byte(betweenRows)), nil
}

var errLayout = errors.New("it is not laid out as `make generate` writes it")

// DecodeLibrary reads what Encode wrote. Every run does this, so it only finds the lines, and leaves the JSON of a
// profile unread.
func DecodeLibrary(encoded []byte) (Library, error) {
	encoded, starts := bytes.CutPrefix(encoded, []byte(beforeProfiles))
	encoded, ends := bytes.CutSuffix(encoded, []byte(afterIndex))
	profiles, index, hasBoth := bytes.Cut(encoded, []byte(beforeIndex))
	if !starts || !ends || !hasBoth {
		return Library{}, errLayout
	}
	var (
		library           Library
		ofProfiles, ofKey error
	)
	library.Profiles, ofProfiles = readLines(profiles, func(value []byte) (json.RawMessage, error) { return value, nil })
	library.Index, ofKey = readLines(index, readNames)
	return library, errors.Join(ofProfiles, ofKey)
}

func readLines[T any](text []byte, readValue func([]byte) (T, error)) (map[string]T, error) {
	table := make(map[string]T, bytes.Count(text, []byte("\n")))
	for row := range bytes.Lines(text) {
		key, value, err := cutKey(bytes.TrimSuffix(row, []byte(betweenRows)))
		if err == nil {
			table[key], err = readValue(value)
		}
		if err != nil {
			return nil, err
		}
	}
	return table, nil
}

func cutKey(row []byte) (key string, value []byte, err error) {
	quoted, value, found := bytes.Cut(row, []byte(`":`))
	if plain, opens := bytes.CutPrefix(quoted, []byte(`"`)); found && opens && !hasEscape(plain) {
		return string(plain), value, nil
	}
	var pair map[string]json.RawMessage
	err = json.Unmarshal(slices.Concat([]byte("{"), row, []byte("}")), &pair)
	for key, value := range pair {
		return key, value, err
	}
	return "", nil, errLayout
}

func readNames(list []byte) (names []string, err error) {
	inner, opens := bytes.CutPrefix(list, []byte(`["`))
	if inner, closes := bytes.CutSuffix(inner, []byte(`"]`)); opens && closes && !hasEscape(inner) {
		return strings.Split(string(inner), `","`), nil
	}
	err = json.Unmarshal(list, &names)
	return names, err
}

func hasEscape(text []byte) bool { return bytes.IndexByte(text, '\\') >= 0 }
