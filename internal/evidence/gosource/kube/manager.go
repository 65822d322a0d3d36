package kube

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/logic"
)

// manager is one of controller-runtime's managers or clusters.
type manager struct {
	cache  *cache
	client eval.Value
}

func (a *API) callManager(c *eval.Call) []eval.Value {
	who := handleOf(c.Origin())
	switch {
	case in(c, runtimePkg+"manager", "New"), in(c, runtimePkg+"cluster", "New"):
		return a.fromConfig(c, c.Arg(0), func(who handle) handle { return a.newManager(c, who) })
	case in(c, runtimePkg+"cache", "New"):
		return a.fromConfig(c, c.Arg(0), func(who handle) handle { who.cache = a.newCache(c.Arg(1), nil); return who })
	case in(c, runtimePkg+"cache", "MultiNamespacedCacheBuilder", "BuilderWithOptions"):
		return []eval.Value{a.cacheBuilder(c)}
	case in(c, runtimePkg+"client", "New", "NewWithWatch"):
		return a.newClient(c)
	case in(c, runtimePkg+"client", "NewDelegatingClient"):
		input := c.Arg(0)
		who = handleIn(a.m.Field(input, "CacheReader"))
		who.bypass = a.newBypass(a.m.Field(input, "UncachedObjects"), a.m.Field(input, "CacheUnstructured"))
		return a.m.Returning(c, who)
	case in(c, runtimePkg+"cluster", "DefaultNewClient"):
		who = handleIn(c.Arg(0))
		who.bypass = a.newBypass(c.Last(), nil)
		return a.m.Returning(c, who)
	case in(c, runtimePkg+"client", "NewNamespacedClient"):
		return a.m.Inheriting(c, c.Arg(0), func(origin any) any {
			who := handleOf(origin)
			who.namespace = a.box(c.Arg(1))
			return who
		})
	case c.Package == runtimePkg+"client" && c.Type == "" && c.ArgOfType("Client") != nil && typeName(c.Result()) == "Client":
		return []eval.Value{c.ArgOfType("Client")}
	case !strings.HasPrefix(c.Package, runtimePkg) || c.Type != "Manager" && c.Type != "Cluster":
		return nil
	case c.Name == "GetClient" && who.manager != nil:
		return []eval.Value{who.manager.client}
	case c.Name == "GetAPIReader":
		return a.m.Returning(c, handle{credentials: who.credentials, manager: who.manager, direct: true})
	case c.Name == "GetConfig" && who.credentials == own, c.Name == "GetScheme", c.Name == "GetLogger":
		return a.m.Returning(c, nil)
	}
	return nil
}

func (a *API) newManager(c *eval.Call, who handle) handle {
	options := c.Arg(1)
	if c.Package == runtimePkg+"cluster" {
		typ := c.Func.Pkg().Scope().Lookup("Options").Type()
		options = eval.Just(a.m.NewCell(typ, a.m.Zero(typ)))
		for _, option := range a.m.Elements(c.Arg(1)) {
			a.m.Invoke(option.Value, options)
		}
	}
	who.manager = &manager{}
	who.cache = a.managerCache(options, c.Arg(0))
	who.manager.cache, who.manager.client = who.cache, a.managerClient(options, c.Arg(0), who)
	if a.manager == nil && who.credentials == own {
		a.manager = who.manager
	}
	a.managerElection(c, options, who)
	if filter := a.m.Field(options, "Metrics", "FilterProvider").Except(eval.Nil{}); len(filter) > 0 {
		off := a.m.Equal(a.m.Field(options, "Metrics", "BindAddress"), eval.Just("0"))
		a.m.If(off.Not(), "if metrics are served", func() { a.m.Invoke(filter, c.Arg(0)) })
	}
	a.m.HandOver(a.m.Field(options, "WebhookServer"), nil)
	return who
}

// functionField gives the functions in a field of the options, where it has none, and their type.
func (a *API) functionField(options eval.Value, name string) (functions eval.Value, absent *logic.Cond, signature *types.Signature) {
	for _, address := range a.m.FieldAddress(options, name) {
		signature, _ = address.Atom.(*eval.Cell).Type.Underlying().(*types.Signature)
	}
	value := a.m.Field(options, name)
	if signature == nil {
		return nil, logic.True, nil
	}
	return value.Except(eval.Nil{}), a.m.Equal(value, eval.Just(eval.Nil{})).Yes, signature
}

func (a *API) managerCache(options, config eval.Value) *cache {
	cacheOptions, single := a.m.Field(options, "Cache"), a.m.Field(options, "Namespace")
	builders, absent, signature := a.functionField(options, "NewCache")
	made := a.m.Unknown(nil, handle{cache: a.newCache(cacheOptions, single)}).Under(absent)
	if len(builders) > 0 {
		if cacheOptions == nil {
			cacheOptions = a.m.Struct(signature.Params().At(1).Type(), map[string]eval.Value{"Namespace": single})
		}
		built := append(a.m.Invoke(builders, config, cacheOptions), a.m.Unknown(nil, nil))[0]
		made = eval.Join(made, built.Under(builders.Where()))
	}
	return a.cacheIn(made)
}

