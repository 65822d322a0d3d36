package extension

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
	strictjson "sigs.k8s.io/json"
)

// profile is the format that docs/extending.md describes.
type profile struct {
	conditions
	Title      string   `json:"title"`
	Source     string   `json:"source"`
	Recognised string   `json:"recognised"`
	Images     []string `json:"images"`
	Programs   []string `json:"programs"`
	Flags      []string `json:"flags"`
	Daemon     []string `json:"daemon"`
	HiddenBy   []string `json:"hidden_by"`
	Config     string   `json:"config"`
	Aggregated bool     `json:"aggregated"`
	Granted    *struct {
		Verb     string `json:"verb"`
		Resource string `json:"resource"`
	} `json:"granted"`
	Settings map[string]setting `json:"settings"`
	Needs    []entry            `json:"needs"`
	Watches  []entry            `json:"watches"`
	Election []entry            `json:"election"`
}

type conditions struct {
	Since  string                     `json:"since"`
	Before string                     `json:"before"`
	When   map[string]json.RawMessage `json:"when"`
	Unless map[string]json.RawMessage `json:"unless"`
}

type setting struct {
	conditions
	Flags         []string                   `json:"flags"`
	Pattern       string                     `json:"pattern"`
	Env           []string                   `json:"env"`
	Switch        bool                       `json:"switch"`
	Repeats       bool                       `json:"repeats"`
	Fallback      json.RawMessage            `json:"fallback"`
	Narrow        string                     `json:"narrow"`
	Key           []string                   `json:"key"`
	Text          string                     `json:"text"`
	All           string                     `json:"all"`
	ClusterUnless map[string]json.RawMessage `json:"cluster_unless"`
	Mount         string                     `json:"mount"`
	Kopf          bool                       `json:"kopf"`
}

type entry struct {
	conditions
	Verbs        []string `json:"verbs"`
	Resources    []string `json:"resources"`
	Also         []string `json:"also"`
	Scope        string   `json:"scope"`
	Name         string   `json:"name"`
	Only         string   `json:"only"`
	Level        string   `json:"level"`
	Why          string   `json:"why"`
	LongStanding bool     `json:"long_standing"`
}

func vetProfile(ctx context.Context, compiler *ast.Compiler, p *regoPackage) error {
	problems, err := profileProblems(ctx, compiler, p.path.Append(ast.StringTerm("profile")))
	if err != nil {
		problems = []string{err.Error()}
	}
	located := make([]error, len(problems))
	for i, problem := range problems {
		located[i] = fmt.Errorf("%s: profile: %s", p.files[0], problem)
	}
	return errors.Join(located...)
}

func profileProblems(ctx context.Context, compiler *ast.Compiler, ref ast.Ref) ([]string, error) {
	encoded, err := evaluate(ctx, compiler, ref)
	if err != nil {
		return nil, err
	}
	var p profile
	unknown, err := strictjson.UnmarshalStrict(encoded, &p)
	if err != nil {
		return nil, err
	}
	var problems []string
	for _, key := range unknown {
		problems = append(problems, key.Error())
	}
	if problems != nil {
		return problems, nil
	}
	return p.problems(), nil
}

