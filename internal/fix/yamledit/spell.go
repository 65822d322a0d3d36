package yamledit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// spell writes a string on one line, in the quotes of its neighbour where they can hold it.
func spell(value string, neighbour manifest.Node) string {
	switch style := neighbour.Style(); {
	case neighbour.InJSON(), style&yaml.DoubleQuotedStyle != 0:
	case style&yaml.SingleQuotedStyle != 0:
		if !strings.ContainsFunc(value, needsEscape) {
			return "'" + strings.ReplaceAll(value, "'", "''") + "'"
		}
	case canBePlain(value):
		return value
	}
	return doubleQuoted(value)
}

// canBePlain holds for names, paths and flags that every YAML version reads as strings, in block and flow alike.
func canBePlain(value string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	word := strings.TrimPrefix(value, "--")
	return word != "" && strings.IndexByte(letters+"/", word[0]) >= 0 &&
		strings.Trim(word, letters+"0123456789-_./:=@") == "" && !strings.HasSuffix(word, ":") &&
		!slices.Contains([]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, strings.ToLower(value))
}

// doubleQuoted uses only the escapes that YAML and JSON have in common.
func doubleQuoted(value string) string {
	var out strings.Builder
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case needsEscape(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

// needsEscape leaves out what lies above U+FFFF: both languages allow it raw, and they escape it differently.
func needsEscape(r rune) bool {
	return r <= 0xffff && !unicode.IsPrint(r)
}
