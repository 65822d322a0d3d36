package report

import (
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// UncheckedText names an install that could not be built, and gives the reason.
func UncheckedText(u model.Unchecked) string {
	if strings.HasPrefix(u.Reason, u.Install) {
		return "unchecked: " + u.Reason
	}
	return "unchecked: " + u.Install + ": " + u.Reason
}
