package logs

import (
	"bytes"

	"github.com/rbaclint/rbaclint/internal/model"
)

// clientReach is how far from a message the words of the program that logged it are looked for.
const clientReach = 768

// surroundings returns the text of the log's record around a message, short of the messages beside it.
func surroundings(text []byte, pos int, folded bool) []byte {
	from, to := around(text, pos, "\n")
	if folded {
		from = 0
	}
	from, to = max(from, pos-clientReach), min(to, pos+clientReach)
	if earlier := bytes.LastIndex(text[from:pos], []byte("cannot ")); earlier >= 0 {
		from += earlier
	}
	if later := bytes.Index(text[pos:to], []byte("is forbidden")); later >= 0 {
		to = pos + later
	}
	return text[from:to]
}

// clientOf tells the kind of program from its own words around a message.
func clientOf(request model.Request, words []byte) model.Client {
	switch {
	case request.Verb == "list" && containsAny(words, "failed to query with labels"),
		request.Verb == "create" && containsAny(words, "create: failed to create"):
		return model.HelmStorage
	case request.Verb == "list" && showsInformer(bytes.ToLower(words), request):
		return model.Informer
	case request.Verb != "patch":
		return ""
	case containsAny(bytes.ToLower(words), "server-side apply", "server side apply", "dry-run failed", "apply failed"):
		return model.ServerSideApply
	case containsAny(words, "Error from server (Forbidden)") && !containsAny(words, "error when"):
		return model.Kubectl
	}
	return ""
}

func showsInformer(lower []byte, request model.Request) bool {
	// An account may well be called "reflector" or "config-watcher".
	lower = bytes.ReplaceAll(lower, bytes.ToLower([]byte(request.Subject)), nil)
	return containsAny(lower, "reflector.", "reflector=", `reflector"`, "informer", "failed to watch", "failed to list *",
		"listandwatch", "listwatch", "watchlist", "watcher for", "watching.py", "list_objs", "initial object list", "initiallistfailed") ||
		containsAny(lower, "failed to list") && containsAny(lower, ", kind=", ", resource=")
}

// clientOfEvent tells the kind of program from the query in an audit event's URL.
func clientOfEvent(request model.Request, event []byte) model.Client {
	switch {
	case request.Verb == "list" && containsAny(event, "resourceVersion=0"):
		return model.Informer
	case request.Verb == "patch" && containsAny(event, "force=true", "force=false"):
		return model.ServerSideApply
	}
	return ""
}
