// Package policies embeds the Rego source.
package policies

import "embed"

// FS holds every module, tests and host adapters included.
//
//go:embed rbaclint
var FS embed.FS
