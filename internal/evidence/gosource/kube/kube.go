// Package kube knows what client-go, controller-runtime and generated clients ask of the API server.
//
// It is the abstract machine's library for them. Each client is an unknown value with a handle as its origin, which
// says whose credentials it has, which cache it reads from, and which namespace and resource it was narrowed to. A call
// on such a value is recorded as needs, with the conditions of the path that led to it.
package kube

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/model"
)

// API collects the requests of one program.
type API struct {
	Needs []Need
	// Calls has what became of each API call, by the place where it is written, and Order has those places in order.
	Calls map[token.Pos]*Outcome
	Order []token.Pos

	m        *eval.Machine
	kinds    *kinds
	requests int
	recorded map[needKey]bool
	boxes    []*box
	// manager is the first one that has the pod's credentials.
	manager *manager
	// sendsEvents is true once a broadcaster is connected to the API server.
	sendsEvents bool
	// inInformer is true while an informer's own list and watch functions run.
	inInformer bool
	// madeRoles are the names of the roles that the program creates.
	madeRoles map[string]bool
}

// New makes a collector. It looks for CRDs below a folder, and takes those of known where they say nothing.
func New(m *eval.Machine, moduleDir string, known []model.Resource) *API {
	return &API{
		m: m, kinds: newKinds(m, moduleDir, known),
		Calls: map[token.Pos]*Outcome{}, recorded: map[needKey]bool{}, madeRoles: map[string]bool{},
	}
}

// Requests is eval.Library's.
func (a *API) Requests() int { return a.requests }

const (
	clientGo   = "k8s.io/client-go/"
	runtimePkg = "sigs.k8s.io/controller-runtime/pkg/"
	machinery  = "k8s.io/apimachinery/pkg/"
)

// Call is eval.Library's.
func (a *API) Call(c *eval.Call) ([]eval.Value, bool) {
	for _, model := range []func(*eval.Call) []eval.Value{
		a.callObject, a.callSummarised, a.callCredentials, a.callDiscovery, a.callStart, a.callManager, a.callController,
		a.callClient, a.callTyped, a.callDynamic, a.callREST, a.callInformer, a.callElection, a.callEvents, a.callOwner,
		a.callWrangler, a.callHelper,
	} {
		if results := model(c); results != nil {
			return results, true
		}
	}
	return nil, false
}

// handled is the answer of a model for a call whose results are unknown.
var handled = []eval.Value{}

// handle is what is known of a client, or of something that is made from one.
type handle struct {
	credentials credentials
	manager     *manager
	// cache serves the reads, and direct says that none does. With neither, the client's origin is not known.
	cache  *cache
	bypass *bypass
	direct bool

	namespace, resources *box
	group                *string
	verb, subresource    string
	// named is true where a request may be for one name only.
	named bool
	// isLost is true for a client of which nothing is known, not even that it has the pod's credentials.
	isLost bool
	// isObject is true for an object of one of the resources, and false for a client of them.
	isObject bool
	// isPublic is true for a request that needs no permission, and isProbe for one that asks whether an API is served.
	isPublic, isProbe bool
	start             *starter
}

func handleOf(origin any) handle {
	h, _ := origin.(handle)
	return h
}

// handleIn gives the first handle in a value, preferring one with the pod's credentials.
func handleIn(value eval.Value) handle {
	var found *handle
	for _, alt := range value.Except(eval.Nil{}) {
		if h := handleOf(alt.Origin()); found == nil || found.credentials != own && h.credentials == own {
			found = &h
		}
	}
	if found == nil {
		return handle{}
	}
	return *found
}

// box makes a value comparable, for a handle.
type box struct{ value eval.Value }

func (b *box) get() eval.Value {
	if b == nil {
		return nil
	}
	return b.value
}

// box gives the same box for the same value, so that equal clients are seen to be equal.
func (a *API) box(value eval.Value) *box {
	value = value.Map(func(alt eval.Alt) eval.Value {
		if _, ok := alt.Atom.(*eval.Unknown); ok {
			return eval.Just(unknown{})
		}
		return eval.Just(alt.Atom)
	})
	for _, old := range a.boxes {
		if slices.Equal(old.value, value) {
			return old
		}
	}
	a.boxes = append(a.boxes, &box{value})
	return a.boxes[len(a.boxes)-1]
}

// unknown stands for a namespace or a resource that could not be worked out.
type unknown struct{}

// starter has what happens when an informer, a factory or an election is started.
type starter struct{ actions []func() }

func (a *API) callStart(c *eval.Call) []eval.Value {
	start := handleOf(c.Origin()).start
	if start == nil || !slices.Contains([]string{"Start", "StartWithContext", "Run", "RunWithContext", "ListAndWatch"}, c.Name) {
		return nil
	}
	for _, action := range start.actions {
		action()
	}
	return handled
}

// callHelper knows the few helpers whose results or calls matter.
func (a *API) callHelper(c *eval.Call) []eval.Value {
	switch {
	case c.Package == clientGo+"tools/cache" && strings.HasPrefix(c.Name, "WaitFor"):
		return []eval.Value{eval.Just(true)}
	case c.Package == clientGo+"util/retry" && c.Name == "RetryOnConflict":
		a.m.Invoke(c.Last())
		return handled
	case in(c, machinery+"fields", "Everything"):
		return a.m.Returning(c, everything{})
	case in(c, machinery+"fields", "OneTermEqualSelector", "OneTermNotEqualSelector", "ParseSelector", "ParseSelectorOrDie"):
		if text, known := c.Arg(0).Text(); text == "metadata.namespace" && c.Name == "OneTermEqualSelector" {
			return a.m.Returning(c, selectorTerm{a.box(c.Arg(1))})
		} else if known && !strings.Contains(text, "metadata.namespace=") {
			return a.m.Returning(c, selectorTerm{})
		}
	case in(c, machinery+"util/strategicpatch", "CreateTwoWayMergePatch"):
		// It does not fail for a typed object, so the update that callers keep for that case is never made.
		return []eval.Value{nil, eval.Just(eval.Nil{})}
	case c.Package == machinery+"util/runtime":
		return handled
	}
	return nil
}

// in tells whether a call is to a function of a package, with one of some names.
func in(c *eval.Call, path string, names ...string) bool {
	return c.Package == path && slices.Contains(names, c.Name)
}

func typeName(typ types.Type) string {
	_, name := eval.NameOf(typ)
	return name
}

func method(typ types.Type, name string) *types.Signature {
	if typ == nil {
		return nil
	}
	found, _, _ := types.LookupFieldOrMethod(typ, true, nil, name)
	if function, ok := found.(*types.Func); ok {
		return function.Signature()
	}
	return nil
}

func resultOf(signature *types.Signature) types.Type {
	if signature == nil || signature.Results().Len() == 0 {
		return nil
	}
	return signature.Results().At(0).Type()
}
