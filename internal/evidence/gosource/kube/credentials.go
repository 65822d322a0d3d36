package kube

import (
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// credentials says as whom a client acts.
type credentials int

const (
	own credentials = iota
	other
	// fake clients send nothing.
	fake
)

// callCredentials knows where a rest.Config comes from, and gives its credentials to the clients that are made from it.
func (a *API) callCredentials(c *eval.Call) []eval.Value {
	switch {
	case strings.HasSuffix(c.Package, "/fake") && c.Type == "":
		return a.m.Returning(c, handle{credentials: fake})
	case in(c, clientGo+"tools/clientcmd", "RESTConfigFromKubeConfig", "NewClientConfigFromBytes", "Load", "NewDefaultClientConfig",
		"NewNonInteractiveClientConfig", "BuildConfigFromKubeconfigGetter"), in(c, clientGo+"rest", "AnonymousClientConfig"):
		return a.m.Returning(c, handle{credentials: other})
	case in(c, clientGo+"tools/clientcmd", "BuildConfigFromFlags"):
		return a.fromKubeconfig(c, c.Arg(1))
	case in(c, clientGo+"tools/clientcmd", "NewNonInteractiveDeferredLoadingClientConfig"):
		return a.fromKubeconfig(c, a.m.Field(c.Arg(0), "ExplicitPath"))
	case c.Package == clientGo+"tools/clientcmd" && c.Name == "Namespace":
		return []eval.Value{eval.Just(ownNamespace)}
	case in(c, clientGo+"rest", "CopyConfig", "AddUserAgent"):
		return []eval.Value{a.m.Clone(c.Arg(0))}
	case strings.HasPrefix(c.Package, runtimePkg), c.Type != "", !strings.HasPrefix(c.Name, "New") && !strings.Contains(c.Name, "RESTClientFor"):
		return nil
	}
	if config := a.configIn(c); config != nil && (a.isGenerated(c) || strings.HasPrefix(c.Package, clientGo)) && !strings.Contains(c.Package, "/tools/") {
		return a.fromConfig(c, config, func(who handle) handle {
			if group, ok := a.m.Field(config, "GroupVersion", "Group").Text(); ok && c.Package == clientGo+"rest" {
				who.group = a.kinds.interned(group)
			}
			return who
		})
	}
	return nil
}

func (a *API) isGenerated(c *eval.Call) bool {
	pkg := a.m.Program.PackageOf(c.Func)
	return pkg != nil && pkg.Generated
}

func (a *API) configIn(c *eval.Call) eval.Value {
	for i := range c.Args {
		if path, name := eval.NameOf(c.ParameterType(i)); path == clientGo+"rest" && name == "Config" {
			return c.Args[i]
		}
	}
	return nil
}

func (a *API) fromKubeconfig(c *eval.Call, path eval.Value) []eval.Value {
	foreign := eval.Exactly(a.namesOtherKubeconfig(path))
	return []eval.Value{eval.Choose(foreign, a.m.Unknown(c.Result(), handle{credentials: other}), a.m.Unknown(c.Result(), nil))}
}

// namesOtherKubeconfig gives the settings under which a path is that of a kubeconfig that the manifest provides.
// The usual --kubeconfig and KUBECONFIG are left to the policy, which checks no container that has them.
func (a *API) namesOtherKubeconfig(path eval.Value) *logic.Cond {
	foreign := logic.False
	for _, alt := range path {
		if text, _ := alt.Atom.(string); strings.HasPrefix(text, "/") {
			foreign = foreign.Or(alt.When.Without(path.Overlap()))
		}
		if setting, ok := alt.Atom.(eval.Setting); ok && len(setting.Default) == 0 &&
			!slices.Contains(setting.Flags, "kubeconfig") && !slices.Contains(setting.Env, "KUBECONFIG") {
			foreign = foreign.Or(alt.When.And(a.m.IsSet(setting.Input)))
		}
	}
	return foreign
}

// fromConfig gives the results of a call that makes a client. Where it may have the pod's credentials or others, it is
// taken to have the pod's, though not for certain.
func (a *API) fromConfig(c *eval.Call, config eval.Value, derive func(handle) handle) []eval.Value {
	results := make([]eval.Value, len(c.Results))
	config = a.m.Possible(config.Except(eval.Nil{}))
	if len(config) == 0 {
		config = a.m.Unknown(nil, nil)
	}
	whose := config.Map(a.credentialsOf)
	for _, alt := range whose {
		var origin any
		a.m.If(eval.Exactly(alt.When), "", func() {
			if who := derive(handle{credentials: alt.Atom.(credentials)}); who != (handle{}) {
				origin = who
			}
		})
		for i, result := range a.m.Returning(c, origin) {
			results[i] = eval.Join(results[i], result.Under(alt.When))
		}
	}
	return results
}

// credentialsOf says whose credentials a rest.Config has, under which settings.
func (a *API) credentialsOf(config eval.Alt) eval.Value {
	if who := handleOf(config.Origin()); who.credentials != own {
		return eval.Just(who.credentials)
	}
	foreign := logic.False
	for _, alt := range a.m.Records(eval.Value{config}) {
		record, one := alt.Atom.(*eval.Record), eval.Value{alt}
		// One that the program fills in itself is for another server.
		if !record.Open && a.isUnset(one, "BearerTokenFile") && !a.isUnset(one, "Host") {
			return eval.Just(other)
		}
		if record.Assigned("BearerToken") {
			foreign = foreign.Or(a.isReplaced(a.m.Field(one, "BearerToken")))
		}
		for _, user := range a.m.Records(a.m.Field(one, "Impersonate")) {
			if names := user.Atom.(*eval.Record); names.Assigned("UserName") || !names.Open {
				foreign = foreign.Or(a.isReplaced(a.m.Field(eval.Value{user}, "UserName")).And(user.When))
			}
		}
	}
	return eval.Choose(eval.Exactly(foreign), eval.Just(other), eval.Just(own))
}

func (a *API) isUnset(config eval.Value, field string) bool {
	return len(a.m.Field(config, field).Except("")) == 0
}

// isReplaced gives the settings under which a user or a token is sure to have been set to something. One that is set
// only sometimes is an option of the program, which a pod rarely uses.
func (a *API) isReplaced(text eval.Value) *logic.Cond {
	return a.m.IsEmpty(text).No.Without(text.Overlap())
}

// callDiscovery marks the answers that tell whether the server has an API.
func (a *API) callDiscovery(c *eval.Call) []eval.Value {
	asksServer := strings.HasPrefix(c.Package, clientGo+"discovery") &&
		(strings.Contains(c.Name, "Server") && c.Name != "ServerVersion" || c.Name == "IsResourceEnabled" || c.Name == "GroupsAndMaybeResources")
	asksMapper := in(c, machinery+"api/meta", "RESTMapping", "RESTMappings", "KindFor", "KindsFor", "ResourceFor", "ResourcesFor", "IsNoMatchError")
	if !asksServer && !asksMapper {
		return nil
	}
	results := a.m.Returning(c, nil)
	if c.Name == "RESTMapping" {
		resource := a.m.FieldAddress(results[0], "Resource")
		for _, address := range resource {
			a.m.Store(resource, a.namesOf(a.resourcesOfNames(c.Arg(0)), address.Atom.(*eval.Cell).Type))
		}
		results[1] = results[1].Probed(!c.PassedOn)
		return results
	}
	for i := range results {
		results[i] = results[i].Probed(true)
	}
	return results
}
