package source

// Shared is a file system that keeps work for the other conversions of a run, in which no file changes.
type Shared interface {
	// Recall returns what build has made of the named file, and calls build if that is not kept.
	// The size is that of the file. Callers must not change the value.
	Recall(name string, build func() (value any, size int)) any
	// RecallSchema is Recall for the provider schema, of which a run has one.
	RecallSchema(build func() any) any
}
