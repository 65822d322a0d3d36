package gitops

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"github.com/open-policy-agent/opa/v1/ast"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// applicationSet is an ApplicationSet whose Applications are being made.
type applicationSet struct {
	*Resolver
	cluster    *cluster
	object     *manifest.Object
	goTemplate bool
}

func (r *Resolver) planApplicationSet(c *cluster, next request) (plans []plan) {
	s := applicationSet{r, c, next.object, tree.Get(next.object.Value, "spec", "goTemplate") == ast.Boolean(true)}
	for i, generator := range tree.Items(s.object.Value, "spec", "generators") {
		applications, err := boundary.Render(Label(s.object), func(context.Context) ([]*manifest.Object, error) {
			return s.applications(generator)
		})
		if err != nil {
			plans = append(plans, plan{request: next, inputs: fmt.Sprint(i), build: func(d *Deployment) error {
				if unsupported, ok := errors.AsType[unsupportedError](err); ok {
					d.unseen(string(unsupported), "")
					return nil
				}
				return fmt.Errorf("%s: %w", s.object.Locate(tree.Path("spec", "generators").Index(i)), err)
			}})
		}
		for _, application := range applications {
			made := next
			made.object = application
			plans = append(plans, r.planApplication(c, made))
		}
	}
	return plans
}

// applications fills the template once for each set of parameters. They are located in the template.
func (s applicationSet) applications(generator ast.Value) (made []*manifest.Object, err error) {
	all, err := s.generate(generator)
	if err != nil {
		return nil, err
	}
	blank := tree.Get(s.object.Value, "spec", "template")
	tree.Fields(generator, func(_ string, options ast.Value) { blank = merged(blank, tree.Get(options, "template")) })
	blank = tree.With(tree.With(blank, ast.String("Application"), "kind"), ast.String(s.object.APIVersion), "apiVersion")
	for _, parameters := range all {
		filled, err := s.fill(blank, parameters)
		if err != nil {
			return nil, err
		}
		if filled, err = s.patched(filled, parameters); err != nil {
			return nil, err
		}
		application := tree.Derived(s.object, filled, func(path manifest.Path) manifest.Path {
			return append(tree.Path("spec", "template"), path...)
		})
		made = append(made, tree.InNamespace(application, s.object.Namespace))
	}
	return made, nil
}

func (s applicationSet) patched(application, parameters ast.Value) (ast.Value, error) {
	text, err := s.fill(ast.String(tree.Text(s.object.Value, "spec", "templatePatch")), parameters)
	if err != nil {
		return nil, err
	}
	patch, err := parseYAML(tree.Text(text))
	if err != nil {
		return nil, fmt.Errorf("templatePatch: %w", err)
	}
	if _, isMapping := patch.(ast.Object); !isMapping {
		return application, nil
	}
	return merged(application, patch), nil
}

// fill runs each string in value as a template.
func (s applicationSet) fill(value, parameters ast.Value) (filled ast.Value, err error) {
	filled = tree.Replace(value, func(part ast.Value) ast.Value {
		text := tree.Text(part)
		switch {
		case !strings.Contains(text, "{{") || err != nil:
			return nil
		case s.goTemplate:
			text, err = s.runTemplate(text, parameters)
		default:
			text = replaceTags(text, parameters)
		}
		return ast.String(text)
	})
	return filled, err
}

var tag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{.*?\}\}`) })

// replaceTags is the older way: {{a.b}} is the parameter of that name, and an unknown tag stays as it is.
func replaceTags(text string, parameters ast.Value) string {
	return tag().ReplaceAllStringFunc(text, func(whole string) string {
		name := strings.TrimSpace(whole[2 : len(whole)-2])
		for _, value := range []ast.Value{tree.Get(parameters, name), tree.Get(parameters, strings.Split(name, ".")...)} {
			switch value := value.(type) {
			case ast.String:
				return string(value)
			case ast.Number, ast.Boolean:
				return value.String()
			}
		}
		return whole
	})
}

// templateFunctions are Argo CD's: Sprig's, less those that read the machine or the network, and a few more.
var templateFunctions = sync.OnceValue(func() template.FuncMap {
	functions := sprig.TxtFuncMap()
	for _, name := range []string{"env", "expandenv", "getHostByName"} {
		delete(functions, name)
	}
	functions["normalize"] = normalize
	functions["slugify"] = func(arguments ...any) string { return normalize(fmt.Sprint(arguments[len(arguments)-1])) }
	functions["toYaml"] = func(value any) (string, error) {
		text, err := yaml.Marshal(value)
		return strings.TrimSuffix(string(text), "\n"), err
	}
	fromYAML := func(text string) (value any, err error) {
		err = yaml.Unmarshal([]byte(text), &value)
		return value, err
	}
	functions["fromYaml"], functions["fromYamlArray"] = fromYAML, fromYAML
	return functions
})

func (s applicationSet) runTemplate(text string, parameters ast.Value) (string, error) {
	parsed, err := template.New("").Funcs(templateFunctions()).Parse(text)
	if err != nil {
		return "", err
	}
	for _, option := range tree.Texts(s.object.Value, "spec", "goTemplateOptions") {
		if option == "missingkey=error" || option == "missingkey=zero" {
			parsed.Option(option)
		}
	}
	data, err := ast.JSON(parameters)
	if err != nil {
		return "", err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.String(), err
}
