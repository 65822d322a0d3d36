// Package logs finds RBAC denials in logs, however they were quoted, escaped, coloured or folded.
//
// It works in four steps. Escapes are undone (unescape.go). A fast search finds the words that denials contain
// (scan.go). Where a line does not hold a whole message, its neighbours are joined to it (unfold.go). Then the
// server's own wording is parsed, with no regard to quotes or spacing (cursor.go).
package logs

import (
	"fmt"
	"io"

	"github.com/rbaclint/rbaclint/internal/model"
)

// MaxDenials is how many distinct denials Read keeps at most.
const MaxDenials = 10_000

// Kind says which check refused a request.
type Kind string

const (
	// Forbidden is the API server's authorizer, in a message or an audit event.
	Forbidden Kind = "forbidden"
	// Escalation is a permission that the subject tried to grant through a role or binding, and does not hold.
	// Where the log has lost the permissions, it is the write of that role or binding.
	Escalation Kind = "escalation"
	// Aggregation is a ClusterRole that was refused for its aggregationRule. The message names no subject.
	Aggregation Kind = "aggregation"
	// OwnerReference is a permission that setting an owner reference takes. The message names no subject.
	// Where it does not name the owner either, the resource is "*/finalizers".
	OwnerReference Kind = "owner-reference"
	// Kubelet is a call to a kubelet's own API, which asks the API server's authorizer.
	Kubelet Kind = "kubelet"
	// Platform is a veto by a managed cluster's own authorizer (GKE Warden), which no role lifts.
	Platform Kind = "platform"
)

// Denial is one distinct denied request. What the log does not say is empty.
// Every field has a bounded length, and holds no control character or double quote.
type Denial struct {
	model.Request
	model.Logged
	// Count is the number of messages or audit events that report the request.
	Count int
	// Line is the first line on which it appears, from 1.
	Line int
	Kind Kind
	// ScopeUnknown means that Namespace is empty because the log does not say, not because the request is cluster-wide.
	ScopeUnknown bool
	// MissingRoles are the subject's bound roles that do not exist, as "ClusterRole name" or "Role name".
	MissingRoles []string
	// Groups are the subject's groups, where the log gives them.
	Groups []string
}

// Result is what a log holds.
type Result struct {
	// Denials are distinct, and in order of first appearance.
	Denials []Denial
	Lines   int
	// Dropped counts the distinct denials that there was no room for. Past half a million it may count repeats.
	Dropped int
	// Unread counts messages that look like RBAC denials, but are cut short or could not be read.
	Unread int
}

// Read reads a log to its end in bounded memory. The log may be gzipped, and in UTF-8 or UTF-16.
// With an error, the result holds what came before it.
func Read(r io.Reader) (Result, error) {
	s := &scanner{line: 1}
	text, err := Decode(r)
	if err == nil {
		err = s.run(text)
	}
	if err != nil {
		err = fmt.Errorf("reading the log: %w", err)
	}
	return s.tally.Result, err
}
