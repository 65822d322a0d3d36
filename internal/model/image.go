package model

import (
	"regexp"
	"strings"
)

// ImageName gives what a profile knows an image by: the last two elements of its path, without registry, tag or digest.
// It is empty for text that names no image.
func ImageName(reference string) string {
	reference, _, _ = strings.Cut(reference, "@")
	elements := strings.Split(reference, "/")
	if len(elements) > 1 && (strings.ContainsAny(elements[0], ".:") || elements[0] == "localhost") {
		elements = elements[1:]
	}
	name, _, _ := strings.Cut(strings.Join(elements[max(0, len(elements)-2):], "/"), ":")
	if !regexp.MustCompile(`^([a-z0-9][-\w.]*/)?[a-z0-9][-\w.]*$`).MatchString(name) {
		return ""
	}
	return name
}
