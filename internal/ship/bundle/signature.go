package bundle

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/open-policy-agent/opa/v1/bundle"
)

// Signer signs bundles as `opa build` does.
type Signer struct {
	config *bundle.SigningConfig
	keyID  string
}

// NewSigner reads a private key. keyID is the name under which OPA's configuration has the public one.
func NewSigner(keyFile, keyID string) (*Signer, error) {
	block, err := readPEM(keyFile)
	if err != nil {
		return nil, err
	}
	config := bundle.NewSigningConfig(string(pem.EncodeToMemory(block)), "", "")
	private, err := config.GetPrivateKey()
	key, ok := private.(crypto.Signer)
	if err != nil || !ok {
		return nil, fmt.Errorf("%s is not an unencrypted RSA or ECDSA private key", keyFile)
	}
	if config.Algorithm, err = algorithm(key.Public()); err != nil {
		return nil, fmt.Errorf("%s: %w", keyFile, err)
	}
	return &Signer{config: config, keyID: keyID}, nil
}

func (s *Signer) sign(b *bundle.Bundle) error {
	if err := b.GenerateSignature(s.config, s.keyID, true); err != nil {
		return fmt.Errorf("signing: %w", err)
	}
	return nil
}

// Verifier checks signatures against one public key.
type Verifier struct {
	config *bundle.VerificationConfig
}

// NewVerifier reads a public key. The key alone decides the algorithm.
func NewVerifier(keyFile string) (*Verifier, error) {
	block, err := readPEM(keyFile)
	if err != nil {
		return nil, err
	}
	public, err := x509.ParsePKIXPublicKey(block.Bytes)
	if err != nil {
		return nil, fmt.Errorf("%s is not a PUBLIC KEY (openssl pkey -pubout makes one)", keyFile)
	}
	key := &bundle.KeyConfig{Key: string(pem.EncodeToMemory(block))}
	if key.Algorithm, err = algorithm(public); err != nil {
		return nil, fmt.Errorf("%s: %w", keyFile, err)
	}
	const id = "given"
	return &Verifier{bundle.NewVerificationConfig(map[string]*bundle.KeyConfig{id: key}, id, "", nil)}, nil
}

// verify passes content that is signed with the verifier's key, or unsigned content where the verifier is nil.
func (v *Verifier) verify(content files) error {
	encoded, signed := content[signaturesFile]
	switch {
	case v == nil && signed:
		return errors.New("it is signed; give the public key with --policy-key")
	case v == nil:
		return nil
	case !signed:
		return errors.New("it is not signed, but --policy-key was given")
	}
	if err := v.matches(encoded, content); err != nil {
		return fmt.Errorf("the signature does not hold: %w", err)
	}
	return nil
}

func (v *Verifier) matches(encoded []byte, content files) error {
	var signatures bundle.SignaturesConfig
	if err := json.Unmarshal(encoded, &signatures); err != nil {
		return err
	}
	unseen, err := bundle.VerifyBundleSignature(signatures, v.config)
	if err != nil {
		return err
	}
	for _, name := range content.names() {
		if name == signaturesFile {
			continue
		}
		if err := bundle.VerifyBundleFile(name, *bytes.NewBuffer(content[name]), unseen); err != nil {
			return err
		}
	}
	if len(unseen) > 0 {
		return fmt.Errorf("%s is missing", slices.Min(slices.Collect(maps.Keys(unseen))))
	}
	return nil
}

// readPEM returns the key in a file. OPA would take the name of a missing file for the key itself.
func readPEM(file string) (*pem.Block, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	for block, rest := pem.Decode(content); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "EC PARAMETERS" {
			return block, nil
		}
	}
	return nil, fmt.Errorf("%s holds no PEM key", file)
}

func algorithm(public crypto.PublicKey) (string, error) {
	switch key := public.(type) {
	case *rsa.PublicKey:
		return "RS256", nil
	case *ecdsa.PublicKey:
		if name, ok := map[int]string{256: "ES256", 384: "ES384", 521: "ES512"}[key.Params().BitSize]; ok {
			return name, nil
		}
	}
	return "", errors.New("the key must be RSA, or ECDSA on P-256, P-384 or P-521")
}
