// Package bundle embeds what `make generate` derives from the policies.
package bundle

import _ "embed"

// Snapshot is the digest of the policy source, followed by that source compiled.
//
//go:embed policy.snapshot
var Snapshot []byte
