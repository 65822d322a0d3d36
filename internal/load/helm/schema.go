package helm

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	helm "helm.sh/helm/v4/pkg/chart/v2"
)

const schemaURL = "file:///values.schema.json"

type compiledSchema struct {
	// schema is nil if nothing of it can be checked.
	schema *jsonschema.Schema
	// partial is set if the schema refers to something outside itself.
	partial bool
	err     error
}

// validate checks values as Helm does, except that it follows no reference out of the schema, which Helm would fetch.
// It returns the charts whose schemas have such references.
func (c *loaded) validate(chart *helm.Chart, given values) (partial []string, err error) {
	if chart.Schema != nil {
		compiled := c.schemas.get(string(chart.Schema), func() compiledSchema { return compileSchema(chart.Schema) })
		if err = compiled.err; compiled.schema != nil {
			err = compiled.schema.Validate(given)
		}
		if err != nil {
			reason := strings.TrimPrefix(err.Error(), "jsonschema validation failed with '"+schemaURL+"#'\n")
			return nil, fmt.Errorf("values don't meet the specifications of the schema of %s:\n%s", chart.Name(), reason)
		}
		if compiled.partial {
			partial = append(partial, chart.Name())
		}
	}
	for _, sub := range chart.Dependencies() {
		if own, ok := given[sub.Name()].(values); ok {
			more, err := c.validate(sub, own)
			if err != nil {
				return nil, err
			}
			partial = append(partial, more...)
		}
	}
	return partial, nil
}

func compileSchema(text []byte) compiledSchema {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return compiledSchema{err: err}
	}
	compiled := compiledSchema{partial: dropOutsideReferences(document)}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // It knows no scheme, so it loads nothing.
	if compiled.err = compiler.AddResource(schemaURL, document); compiled.err == nil {
		compiled.schema, compiled.err = compiler.Compile(schemaURL)
	}
	if _, outside := errors.AsType[*jsonschema.LoadURLError](compiled.err); outside {
		return compiledSchema{partial: true}
	}
	return compiled
}

// dropOutsideReferences loosens a schema so that it stands alone, and reports whether it had to.
func dropOutsideReferences(schema any) (dropped bool) {
	switch schema := schema.(type) {
	case []any:
		for _, item := range schema {
			dropped = dropOutsideReferences(item) || dropped
		}
	case map[string]any:
		for keyword, value := range schema {
			reference, isText := value.(string)
			switch {
			case keyword == "$ref" && isText && !strings.HasPrefix(reference, "#"):
				delete(schema, keyword)
				dropped = true
			case dropOutsideReferences(value):
				// Under these, a looser part makes a stricter whole.
				if keyword == "oneOf" || keyword == "not" || keyword == "if" {
					delete(schema, keyword)
				}
				dropped = true
			}
		}
	}
	return dropped
}
