package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCamel(t *testing.T) {
	for name, want := range map[string]string{
		"": "", "name": "name", "ipv6_cidr_block": "ipv6CidrBlock", "rfc_4180": "rfc4180",
		"_private_key": "_privateKey", "a__b": "aB", "class_": "class_",
	} {
		assert.Equal(t, want, camel(name), name)
	}
}

func TestPythonName(t *testing.T) {
	for name, want := range map[string]string{
		"": "", "ipv6CidrBlock": "ipv6_cidr_block", "getIAMPolicy": "get_iam_policy", "nonResourceURLs": "non_resource_urls",
		"sha256Hash": "sha256_hash", "useSSL": "use_ssl", "from": "from_", "lambda": "lambda_",
	} {
		assert.Equal(t, want, PythonName(name), name)
	}
}

func TestInflection(t *testing.T) {
	for singular, plural := range map[string]string{
		"rule": "rules", "access_policy": "access_policies", "key": "keys", "status": "statuses", "address": "addresses",
		"secondaryIndex": "secondaryIndices", "alias": "aliases", "cache": "caches", "series": "series",
	} {
		assert.Equal(t, plural, Plural(singular))
		assert.Equal(t, singular, Singular(plural))
	}
}
