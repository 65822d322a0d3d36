package lint

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/logs"
	"github.com/rbaclint/rbaclint/internal/evidence/markers"
	"github.com/rbaclint/rbaclint/internal/evidence/traffic"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/profile/contract"
)

const (
	needsFromFlag = "--needs-from"
	// maxEvidenceFile bounds what is read whole: anything but an audit log.
	maxEvidenceFile = 64 << 20
)

// evidenceReader reads what --needs-from names.
type evidenceReader struct {
	warnings io.Writer
	// library has the profiles that the policy recognises by itself, as it does the built-in ones.
	library          profile.Parsed
	firstLibraryFile string
}

// profileFile is a profile file that was given to --needs-from.
type profileFile struct {
	path string
	profile.Parsed
}

func (r *evidenceReader) readLibrary(name string) error {
	parsed, err := profile.Read(name)
	if err != nil {
		return err
	}
	return r.addToLibrary(profileFile{name, parsed})
}

func (r *evidenceReader) addToLibrary(file profileFile) error {
	r.firstLibraryFile = cmp.Or(r.firstLibraryFile, file.path)
	return r.library.Add(file.path, file.Parsed)
}

func (r *evidenceReader) read(options config.InstallOptions) (e evidence, err error) {
	var files []profileFile
	for _, path := range options.NeedsFrom {
		info, err := os.Stat(path)
		if err != nil {
			return e, err
		}
		if info.IsDir() || filepath.Ext(path) == ".go" {
			err = e.readMarkers(path)
		} else {
			err = r.readFile(path, &e, &files)
		}
		if err != nil {
			return e, err
		}
	}
	// --workload is for markers and source first. With neither, it says where a file's only profile applies.
	isSpare := options.Workload != "" && len(e.rules) == 0 && !slices.ContainsFunc(options.Source, namesNoWorkload)
	for _, file := range files {
		if err := r.addProfiles(&e, file, isSpare && len(file.Profiles) == 1); err != nil {
			return e, err
		}
	}
	return e, nil
}

func namesNoWorkload(source string) bool {
	workload, _ := config.SplitSource(source)
	return workload == ""
}

func (r *evidenceReader) addProfiles(e *evidence, file profileFile, onlyForWorkload bool) error {
	// The library checks the spelling of all the file's resources, but gets only the profiles that it must recognise.
	recognised := profileFile{file.path, profile.Parsed{Profiles: profile.Set{}, Resources: file.Resources}}
	for _, name := range slices.Sorted(maps.Keys(file.Profiles)) {
		one := file.Profiles[name]
		given := givenProfile{key: file.path + ":" + name, profile: one, path: file.path}
		given.fact = engine.GivenProfile{Flag: needsFromFlag, Profile: &one}
		switch {
		case onlyForWorkload:
			given.fact.Target = &engine.Target{}
		case isKnownOnlyByImage(one):
			given.fact.Images = one.Images
		default:
			given.key, given.fact.Profile, recognised.Profiles[name] = name, nil, one
		}
		if one.Method == "analysed" && len(file.Profiles) == 1 && !onlyForWorkload {
			// Its image is a guess if it was made from source alone, and a chart's values may name another.
			given.fact.Target, given.fact.Images = &engine.Target{Program: strings.Join(one.Daemon, " "), Project: name}, one.Images
		}
		e.profiles = append(e.profiles, given)
	}
	return r.addToLibrary(recognised)
}

// isKnownOnlyByImage reports whether a profile was made by a tool that cannot know what else runs from its image.
func isKnownOnlyByImage(p profile.Profile) bool {
	hasOtherSigns := len(slices.Concat(p.Daemon, p.Programs, p.Flags, p.Accounts, p.GenericImages)) > 0 || p.Granted != nil
	hasConditions := p.Since+p.Before != "" || len(p.When)+len(p.Unless) > 0
	return (p.Method == "recorded" || p.Method == "analysed") && len(p.Images) > 0 && !hasOtherSigns && !hasConditions
}

