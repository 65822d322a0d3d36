// Package profile reads and writes profile files, which say what a component asks of the API.
// schema.json defines the format, and the policy's interpreter gives it its meaning.
package profile

// File is a profile file.
type File struct {
	Version  int `json:"version"  yaml:"version"`
	Profiles Set `json:"profiles" yaml:"profiles"`
}

// Set has profiles by name.
type Set map[string]Profile

// Profile says how a component is recognised, how it is configured, and what it asks.
type Profile struct {
	Title  string `json:"title"            yaml:"title"`
	Source string `json:"source,omitempty" yaml:"source,omitempty"`
	// Method is how the profile was made: analysed, recorded or read.
	Method string `json:"method,omitempty" yaml:"method,omitempty"`
	// Releases are those that were looked at. Outside their range, no need is more than likely.
	Releases []string `json:"releases,omitempty" yaml:"releases,omitempty,flow"`

	Images []string `json:"images,omitempty"     yaml:"images,omitempty,flow"`
	// GenericImages are names that other software has too. One counts only beside one of the Signs.
	GenericImages []string `json:"generic_images,omitempty" yaml:"generic_images,omitempty,flow"`
	Signs         *Signs   `json:"signs,omitempty" yaml:"signs,omitempty,flow"`
	// Accounts, as NAME or NAMESPACE/NAME, recognise the first container of the workloads that run as them.
	Accounts   []string `json:"accounts,omitempty" yaml:"accounts,omitempty,flow"`
	Programs   []string `json:"programs,omitempty"   yaml:"programs,omitempty,flow"`
	Flags      []string `json:"flags,omitempty"      yaml:"flags,omitempty,flow"`
	Granted    *Grant   `json:"granted,omitempty"    yaml:"granted,omitempty,flow"`
	Recognised string   `json:"recognised,omitempty" yaml:"recognised,omitempty"`
	Daemon     []string `json:"daemon,omitempty"     yaml:"daemon,omitempty,flow"`
	Conditions `yaml:",inline"`

	Config string `json:"config,omitempty" yaml:"config,omitempty"`
	// ConfigText is a regular expression that recognises another build of the component by its Config.
	ConfigText string `json:"config_text,omitempty" yaml:"config_text,omitempty"`
	// Includes is a regular expression whose first group is a file that the configuration includes.
	Includes   string             `json:"includes,omitempty"   yaml:"includes,omitempty"`
	HiddenBy   []string           `json:"hidden_by,omitempty"  yaml:"hidden_by,omitempty,flow"`
	Aggregated bool               `json:"aggregated,omitempty" yaml:"aggregated,omitempty"`
	Settings   map[string]Setting `json:"settings,omitempty"   yaml:"settings,omitempty"`

	// NoRequests says that nothing in the image calls the API as the pod's account.
	NoRequests bool `json:"no_requests,omitempty" yaml:"no_requests,omitempty"`
	// An empty Election says that the component takes no lock, whatever its flags.
	Election []Entry `json:"election,omitzero" yaml:"election,omitempty"`
	Watches  []Entry `json:"watches,omitempty"  yaml:"watches,omitempty"`
	Needs    []Entry `json:"needs,omitempty"    yaml:"needs,omitempty"`
}

// Signs confirm a generic image: a flag, a variable, or an API group that the account's roles name.
type Signs struct {
	Flags  []string `json:"flags,omitempty"  yaml:"flags,omitempty,flow"`
	Env    []string `json:"env,omitempty"    yaml:"env,omitempty,flow"`
	Groups []string `json:"groups,omitempty" yaml:"groups,omitempty,flow"`
}

// Grant recognises a component by a rule that its role names.
type Grant struct {
	Verb     string `json:"verb"     yaml:"verb"`
	Resource string `json:"resource" yaml:"resource"`
}

