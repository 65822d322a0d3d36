package cmdline

import (
	"go/types"
	"reflect"
	"regexp"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
)

// taggedField is a field of a struct that a library fills in from its tags.
type taggedField struct {
	*types.Var
	tag     reflect.StructTag
	address eval.Value
}

func (r *Reader) taggedFields(holder eval.Value) []taggedField {
	var fields []taggedField
	for _, alt := range r.m.Records(holder) {
		layout := alt.DynamicType().Underlying().(*types.Struct)
		for i := range layout.NumFields() {
			fields = append(fields, taggedField{layout.Field(i), reflect.StructTag(layout.Tag(i)), r.m.FieldAddress(eval.Value{alt}, layout.Field(i).Name())})
		}
	}
	return fields
}

// fill stores a definition's value in a field, with a default from one of its tags.
func (r *Reader) fill(field taggedField, d *definition, fallback string) {
	basic, ok := field.Type().Underlying().(*types.Basic)
	if !ok || len(d.flags)+len(d.env) == 0 {
		r.m.Forget(field.address)
		return
	}
	d.typ, d.fallback = field.Type(), r.m.Deref(field.address)
	if fallback != "" {
		if d.fallback = eval.Just(fallback); basic.Kind() == types.Bool {
			d.fallback = r.m.AsBool(d.fallback)
		}
	}
	r.m.Store(field.address, r.value(d))
}

// callEnvTags knows the libraries that fill a struct from the variables that its tags name.
func (r *Reader) callEnvTags(c *eval.Call) ([]eval.Value, bool) {
	prefix, known := c.ArgNamed("prefix").Text()
	plain := c.Name == "Process" || c.Name == "MustProcess" || c.Name == "Parse"
	target := c.ArgNamed("spec", "v", "i")
	if !plain || target == nil || c.ArgNamed("prefix") != nil && !known || len(r.m.Elements(c.ArgNamed("opts", "mus"))) > 0 {
		return nil, false
	}
	for _, field := range r.taggedFields(target) {
		d := &definition{}
		name, options, _ := strings.Cut(field.tag.Get("env")+strings.ToUpper(field.tag.Get("envconfig")), ",")
		if name != "" && prefix != "" {
			d.env = []string{strings.ToUpper(prefix) + "_" + name}
		}
		if name != "" {
			d.env = append(d.env, name)
		}
		_, inline, _ := strings.Cut(options, "default=")
		r.fill(field, d, field.tag.Get("default")+field.tag.Get("envDefault")+inline)
	}
	return nil, true
}

func (r *Reader) callEnvHelper(c *eval.Call) ([]eval.Value, bool) {
	return []eval.Value{r.read(&definition{env: c.Arg(0).Texts(), typ: c.Result(), fallback: c.Arg(1)})}, true
}

// callKong knows kong, whose flags and subcommands are the fields of a struct.
func (r *Reader) callKong(c *eval.Call) ([]eval.Value, bool) {
	switch {
	case c.Type == "" && (c.Name == "Parse" || c.Name == "New" || c.Name == "Must"):
		r.kongGrammar = c.Arg(0)
		r.m.Forget(c.Arg(0))
	case c.Type == "Context" && c.Name == "Run":
		r.runCommand(r.kongCommand(r.kongGrammar, ""))
	}
	return nil, true
}

func (r *Reader) kongCommand(value eval.Value, name string) command {
	return command{
		names:   strings.Fields(name),
		prepare: func() {},
		run:     func() { r.m.RunAsMain(r.m.OwnMethod(value, "Run")) },
		children: func() (children []command) {
			for _, field := range r.taggedFields(value) {
				if _, ok := field.tag.Lookup("cmd"); ok {
					name := field.tag.Get("name")
					if name == "" {
						name = strings.ToLower(regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(field.Name(), "$1-$2"))
					}
					children = append(children, r.kongCommand(field.address, name))
				}
			}
			return children
		},
	}
}
