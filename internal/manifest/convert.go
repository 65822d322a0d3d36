package manifest

import (
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Convert reads a value into a Go type, as encoding/json would read its JSON. A set reads as a list.
func Convert[T any](value ast.Value) (converted T, err error) {
	plain, err := ast.JSON(value)
	if err != nil {
		return converted, err
	}
	encoded, err := json.Marshal(plain)
	if err != nil {
		return converted, err
	}
	err = json.Unmarshal(encoded, &converted)
	return converted, err
}
