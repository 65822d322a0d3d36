package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	yaml11 "go.yaml.in/yaml/v2"
	"go.yaml.in/yaml/v3"
)

// resolve reads a scalar by the YAML 1.1 rules that kubectl follows, where the node's parser follows 1.2.
// The result is nil, or a bool, int64, uint64, float64 or string.
func resolve(node *yaml.Node) (any, error) {
	if node.Style&yaml.TaggedStyle != 0 {
		return resolveTagged(node)
	}
	if node.Style == 0 {
		if value, ok := resolvePlain(node.Value); ok {
			return value, nil
		}
	}
	return node.Value, nil
}

// resolvePlain returns the value of an unquoted scalar that is not a string.
func resolvePlain(text string) (any, bool) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return nil, true
	case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON":
		return true, true
	case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF":
		return false, true
	case ".nan", ".NaN", ".NAN":
		return math.NaN(), true
	case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF":
		return math.Inf(1), true
	case "-.inf", "-.Inf", "-.INF":
		return math.Inf(-1), true
	}
	switch first := text[0]; {
	case first == '.':
		number, err := strconv.ParseFloat(text, 64)
		return number, err == nil
	case first == '+', first == '-', '0' <= first && first <= '9':
		return resolveNumber(strings.ReplaceAll(text, "_", ""))
	}
	return nil, false
}

func resolveNumber(text string) (any, bool) {
	if strings.Trim(text, "0123456789abcdefABCDEFoOxX+-.") != "" {
		return nil, false
	}
	if number, err := strconv.ParseInt(text, 0, 64); err == nil {
		return number, true
	}
	if number, err := strconv.ParseUint(text, 0, 64); err == nil {
		return number, true
	}
	if digits, ok := strings.CutPrefix(text, "0b"); ok {
		number, err := strconv.ParseInt(digits, 2, 64)
		return number, err == nil
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil
}

// resolveTagged leaves the rare explicit tag to kubectl's own library.
func resolveTagged(node *yaml.Node) (any, error) {
	switch node.Tag {
	case "!!int", "!!float", "!!bool", "!!null", "!!binary":
	default:
		return node.Value, nil
	}
	var value any
	if err := yaml11.Unmarshal([]byte(node.Tag+" "+strconv.Quote(node.Value)), &value); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
	}
	switch typed := value.(type) {
	case int:
		return int64(typed), nil
	case string:
		// On the way to JSON, each byte that is not UTF-8 becomes U+FFFD.
		return string([]rune(typed)), nil
	}
	return value, nil
}

// isString is the quick answer for most scalars.
func isString(node *yaml.Node) bool {
	if node.Style != 0 {
		return node.Style&yaml.TaggedStyle == 0
	}
	_, other := resolvePlain(node.Value)
	return !other
}

func scalarValue(node *yaml.Node) (ast.Value, error) {
	value, err := resolve(node)
	switch typed := value.(type) {
	case nil:
		return ast.Null{}, err
	case bool:
		return ast.Boolean(typed), nil
	case string:
		return ast.String(typed), nil
	}
	number, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("%s is a number that JSON cannot hold: put it in quotes", node.Value)
	}
	return ast.Number(number), nil
}

// keyText spells a key as it is once the YAML has become JSON.
func keyText(node *yaml.Node) (string, error) {
	if node.Kind != yaml.ScalarNode {
		return "", errors.New("a key must be a string, not a mapping or a sequence")
	}
	if isString(node) {
		return node.Value, nil
	}
	value, err := resolve(node)
	if err != nil {
		return "", err
	}
	switch typed := value.(type) {
	case string, bool, int64:
		return fmt.Sprint(typed), nil
	case float64:
		return strings.NewReplacer("+Inf", ".inf", "-Inf", "-.inf", "NaN", ".nan").Replace(strconv.FormatFloat(typed, 'g', -1, 32)), nil
	}
	return "", fmt.Errorf("%q cannot be a key: put it in quotes", node.Value)
}