// Conditions limit a profile or an entry to some versions and settings.
type Conditions struct {
	Since  string `json:"since,omitempty"  yaml:"since,omitempty"`
	Before string `json:"before,omitempty" yaml:"before,omitempty"`
	// Every setting of When must match, and none of Unless.
	When   map[string]Match `json:"when,omitempty"   yaml:"when,omitempty,flow"`
	Unless map[string]Match `json:"unless,omitempty" yaml:"unless,omitempty,flow"`
}

// Setting is something that a component reads from its command line, its environment or its configuration.
type Setting struct {
	Flags   []string `json:"flags,omitempty"   yaml:"flags,omitempty,flow"`
	Pattern string   `json:"pattern,omitempty" yaml:"pattern,omitempty"`
	Env     []string `json:"env,omitempty"     yaml:"env,omitempty,flow"`
	Switch  bool     `json:"switch,omitempty"  yaml:"switch,omitempty"`
	Repeats bool     `json:"repeats,omitempty" yaml:"repeats,omitempty"`
	// Item picks one value out of a list of KEY=VALUE, as a feature gate is.
	Item     string   `json:"item,omitempty"     yaml:"item,omitempty"`
	Key      []string `json:"key,omitempty"      yaml:"key,omitempty,flow"`
	Text     string   `json:"text,omitempty"     yaml:"text,omitempty"`
	Matching string   `json:"matching,omitempty" yaml:"matching,omitempty"`
	Mount    string   `json:"mount,omitempty"    yaml:"mount,omitempty"`
	Fallback Values   `json:"fallback,omitempty" yaml:"fallback,omitempty,flow"`
	// Outside Since and Before the component does not read it. When and Unless only decide whether Narrow is offered.
	Conditions `yaml:",inline"`

	// These are for a setting that gives a scope.
	Narrow        string           `json:"narrow,omitempty"         yaml:"narrow,omitempty"`
	All           string           `json:"all,omitempty"            yaml:"all,omitempty"`
	ClusterUnless map[string]Match `json:"cluster_unless,omitempty" yaml:"cluster_unless,omitempty,flow"`
	Kopf          bool             `json:"kopf,omitempty"           yaml:"kopf,omitempty"`
}

// Entry is some requests that a component makes for one reason.
type Entry struct {
	Verbs []string `json:"verbs,omitempty" yaml:"verbs,omitempty,flow"`
	// Resources are spelt as in kubectl, "deployments.apps/scale", or are URL paths.
	Resources []string `json:"resources,omitempty" yaml:"resources,omitempty,flow"`
	Also      []string `json:"also,omitempty"      yaml:"also,omitempty,flow"`
	// Scope is a namespace, $own, $cluster, $anywhere, $granted or $SETTING. Name is an object's name, $any or $SETTING.
	Scope string `json:"scope,omitempty" yaml:"scope,omitempty"`
	Name  string `json:"name,omitempty"  yaml:"name,omitempty"`
	// Object, in place of both, is a $SETTING whose values are NAMESPACE/NAME.
	Object string `json:"object,omitempty" yaml:"object,omitempty"`
	// Level is required, likely or optional.
	Level        string `json:"level,omitempty" yaml:"level,omitempty"`
	Only         string `json:"only,omitempty"  yaml:"only,omitempty"`
	Conditions   `yaml:",inline"`
	LongStanding bool `json:"long_standing,omitempty" yaml:"long_standing,omitempty"`
	// Condition says in words when the request is made, where the manifests cannot decide that.
	Condition string `json:"condition,omitempty" yaml:"condition,omitempty"`
	// Probe says that the request follows a discovery probe for its API.
	Probe bool `json:"probe,omitempty" yaml:"probe,omitempty"`
	// Escalation, roles or clusterroles, says that the entry is a rule of a role of that kind that the program creates.
	Escalation string `json:"escalation,omitempty" yaml:"escalation,omitempty"`
	Why        string `json:"why,omitempty"       yaml:"why,omitempty"`
	// From is the place that shows the request, as FILE:LINE. ReachedFrom has the calls from main to there.
	From        string   `json:"from,omitempty"         yaml:"from,omitempty"`
	ReachedFrom []string `json:"reached_from,omitempty" yaml:"reached_from,omitempty,flow"`
}