// cacheBuilder is for the functions of older releases that return a NewCacheFunc.
func (a *API) cacheBuilder(c *eval.Call) eval.Value {
	return eval.Just(&eval.Func{Native: func(args []eval.Value) []eval.Value {
		var made *cache
		if c.Name == "BuilderWithOptions" {
			inherited := a.m.Field(append(args, nil, nil)[1], "Namespace")
			own := a.m.Field(c.Arg(0), "Namespace")
			made = a.newCache(c.Arg(0), nil)
			if own != nil && inherited != nil {
				made.scopes = a.scopesOf(eval.Choose(a.m.IsEmpty(own), inherited, own.Except("")), cluster, handle{})
			}
		} else {
			scopes, _ := a.scopesIn(c.Arg(0))
			made = &cache{scopes: scopes}
		}
		return []eval.Value{a.m.Unknown(nil, handle{cache: made})}
	}})
}

func (a *API) managerClient(options, config eval.Value, who handle) eval.Value {
	builders, absent, signature := a.functionField(options, "NewClient")
	var clientType types.Type
	if signature != nil {
		clientType = resultOf(signature)
	}
	reader, cacheOptions := a.m.Unknown(nil, who), a.m.Field(options, "Client", "Cache")
	uncached := a.m.Concatenated(nil, a.m.Field(options, "ClientDisableCacheFor"), a.m.Field(cacheOptions, "DisableFor"))
	unstructured := a.m.Field(cacheOptions, "Unstructured")
	who.bypass = a.newBypass(uncached, eval.Join(unstructured, eval.Just(false).Under(unstructured.Where().Not())))
	standard := eval.Just(&eval.Unknown{Type: clientType, Origin: who, NonZero: true})
	if builders = builders.Map(onlyKnownFunction); len(builders) == 0 {
		return standard
	}
	args := []eval.Value{reader, config, nil, uncached}
	if clientOptions := a.m.Clone(a.m.Field(options, "Client")); signature.Params().Len() == 2 {
		for _, address := range a.m.FieldAddress(clientOptions, "Cache") {
			typ := eval.Named(address.Atom.(*eval.Cell).Type)
			filled := a.m.Struct(typ, map[string]eval.Value{"Reader": reader, "DisableFor": uncached, "Unstructured": unstructured})
			a.m.Store(eval.Value{address}, eval.Just(a.m.NewCell(typ, filled)))
		}
		args = []eval.Value{config, clientOptions}
	}
	built := append(a.m.Invoke(builders, args...), standard)[0]
	return eval.Join(standard.Under(absent), built.Under(builders.Where()))
}

func onlyKnownFunction(alt eval.Alt) eval.Value {
	if _, ok := alt.Atom.(*eval.Func); ok {
		return eval.Value{alt}
	}
	return nil
}

func (a *API) newClient(c *eval.Call) []eval.Value {
	cacheOptions := a.m.Field(c.Arg(1), "Cache")
	reader := a.m.Field(cacheOptions, "Reader")
	reader = slices.DeleteFunc(slices.Clone(reader), func(alt eval.Alt) bool { return handleOf(alt.Origin()).cache == nil })
	direct := a.fromConfig(c, c.Arg(0), func(who handle) handle { who.direct = true; return who })
	if len(reader) == 0 {
		return direct
	}
	cached := a.fromConfig(c, c.Arg(0), func(who handle) handle {
		who.cache, who.manager = a.cacheIn(reader), handleIn(reader).manager
		who.bypass = a.newBypass(a.m.Field(cacheOptions, "DisableFor"), a.m.Field(cacheOptions, "Unstructured"))
		return who
	})
	return []eval.Value{eval.Choose(eval.Exactly(reader.Where()), cached[0], direct[0])}
}

func (a *API) managerElection(c *eval.Call, options eval.Value, who handle) {
	elects := a.m.Field(options, "LeaderElection")
	if elects == nil {
		return
	}
	standard := "leases"
	if version := a.versionOf(c); semver.IsValid(version) && semver.Compare(version, "v0.12.0") < 0 {
		standard = "configmapsleases"
	}
	kind := a.m.Field(options, "LeaderElectionResourceLock")
	if kind == nil {
		kind = eval.Just("")
	}
	kind = eval.Choose(a.m.IsEmpty(kind), eval.Just(standard), kind.Except(""))
	if config := a.m.Field(options, "LeaderElectionConfig").Except(eval.Nil{}); len(config) == 1 {
		if whose := a.credentialsOf(config[0]); len(whose) == 1 {
			who.credentials = whose[0].Atom.(credentials)
		}
	}
	a.m.If(elects.Truth(), "if leader election is on", func() {
		custom := a.m.Field(options, "LeaderElectionResourceLockInterface")
		a.takeLock(custom.Except(eval.Nil{}))
		usesOwnLock := eval.Exactly(logic.True)
		if custom != nil {
			usesOwnLock = a.m.Equal(custom, eval.Just(eval.Nil{}))
		}
		a.m.If(usesOwnLock, "if leader election is on", func() {
			a.elect(who, lock{kind, a.m.Field(options, "LeaderElectionNamespace"), a.m.Field(options, "LeaderElectionID"), true})
		})
	})
}

func (a *API) versionOf(c *eval.Call) string {
	module := a.m.Program.PackageOf(c.Func).Module
	switch {
	case module == nil:
		return ""
	case module.Replace != nil && module.Replace.Version != "":
		return module.Replace.Version
	}
	return module.Version
}
