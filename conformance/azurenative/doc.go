// Package azurenative runs programs that were converted from ARM templates on Pulumi's azure-native SDKs.
package azurenative
