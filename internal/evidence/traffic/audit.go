package traffic

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

const (
	// SniffSize is how much of a file's start IsAuditLog should be given.
	SniffSize = 64 << 10
	// maxEventSize is above the largest event: two bodies of the 3 MiB that the server accepts, escaped.
	maxEventSize = 32 << 20
)

// AuditLog is what each ServiceAccount asked in an audit log, whether it was allowed or not.
type AuditLog struct {
	// Accounts has a tally for each NAMESPACE/NAME.
	Accounts map[string]*Tally
	// Events counts those that were read, of any user. Unread counts those that are cut short or malformed.
	Events, Unread int
}

type auditUser struct {
	Username string `json:"username"`
}

type auditEvent struct {
	Verb             string    `json:"verb"`
	RequestURI       string    `json:"requestURI"`
	User             auditUser `json:"user"`
	ImpersonatedUser auditUser `json:"impersonatedUser"`
	ObjectRef        struct {
		APIGroup    string `json:"apiGroup"`
		Resource    string `json:"resource"`
		Subresource string `json:"subresource"`
		Namespace   string `json:"namespace"`
		Name        string `json:"name"`
	} `json:"objectRef"`
	ResponseStatus struct {
		// Code is a string in some collectors' copies.
		Code json.Number `json:"code"`
	} `json:"responseStatus"`
}

// auditRecord is an event, a webhook's list of events, or a log collector's record that holds an event as text.
type auditRecord struct {
	auditEvent
	Items      []auditEvent `json:"items"`
	Log        string       `json:"log"`
	Message    string       `json:"message"`
	Properties struct {
		Log string `json:"log"`
	} `json:"properties"`
}

// IsAuditLog tells an audit log by the start of its text.
func IsAuditLog(start []byte) bool {
	return bytes.Contains(start, []byte(`"requestURI"`)) || bytes.Contains(start, []byte(`\"requestURI\"`))
}

// ReadAuditLog reads JSON events: one a line, perhaps after a prefix, or indented, or in a list.
func ReadAuditLog(text io.Reader) (*AuditLog, error) {
	log := &AuditLog{Accounts: map[string]*Tally{}}
	buffered := bufio.NewReader(text)
	if mark, _ := buffered.Peek(3); string(mark) == "\ufeff" {
		_, _ = buffered.Discard(len(mark))
	}
	start, _ := buffered.Peek(1024)
	start = bytes.TrimSpace(start)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	afterBracket, hasBracket := bytes.CutPrefix(start, []byte("["))
	isList := hasBracket && bytes.HasPrefix(bytes.TrimSpace(afterBracket), []byte("{"))
	if isList || string(bytes.TrimSpace(firstLine)) == "{" {
		return log, log.readValues(json.NewDecoder(buffered), isList)
	}
	return log, log.readLines(buffered)
}

func (l *AuditLog) readLines(text io.Reader) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxEventSize)
	for lines.Scan() {
		l.readText(lines.Bytes())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a line is longer than 32 MiB; write one event a line")
	}
	return lines.Err()
}

func (l *AuditLog) readValues(decoder *json.Decoder, isList bool) error {
	if isList {
		if _, err := decoder.Token(); err != nil {
			return err
		}
	}
	for decoder.More() {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.ErrUnexpectedEOF) {
			l.Unread++
			return nil
		} else if err != nil {
			return err
		}
		l.readText(value)
	}
	return nil
}

func (l *AuditLog) readText(text []byte) {
	if !IsAuditLog(text) {
		return
	}
	var record auditRecord
	if start := bytes.IndexByte(text, '{'); start < 0 || json.Unmarshal(text[start:], &record) != nil {
		l.Unread++
		return
	}
	switch inner := cmp.Or(record.Log, record.Properties.Log, record.Message); {
	case len(record.Items) > 0:
		for _, event := range record.Items {
			l.add(event)
		}
	case record.Verb == "" && inner != "":
		l.readText([]byte(inner))
	default:
		l.add(record.auditEvent)
	}
}

func (l *AuditLog) add(event auditEvent) {
	if event.Verb == "" || event.RequestURI == "" {
		l.Unread++
		return
	}
	l.Events++
	user := event.User.Username
	if other := event.ImpersonatedUser.Username; other != "" {
		// The log also lists groups that the server added by itself, so only the user is certain.
		l.addFor(user, impersonations(other, nil)[0])
		user = other
	}
	asked := event.request()
	l.addFor(user, asked)
	if status, _ := event.ResponseStatus.Code.Float64(); madeObject(asked, int(status)) {
		l.addFor(user, asCreate(asked))
	}
}

func (l *AuditLog) addFor(user string, asked model.Request) {
	namespace, name, ok := model.SplitServiceAccount(user)
	if !ok || !isName(namespace) || !isName(name) {
		return
	}
	account := namespace + "/" + name
	if l.Accounts[account] == nil {
		l.Accounts[account] = &Tally{}
	}
	l.Accounts[account].add(asked)
}

func (e auditEvent) request() model.Request {
	path, _, _ := strings.Cut(e.RequestURI, "?")
	object := e.ObjectRef
	if object.Resource == "" {
		return model.Request{Verb: e.Verb, Path: path}
	}
	return model.Request{
		Verb: e.Verb, Group: object.APIGroup, Resource: joinResource(object.Resource, object.Subresource),
		Name: object.Name, Namespace: object.Namespace,
	}
}

// Profile gives the needs of one of the log's accounts. Namespaces other than the account's own are real ones, and stay.
func (l *AuditLog) Profile(account string) profile.Profile {
	home, _, _ := strings.Cut(account, "/")
	made := profile.Profile{Title: account, Method: "recorded"}
	needs := l.Accounts[account].needs(func(namespace string) bool { return namespace == home })
	made.Election, made.Needs = entries(needs, "its requests in the audit log")
	return made
}
