package traffic

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

const (
	anyName      = "$any"
	ownScope     = "$own"
	clusterScope = "$cluster"
	leases       = "leases.coordination.k8s.io"
	// maxLocks is how many Leases a program may name before they count as ordinary objects, such as one for each node.
	maxLocks = 8
)

// Tally is the distinct requests of one program, without the names of their objects. It is safe for concurrent use.
type Tally struct {
	mutex sync.Mutex
	// conditions has every request. Its value is empty for one that was seen, and otherwise says when it is made.
	conditions map[model.Request]string
	locks      map[string]bool
	unwritable int
}

// add counts a request that was seen.
func (t *Tally) add(asked model.Request) {
	t.addIf(asked, "")
	if opensWebSocket(asked) {
		t.addIf(asCreate(asked), whenNewerServer)
	}
}

// addIf counts a request that the same traffic makes under a condition.
func (t *Tally) addIf(asked model.Request, condition string) {
	if isDiscovery(asked.Path) {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !isWritable(asked) {
		t.unwritable++
		return
	}
	if t.conditions == nil {
		t.conditions, t.locks = map[model.Request]string{}, map[string]bool{}
	}
	asked.Name = t.keptName(asked)
	if asked.Group == "" && strings.HasPrefix(asked.Resource+"/", "namespaces/") {
		// The server judges a named Namespace inside itself. Without the name, it is a cluster-scoped kind.
		asked.Namespace = ""
	}
	if _, known := t.conditions[asked]; !known || condition == "" {
		t.conditions[asked] = condition
	}
}

func (t *Tally) keptName(asked model.Request) string {
	switch {
	case asked.Name == "", asked.Verb == "create" && isWholeObject(asked):
		return ""
	case asked.Target() != leases, asked.Namespace == "kube-node-lease", len(t.locks) > maxLocks,
		!isName(asked.Name):
		return anyName
	}
	t.locks[asked.Name] = true
	return asked.Name
}

// Unwritable counts the requests that were left out because no rule of a role could name them.
func (t *Tally) Unwritable() int {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.unwritable
}

// need is one verb on one resource, as a profile says it.
type need struct {
	verb, resource, scope, name, condition string
}

// needs lists the requests in a fixed order. isOwn tells the namespaces that stand for the workload's own.
func (t *Tally) needs(isOwn func(namespace string) bool) []need {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	conditions := map[model.Request]string{}
	for asked, condition := range t.conditions {
		switch {
		case asked.Namespace == "":
			asked.Namespace = clusterScope
		case isOwn(asked.Namespace):
			asked.Namespace = ownScope
		}
		if asked.Name != "" && len(t.locks) > maxLocks {
			asked.Name = anyName
		}
		if _, known := conditions[asked]; !known || condition == "" {
			conditions[asked] = condition
		}
	}
	var needs []need
	for _, asked := range slices.SortedFunc(maps.Keys(conditions), model.CompareRequests) {
		unnamed := asked
		unnamed.Name = ""
		if _, covered := conditions[unnamed]; !covered || asked.Name == "" {
			needs = append(needs, need{asked.Verb, asked.Target(), asked.Namespace, asked.Name, conditions[asked]})
		}
	}
	return needs
}

// isTestNamespace tells a namespace that a test made or borrowed from one that every cluster has.
func isTestNamespace(namespace string) bool {
	return !strings.HasPrefix(namespace, "kube-") && !strings.HasPrefix(namespace+"-", "openshift-")
}

// entries puts the verbs on one resource into one entry. A named Lease that is read and renewed is an election's lock.
func entries(needs []need, why string) (election, others []profile.Entry) {
	var targets []need
	verbs := map[need][]string{}
	for _, wanted := range needs {
		verb := wanted.verb
		if wanted.verb = ""; verbs[wanted] == nil {
			targets = append(targets, wanted)
		}
		verbs[wanted] = append(verbs[wanted], verb)
	}
	take := func(target need, taken ...string) {
		verbs[target] = slices.DeleteFunc(verbs[target], func(verb string) bool { return slices.Contains(taken, verb) })
	}
	for _, target := range targets {
		isLock := target.resource == leases && target.name != "" && target.name != anyName
		if isLock && slices.Contains(verbs[target], "get") && slices.Contains(verbs[target], "update") {
			election = append(election, profile.Entry{Scope: target.scope, Name: target.name})
			take(target, "get", "update")
			take(need{resource: leases, scope: target.scope}, "create")
		}
	}
	for _, target := range targets {
		if len(verbs[target]) == 0 {
			continue
		}
		entry := profile.Entry{
			Verbs: model.InUsualOrder(verbs[target]), Resources: []string{target.resource},
			Scope: target.scope, Name: target.name, Why: why,
		}
		if target.condition != "" {
			entry.Level, entry.Condition = "likely", target.condition
		}
		others = append(others, entry)
	}
	return election, others
}

func isName(name string) bool {
	return len(validation.IsDNS1123Subdomain(name)) == 0
}
