// Package conformance checks, with the real tools, that each case of testdata deploys the same
// after conversion as it does in Terraform.
package conformance
