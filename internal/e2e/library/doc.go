// Package library runs real components against a loopback API server, and compares its audit log with their profiles.
// Its tests have the build tag e2e. A component whose program is not on PATH is skipped.
package library
