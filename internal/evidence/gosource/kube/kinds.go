package kube

import (
	"go/types"
	"os"
	"regexp"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/model"
)

type groupKind struct{ group, kind string }

// kinds finds the resource of a Go type or of a kind.
type kinds struct {
	m         *eval.Machine
	moduleDir string
	known     []model.Resource

	groups     map[*types.Package]*string
	groupNames map[string]*string
	byType     map[*types.TypeName]*Resource
	byKind     map[groupKind]Resource
	// clients has the interfaces of generated clients by the type that they read and write.
	clients     map[*types.TypeName]*types.TypeName
	clientOrder []*types.Named
	crds        map[groupKind]Resource
	texts       map[string]string
}

func newKinds(m *eval.Machine, moduleDir string, known []model.Resource) *kinds {
	k := &kinds{
		m: m, moduleDir: moduleDir, known: known, groups: map[*types.Package]*string{}, byType: map[*types.TypeName]*Resource{},
		byKind: map[groupKind]Resource{}, clients: map[*types.TypeName]*types.TypeName{}, texts: map[string]string{},
		groupNames: map[string]*string{},
	}
	for _, pkg := range m.Program.Packages {
		if !pkg.Generated {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			client, ok := pkg.Types.Scope().Lookup(name).(*types.TypeName)
			if ok && objectOfClient(client.Type()) != nil {
				k.clients[objectOfClient(client.Type()).Obj()] = client
				k.clientOrder = append(k.clientOrder, objectOfClient(client.Type()))
			}
		}
	}
	return k
}

// objectOfClient gives Pod for PodInterface, and nil for what is not such a client.
func objectOfClient(typ types.Type) *types.Named {
	kind, ok := strings.CutSuffix(typeName(typ), "Interface")
	if !ok || !types.IsInterface(typ) {
		return nil
	}
	for _, verb := range []string{"Get", "Create"} {
		if object := eval.Named(resultOf(method(typ, verb))); object != nil && object.Obj().Name() == kind {
			return object
		}
	}
	return nil
}

// groupOf gives the API group of a package of types, or nil.
func (k *kinds) groupOf(pkg *types.Package) *string {
	group, ok := k.groups[pkg]
	if !ok {
		group = k.findGroup(pkg)
		k.groups[pkg] = group
	}
	return group
}

// interned gives the same pointer for the same group.
func (k *kinds) interned(group string) *string {
	if k.groupNames[group] == nil {
		k.groupNames[group] = &group
	}
	return k.groupNames[group]
}

// findGroup passes over the empty group that OpenShift's packages keep for their legacy API.
func (k *kinds) findGroup(pkg *types.Package) *string {
	for _, name := range append([]string{"SchemeGroupVersion", "GroupVersion"}, pkg.Scope().Names()...) {
		if variable, ok := pkg.Scope().Lookup(name).(*types.Var); ok && typeName(variable.Type()) == "GroupVersion" {
			if group, ok := k.m.Field(eval.Just(k.m.Global(variable)), "Group").Text(); ok && (group != "" || pkg.Path() == "k8s.io/api/core/v1") {
				return &group
			}
		}
	}
	if constant, ok := pkg.Scope().Lookup("GroupName").(*types.Const); ok {
		group := strings.Trim(constant.Val().ExactString(), `"`)
		return &group
	}
	if loaded := k.m.Program.PackageOf(types.NewPkgName(0, pkg, "", pkg)); loaded != nil {
		marker := regexp.MustCompile(`(?m)^// *\+groupName=(\S+)`)
		for _, file := range loaded.GoFiles {
			if found := marker.FindStringSubmatch(k.text(file)); found != nil {
				return &found[1]
			}
		}
	}
	return nil
}

func (k *kinds) text(file string) string {
	if _, ok := k.texts[file]; !ok {
		content, _ := os.ReadFile(file) // It was read a moment ago, and only hints come from it.
		k.texts[file] = string(content)
	}
	return k.texts[file]
}

// ofType gives the resource of an object's, a list's or an apply configuration's type, or nil.
func (k *kinds) ofType(typ types.Type) *Resource {
	named := eval.Named(typ)
	if named == nil || named.Obj().Pkg() == nil {
		return nil
	}
	resource, ok := k.byType[named.Obj()]
	if !ok {
		resource = k.findResource(named)
		k.byType[named.Obj()] = resource
	}
	return resource
}

