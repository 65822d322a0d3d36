// Package testkey makes throw-away keys for tests.
package testkey

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Files are the PEM files of one key. Certificate is self-signed, for 127.0.0.1.
type Files struct {
	Private, Public, Certificate string
}

// RSA makes a 2048-bit key.
func RSA(tb testing.TB) Files {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	return save(tb, key, err)
}

// ECDSA makes a P-256 key.
func ECDSA(tb testing.TB) Files {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	return save(tb, key, err)
}

func save(tb testing.TB, key crypto.Signer, err error) Files {
	if err != nil {
		tb.Fatal(err)
	}
	as := func(blockType string) func([]byte, error) string {
		return func(der []byte, err error) string {
			file := filepath.Join(tb.TempDir(), "key.pem")
			if err == nil {
				err = os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: blockType, Bytes: der}), 0o600)
			}
			if err != nil {
				tb.Fatal(err)
			}
			return file
		}
	}
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	return Files{
		Private:     as("PRIVATE KEY")(x509.MarshalPKCS8PrivateKey(key)),
		Public:      as("PUBLIC KEY")(x509.MarshalPKIXPublicKey(key.Public())),
		Certificate: as("CERTIFICATE")(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)),
	}
}
