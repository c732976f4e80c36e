// Package functions checks each language's helpers against one table of calls
// whose results come from real Terraform. README.md describes the table.
package functions