// evaluate gives a rule's value without any input, as JSON.
func evaluate(ctx context.Context, compiler *ast.Compiler, ref ast.Ref) ([]byte, error) {
	store := inmem.New()
	txn := storage.NewTransactionOrDie(ctx, store)
	defer store.Abort(ctx, txn)
	const variable = ast.Var("value")
	results, err := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(ast.NewTerm(variable), ast.NewTerm(ref)))).
		WithCompiler(compiler).WithStore(store).WithTransaction(txn).Run(ctx)
	if err != nil {
		return nil, err
	}
	if len(results) != 1 {
		return nil, errors.New("it is undefined")
	}
	value, err := ast.JSON(results[0][variable].Value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// complaints gathers what is wrong, each with the part of the profile that it is about.
type complaints []string

func (c *complaints) unless(holds bool, where, format string, args ...any) {
	if !holds {
		*c = append(*c, where+fmt.Sprintf(format, args...))
	}
}

func (p profile) problems() []string {
	var c complaints
	c.unless(p.Title != "", "", "it has no title")
	c.unless(len(p.Images)+len(p.Programs)+len(p.Flags) > 0 || p.Granted != nil || p.Recognised != "", "",
		"it has no images, programs, flags or granted, so it matches nothing")
	c.unless(p.Granted == nil || p.Granted.Verb != "" && p.Granted.Resource != "", "", "granted needs a verb and a resource")
	for _, image := range p.Images {
		c.unless(!strings.ContainsAny(image, ":@*") && strings.Count(image, "/") < 2, "",
			"image %q must be the last one or two elements of a path, with no tag", image)
	}
	checkFlags(&c, "", p.Flags)
	p.checkConditions(&c, "", p.conditions)
	p.checkSettingNames(&c, "", append([]string{p.Config}, p.HiddenBy...)...)
	for _, key := range slices.Sorted(maps.Keys(p.Settings)) {
		p.checkSetting(&c, "settings."+key+": ", p.Settings[key])
	}
	for i, need := range p.Needs {
		where := fmt.Sprintf("needs[%d]: ", i)
		c.unless(len(need.Verbs) > 0 && len(need.Resources) > 0 && need.Why != "", where, "it needs verbs, resources and why")
		p.checkEntry(&c, where, need)
	}
	for i, watch := range p.Watches {
		where := fmt.Sprintf("watches[%d]: ", i)
		c.unless(len(watch.Resources) > 0, where, "it needs resources")
		p.checkEntry(&c, where, watch)
	}
	for i, lock := range p.Election {
		p.checkEntry(&c, fmt.Sprintf("election[%d]: ", i), lock)
	}
	return c
}

func checkFlags(c *complaints, where string, flags []string) {
	for _, flag := range flags {
		c.unless(!strings.HasPrefix(flag, "-"), where, "write the flag %q without its dashes", flag)
	}
}

func (p profile) checkSetting(c *complaints, where string, s setting) {
	p.checkConditions(c, where, s.conditions)
	p.checkSettingNames(c, where, slices.Sorted(maps.Keys(s.ClusterUnless))...)
	checkFlags(c, where, s.Flags)
	for _, pattern := range []string{s.Pattern, s.Text, s.Mount} {
		_, err := regexp.Compile(pattern)
		c.unless(err == nil, where, "%v", err)
	}
	c.unless(s.Key == nil && s.Text == "" || p.Config != "", where, "key and text need the profile's config")
	c.unless(s.ClusterUnless == nil || s.Narrow != "", where, "cluster_unless needs narrow")
}

func (p profile) checkEntry(c *complaints, where string, e entry) {
	p.checkConditions(c, where, e.conditions)
	p.checkSettingNames(c, where, e.Only)
	c.unless(slices.Contains([]string{"", "required", "likely", "optional"}, e.Level), where,
		"level %q is not required, likely or optional", e.Level)
	c.unless(p.resolves(e.Scope, "$own", "$cluster") || e.Scope == "$granted" && p.Granted != nil, where,
		"scope %q names no setting", e.Scope)
	c.unless(p.resolves(e.Name, "$own", "$any"), where, "name %q names no setting", e.Name)
}

func (p profile) resolves(value string, special ...string) bool {
	key, isReference := strings.CutPrefix(value, "$")
	_, isSetting := p.Settings[key]
	return !isReference || isSetting || slices.Contains(special, value)
}

func (p profile) checkConditions(c *complaints, where string, cond conditions) {
	versionOrNone := regexp.MustCompile(`^(v?\d{1,4}\.\d+.*)?$`)
	for _, version := range []string{cond.Since, cond.Before} {
		c.unless(versionOrNone.MatchString(version), where, "%q is not a version such as 1.2.0", version)
	}
	p.checkSettingNames(c, where, slices.Concat(slices.Sorted(maps.Keys(cond.When)), slices.Sorted(maps.Keys(cond.Unless)))...)
}

// checkSettingNames passes the empty name of an absent field, and the two settings that every profile has.
func (p profile) checkSettingNames(c *complaints, where string, names ...string) {
	for _, name := range names {
		c.unless(p.resolves("$"+name, "$", "$word", "$image"), where, "%q names no setting", name)
	}
}
