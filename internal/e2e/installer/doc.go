// Package installer tests the verdicts on installing against what Helm, kubectl and the API server do.
package installer
