# METADATA
# description: Versions as image tags give them.
package rbaclint.util.versions

_newest := 99999

# A word may come first, as in `release-1.2` or `ubi9-5.8.2`.
_numbers := `^(?:[a-z]-|[a-z]{2,}\d*-)?v?(\d{1,4})(?:\.(\d+)(?:\.(\d+))?)?(?:[-_.+]?(alpha|beta|rc|pre)|[-_+.]|$)`

# METADATA
# description: |
#   A tag as a list that compares in release order; undefined for a floating tag. `1.2` floats to the last 1.2.x.
#   Only alpha, beta, rc and pre come before their release: other suffixes name a vendor's build of it.
parse(tag) := [to_number(found[1]), _number(found[2]), _number(found[3]), _stage(found[4])] if {
	found := regex.find_all_string_submatch_n(_numbers, tag, 1)[0]

	# A lone number is a version only where nothing else could be meant, as a build number could.
	_is_version(tag, found[2])
}

_is_version(_, minor) if minor != ""

_is_version(tag, _) if regex.match(`^v\d+$`, tag)

_stage(prerelease) := 1 if prerelease == ""

else := 0

_number("") := _newest

_number(digits) := to_number(regex.replace(digits, `^0+(.)`, "$1")) if digits != ""

# METADATA
# description: |
#   Whether a tag lies in the `since` (inclusive) and `before` (exclusive) of `bounds`. A floating tag is the newest.
# scope: document
within(tag, bounds) if {
	version := parse(tag)
	version >= parse(object.get(bounds, "since", "0.0.0-alpha"))
	version < _upper(bounds)
}

within(tag, bounds) if {
	not parse(tag)
	not bounds.before
}

_upper(bounds) := parse(bounds.before) if bounds.before

else := [_newest]

# METADATA
# description: Whether the tag is too vague to prove a need that came with a later version, and is not `long_standing`.
unproven(tag, bounds) if {
	bounds.since
	not bounds.long_standing
	not parse(tag)
}

# METADATA
# description: Whether a tag is older than all of the releases. Its patch counts only in a project that counts in those.
older(tag, releases) if {
	oldest := min({parse(release) | some release in releases})
	_line(parse(tag), oldest) < _line(oldest, oldest)
}

# METADATA
# description: Whether it is older than all of them, or newer than all of them.
# scope: document
outside(tag, releases) if older(tag, releases)

outside(tag, releases) if {
	newest := max({parse(release) | some release in releases})
	_line(parse(tag), newest) > _line(newest, newest)
}

_line(version, release) := array.slice(version, 0, 3) if _counts_in_patches(release)

else := array.slice(version, 0, 2)

_counts_in_patches(release) if array.slice(release, 0, 2) == [0, 0]

# Few projects make this many patches of one release without adding features.
_counts_in_patches(release) if {
	release[2] >= 30
	release[2] != _newest
}
