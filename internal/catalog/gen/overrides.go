package main

// tokenOverrides has the types that pairing gets wrong, with "" for one that Pulumi lacks.
var tokenOverrides = map[string]string{}

// propertyOverrides has the fields that Pulumi gives a name of its own.
var propertyOverrides = map[string]string{}
