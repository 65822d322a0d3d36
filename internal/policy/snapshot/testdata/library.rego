package library

import future.keywords.and
import future.keywords.not
import future.keywords.or

double(x) := x * 2

default label(_) := "other"

label(1) := "one"

label("a") := "letter"

label([a, b]) := a + b

constant() := 42

setting := [data.settings.level, time.now_ns()]

either if input.verb == "get" or { input.kind == "Node"; input.verb == "list" }

both if input.verb == "get" and input.kind == "Pod"

neither if not { input.verb == "get"; count(input.items) > 0 }
