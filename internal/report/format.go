// Package report prints results: for people, and in the formats that CI systems read.
package report

import (
	"encoding/json"
	"io"
)

// JSON writes a value indented, with its text as it is.
func JSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
