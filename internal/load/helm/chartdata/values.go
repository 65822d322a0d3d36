package chartdata

import (
	"strings"
)

// Values is Helm's form of a values file.
type Values = map[string]any

// ValueAt returns nil if there is none.
func ValueAt(value any, keys []string) any {
	for _, key := range keys {
		table, _ := value.(Values)
		value = table[key]
	}
	return value
}

// Dotted spells a key as --set reads it.
func Dotted(keys []string) string {
	escaper := strings.NewReplacer(`\`, `\\`, ".", `\.`, ",", `\,`, "=", `\=`, "[", `\[`)
	escaped := make([]string, len(keys))
	for i, key := range keys {
		escaped[i] = escaper.Replace(key)
	}
	return strings.Join(escaped, ".")
}