func (k *kinds) findResource(named *types.Named) *Resource {
	object := named.Obj()
	if _, isStruct := named.Underlying().(*types.Struct); !isStruct {
		return nil
	}
	if kind, ok := strings.CutSuffix(object.Name(), "ApplyConfiguration"); ok {
		return k.ofType(imported(object.Pkg(), kind))
	}
	if kind, ok := strings.CutSuffix(object.Name(), "List"); ok && method(named, "GetContinue") != nil {
		if item := object.Pkg().Scope().Lookup(kind); item != nil {
			return k.ofType(item.Type())
		}
	}
	group := k.groupOf(object.Pkg())
	if group == nil || *group == "meta.k8s.io" {
		return nil
	}
	resource := Resource{Group: *group, Kind: object.Name()}
	if client := k.clients[object]; client != nil && k.readClient(client, &resource) {
		return &resource
	}
	if found, ok := k.listed(groupKind{*group, object.Name()}); ok {
		return &found
	}
	resource = guess(*group, object.Name())
	k.readMarkers(object, &resource)
	return &resource
}

// imported finds the API type of a name among a package's imports.
func imported(pkg *types.Package, name string) types.Type {
	for _, other := range pkg.Imports() {
		if object, ok := other.Scope().Lookup(name).(*types.TypeName); ok && method(object.Type(), "GetObjectKind") != nil {
			return object.Type()
		}
	}
	return nil
}

// readClient takes the plural and the scope from the source of a generated client.
func (k *kinds) readClient(client *types.TypeName, resource *Resource) bool {
	text := k.text(k.m.Program.Position(client.Pos()).Filename)
	plural := regexp.MustCompile(`(?:\bResource\(|gentype\.New\w+\[.*\]\(\s*)"([\w-]+)"`).FindStringSubmatch(text)
	if plural == nil {
		return false
	}
	resource.Plural, resource.ClusterScoped = plural[1], !strings.Contains(text, "(namespace string) "+client.Name())
	return true
}

// readMarkers takes them from the +kubebuilder:resource marker above a type.
func (k *kinds) readMarkers(object *types.TypeName, resource *Resource) {
	at := k.m.Program.Position(object.Pos())
	lines := strings.Split(k.text(at.Filename), "\n")
	for i := min(at.Line, len(lines)) - 2; i >= 0; i-- {
		line := strings.TrimSpace(lines[i])
		if line != "" && !strings.HasPrefix(line, "//") {
			return
		}
		if path := regexp.MustCompile(`\+kubebuilder:resource:.*\bpath="?(\w+)`).FindStringSubmatch(line); path != nil {
			resource.Plural, resource.Guessed = strings.ToLower(path[1]), false
		}
		if regexp.MustCompile(`\+kubebuilder:resource:.*\bscope="?Cluster|\+genclient:nonNamespaced`).MatchString(line) {
			resource.ClusterScoped = true
		}
	}
}

// ofKind gives the resource of a kind that the program names in a string.
func (k *kinds) ofKind(group, kind string) Resource {
	key := groupKind{group, kind}
	if _, ok := k.byKind[key]; !ok {
		k.byKind[key] = k.findKind(key)
	}
	return k.byKind[key]
}

func (k *kinds) findKind(key groupKind) Resource {
	if found, ok := k.listed(key); ok {
		return found
	}
	for _, object := range k.clientOrder {
		if object.Obj().Name() == key.kind {
			if resource := k.ofType(object); resource != nil && resource.Group == key.group {
				return *resource
			}
		}
	}
	return guess(key.group, key.kind)
}

// ofPlural completes a resource that the program names by its plural. A nil group is taken from a generated client.
func (k *kinds) ofPlural(group *string, plural string) (Resource, bool) {
	for _, object := range k.clientOrder {
		if kind := strings.ToLower(object.Obj().Name()); strings.HasPrefix(plural, kind[:len(kind)-1]) {
			if resource := k.ofType(object); resource != nil && resource.Plural == plural && (group == nil || resource.Group == *group) {
				return *resource, true
			}
		}
	}
	if group == nil {
		return Resource{}, false
	}
	return Resource{Group: *group, Plural: plural}, true
}

// guess makes a plural as English does. Tools differ on kinds that end in s, and on a few other endings.
func guess(group, kind string) Resource {
	resource := Resource{Group: group, Kind: kind, Plural: strings.ToLower(englishPlural(kind))}
	resource.Guessed = regexp.MustCompile(`([^s]s|[xzfo]|fe|um|ta|[A-Z0-9])$`).MatchString(kind)
	return resource
}

func englishPlural(word string) string {
	switch {
	case regexp.MustCompile(`(ss|us|is|x|z|ch|sh)$`).MatchString(word):
		return word + "es"
	case strings.HasSuffix(word, "s"):
		return word
	case regexp.MustCompile(`[^aeiou]y$`).MatchString(word):
		return strings.TrimSuffix(word, "y") + "ies"
	}
	return word + "s"
}

// pluralOfKind names a resource for a reader: ConfigMaps.
func pluralOfKind(resource Resource) string {
	if stem := len(resource.Kind) - 1; stem > 0 && strings.HasPrefix(resource.Plural, strings.ToLower(resource.Kind[:stem])) {
		return resource.Kind[:stem] + resource.Plural[stem:]
	}
	return resource.Plural
}