// readFile tells an audit log, a profile file, reference roles and a contract apart by their text.
func (r *evidenceReader) readFile(path string, e *evidence, files *[]profileFile) error {
	opened, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }()
	decoded, err := logs.Decode(opened)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	text := bufio.NewReaderSize(decoded, traffic.SniffSize)
	if start, _ := text.Peek(traffic.SniffSize); traffic.IsAuditLog(start) {
		return e.readAuditLog(path, text, r.warnings)
	}
	data, err := io.ReadAll(io.LimitReader(text, maxEvidenceFile+1))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(data) > maxEvidenceFile {
		return fmt.Errorf("%s: the file is larger than 64 MiB, and does not start as an audit log", path)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return fmt.Errorf("%s: the file is empty", path)
	}
	file, err := stored.New(path, data)
	if err != nil {
		return err
	}
	if profile.Is(data) {
		parsed, err := profile.Parse(file)
		*files = append(*files, profileFile{path, parsed})
		return err
	}
	parsed, err := manifest.Parse(path, data)
	if err != nil {
		return err
	}
	if len(parsed.Objects) > 0 {
		return e.readRoles(path, parsed.Objects)
	}
	lines, err := contract.Parse(file)
	e.contracts = append(e.contracts, lines...)
	return err
}

func (e *evidence) readAuditLog(path string, text io.Reader, warnings io.Writer) error {
	log, err := traffic.ReadAuditLog(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	before, skipped, namesakes := len(e.profiles), log.Unread, map[string]int{}
	for account := range log.Accounts {
		namesakes[filepath.Base(account)]++
	}
	for _, account := range slices.Sorted(maps.Keys(log.Accounts)) {
		skipped += log.Accounts[account].Unwritable()
		made := log.Profile(account)
		if len(made.Needs)+len(made.Election) == 0 {
			continue
		}
		e.profiles = append(e.profiles, givenProfile{key: path + ":" + account, profile: made, path: path, fact: engine.GivenProfile{
			Profile: &made, Flag: needsFromFlag, Account: account, UniqueName: namesakes[filepath.Base(account)] == 1,
		}})
	}
	if skipped > 0 {
		fmt.Fprintf(warnings, "rbaclint: %s: skipped the events that are cut short or malformed: %d\n", path, skipped)
	}
	if len(e.profiles) == before {
		return fmt.Errorf("%s: no ServiceAccount asks for anything but discovery in the log's %d events", path, log.Events)
	}
	return nil
}

func (e *evidence) readMarkers(path string) error {
	found, err := markers.Read(path)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return fmt.Errorf("%s: no +kubebuilder:rbac marker found; to use a reference role or a contract, name its file", path)
	}
	for _, m := range found {
		e.rules = append(e.rules, referenceRule{m.Rule(), "marker", m.Namespace, m.Location})
	}
	return nil
}

func (e *evidence) readRoles(path string, objects []*manifest.Object) error {
	before, rulesPath := len(e.rules), manifest.Path{}.Key("rules")
	for _, object := range objects {
		value, ok := object.Lookup(rulesPath)
		if !ok || (object.Kind != "Role" && object.Kind != "ClusterRole") {
			continue
		}
		rules, err := manifest.Convert[[]model.PolicyRule](value)
		if err != nil {
			return &manifest.Error{File: path, Line: object.Locate(rulesPath).Line, Cause: "rules are not lists of strings"}
		}
		namespace := ""
		if object.Kind == "Role" {
			// kubebuilder's placeholder for the install namespace.
			if namespace = object.Namespace; namespace == "" {
				namespace = "system"
			}
		}
		for i, rule := range rules {
			e.rules = append(e.rules, referenceRule{rule, "rule", namespace, object.Locate(rulesPath.Index(i))})
		}
	}
	if len(e.rules) == before {
		return fmt.Errorf("%s: no Role or ClusterRole with rules found", path)
	}
	return nil
}
