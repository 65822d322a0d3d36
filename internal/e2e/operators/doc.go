// Package operators holds the needs that rbaclint works out, from Go source and from recordings, against the audit log
// of a real API server.
package operators
