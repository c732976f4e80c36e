package tf

import (
	"crypto/md5"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"

	"github.com/google/uuid"
	"golang.org/x/crypto/bcrypt"
	"golang.org/x/crypto/ssh"
)

func digest(algorithm hash.Hash, data []byte) []byte {
	must(algorithm.Write(data))
	return algorithm.Sum(nil)
}

// MD5 gives the MD5 digest of a text, in hexadecimal.
func MD5(text string) string {
	return hex.EncodeToString(digest(md5.New(), []byte(text)))
}

// FileMD5 gives the MD5 digest of a file, in hexadecimal.
func FileMD5(path string) string {
	return hex.EncodeToString(digest(md5.New(), readFile(path)))
}

// SHA1 gives the SHA-1 digest of a text, in hexadecimal.
func SHA1(text string) string {
	return hex.EncodeToString(digest(sha1.New(), []byte(text)))
}

// FileSHA1 gives the SHA-1 digest of a file, in hexadecimal.
func FileSHA1(path string) string {
	return hex.EncodeToString(digest(sha1.New(), readFile(path)))
}

// SHA256 gives the SHA-256 digest of a text, in hexadecimal.
func SHA256(text string) string {
	return hex.EncodeToString(digest(sha256.New(), []byte(text)))
}

// FileSHA256 gives the SHA-256 digest of a file, in hexadecimal.
func FileSHA256(path string) string {
	return hex.EncodeToString(digest(sha256.New(), readFile(path)))
}

// Base64SHA256 gives the SHA-256 digest of a text, in Base64.
func Base64SHA256(text string) string {
	return base64.StdEncoding.EncodeToString(digest(sha256.New(), []byte(text)))
}

// FileBase64SHA256 gives the SHA-256 digest of a file, in Base64.
func FileBase64SHA256(path string) string {
	return base64.StdEncoding.EncodeToString(digest(sha256.New(), readFile(path)))
}

// SHA512 gives the SHA-512 digest of a text, in hexadecimal.
func SHA512(text string) string {
	return hex.EncodeToString(digest(sha512.New(), []byte(text)))
}

// FileSHA512 gives the SHA-512 digest of a file, in hexadecimal.
func FileSHA512(path string) string {
	return hex.EncodeToString(digest(sha512.New(), readFile(path)))
}

// Base64SHA512 gives the SHA-512 digest of a text, in Base64.
func Base64SHA512(text string) string {
	return base64.StdEncoding.EncodeToString(digest(sha512.New(), []byte(text)))
}

// FileBase64SHA512 gives the SHA-512 digest of a file, in Base64.
func FileBase64SHA512(path string) string {
	return base64.StdEncoding.EncodeToString(digest(sha512.New(), readFile(path)))
}

// Bcrypt hashes a text with a random salt, at cost 10 unless one is given.
func Bcrypt(text string, cost ...int) string {
	return string(must(bcrypt.GenerateFromPassword([]byte(text), append(cost, bcrypt.DefaultCost)[0])))
}

// RSADecrypt decrypts Base64 text that has PKCS #1 v1.5 padding.
func RSADecrypt(encoded, privateKey string) string {
	key, ok := must(ssh.ParseRawPrivateKey([]byte(privateKey))).(*rsa.PrivateKey)
	if !ok {
		panic(failure("an RSA key is required"))
	}
	//nolint:staticcheck // Terraform's function is defined by this padding.
	return textOf(must(rsa.DecryptPKCS1v15(nil, key, must(base64.StdEncoding.DecodeString(encoded)))))
}

// UUID gives a new random id on every call.
func UUID() string {
	return must(uuid.NewRandom()).String()
}

// UUIDv5 gives the id of a name in a namespace, which is dns, url, oid, x500 or an id.
func UUIDv5(namespace, name string) string {
	wellKnown := map[string]uuid.UUID{"dns": uuid.NameSpaceDNS, "url": uuid.NameSpaceURL, "oid": uuid.NameSpaceOID, "x500": uuid.NameSpaceX500}
	space, ok := wellKnown[namespace]
	if !ok {
		space = must(uuid.Parse(namespace))
	}
	return uuid.NewSHA1(space, []byte(name)).String()
}
