// Package parity holds the tests that run the policy in the real conftest, OPA and gator, and compare them with the CLI.
package parity
