package manifest

import (
	"bytes"
	"slices"
)

// helmChatter starts the lines that helm prints on stdout ahead of the manifests.
var helmChatter = []string{"Pulled: ", "Digest: ", `Release "`}

// withoutHelmOutput overwrites with spaces what `helm template` and `helm install --dry-run` print around the manifests.
// Every other byte keeps its place.
func withoutHelmOutput(text []byte) []byte {
	start := 0
	for line := range bytes.Lines(text) {
		if !slices.ContainsFunc(helmChatter, func(prefix string) bool { return bytes.HasPrefix(line, []byte(prefix)) }) {
			break
		}
		start += len(line)
	}
	manifest := -1
	if bytes.HasPrefix(text[start:], []byte("NAME: ")) {
		manifest = findLine(text, "MANIFEST:")
	}
	if start == 0 && manifest < 0 {
		return text
	}
	text = bytes.Clone(text)
	if manifest >= 0 {
		if start = findLine(text[:manifest], "HOOKS:") + len("HOOKS:"); start < len("HOOKS:") {
			start = manifest
		}
		if notes := findLine(text[manifest:], "NOTES:"); notes >= 0 {
			text = text[:manifest+notes]
		}
		blank(text[manifest : manifest+len("MANIFEST:")])
	}
	blank(text[:start])
	return text
}

func findLine(text []byte, wanted string) int {
	at := 0
	for line := range bytes.Lines(text) {
		if string(bytes.TrimRight(line, "\r\n")) == wanted {
			return at
		}
		at += len(line)
	}
	return -1
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' && c != '\r' {
			text[i] = ' '
		}
	}
}
