// Package library runs real components against a loopback API server, and compares its audit log with their profiles.
// Its tests have the build tag e2e. kube-scheduler must be on PATH. Any other component is skipped where it is not.
package library
