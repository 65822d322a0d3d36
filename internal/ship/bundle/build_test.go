package bundle

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/testkey"
)

func TestBuildIsStandardAndReproducible(t *testing.T) {
	first := built(t)
	for _, source := range []string{directory(t, files{"deep/mine.rego": profileOf("mine")}), bundleFile(t, contentOf(t, first))} {
		again, err := (&Recipe{Sources: &Sources{Names: []string{source}}, Host: OPA}).Build(t.Context())
		must(t, err)
		if !bytes.Equal(first.Archive, again.Archive) {
			t.Errorf("the same modules, read from %s, give other bytes", source)
		}
	}
	read, err := bundle.NewReader(bytes.NewReader(first.Archive)).Read()
	must(t, err)
	if m := read.Manifest; m.Revision != first.Revision || !slices.Equal(*m.Roots, []string{"rbaclint"}) || *m.RegoVersion != 1 {
		t.Errorf("manifest: %v", m)
	}
	want := append([]string{manifestFile, "custom/profiles/mine/mine.rego", "data.json"}, policy.Builtin().Paths()...)
	if got := contentOf(t, first).names(); !slices.Equal(got, want) {
		t.Errorf("files: %v", got)
	}
}

func TestBuildKeepsNamesakesApart(t *testing.T) {
	extra := "package rbaclint.profiles.mine\nneeds := set()\n"
	b, err := Build(policy.Overlay{Modules: policy.Modules{"a/mine.rego": string(profileOf("mine")), "b/mine.rego": extra}}, Conftest, nil)
	must(t, err)
	own := slices.DeleteFunc(contentOf(t, b).names(), func(name string) bool { return !strings.HasPrefix(name, "custom/") })
	if len(own) != 2 || b.Revision == built(t).Revision {
		t.Errorf("got %v at revision %s", own, b.Revision)
	}
	// The reader checks that the roots cover package main.
	_, err = bundle.NewReader(bytes.NewReader(b.Archive)).Read()
	must(t, err)
}

func TestSignatures(t *testing.T) {
	stranger := testkey.RSA(t)
	for algorithm, key := range map[string]testkey.Files{"RSA": testkey.RSA(t), "ECDSA": testkey.ECDSA(t)} {
		signer, err := NewSigner(key.Private, "default")
		must(t, err)
		b, err := Build(policy.Overlay{}, OPA, signer)
		must(t, err)
		signed := contentOf(t, b)
		if algorithm == "RSA" {
			if again, err := Build(policy.Overlay{}, OPA, signer); err != nil || !bytes.Equal(again.Archive, b.Archive) {
				t.Errorf("an RSA signature is not reproducible: %v", err)
			}
		}
		check := func(publicKey string, change func(files)) error {
			verifier, err := NewVerifier(publicKey)
			must(t, err)
			content := maps.Clone(signed)
			change(content)
			_, err = (&Sources{Names: []string{bundleFile(t, content)}, Verifier: verifier}).Load(t.Context())
			return err
		}
		const module = "rbaclint/api/report/report.rego"
		must(t, check(key.Public, func(files) {}))
		wantError(t, check(stranger.Public, func(files) {}), "does not hold")
		wantError(t, check(key.Public, func(f files) { f[module] = profileOf("x") }), "digest mismatch")
		wantError(t, check(key.Public, func(f files) { f["x.rego"] = profileOf("x") }), "not included")
		wantError(t, check(key.Public, func(f files) { delete(f, module) }), module+" is missing")
		wantError(t, check(key.Public, func(f files) { delete(f, signaturesFile) }), "it is not signed")
		for _, source := range []string{bundleFile(t, signed), directory(t, signed)} {
			_, err = load(t, source)
			wantError(t, err, "it is signed")
		}
	}
	_, err := NewSigner(stranger.Public, "default")
	wantError(t, err, "private key")
	_, err = NewVerifier(stranger.Private)
	wantError(t, err, "PUBLIC KEY")
}
