package plan

// The names that a Call may have beside those of Terraform's functions. Every language has them.
const (
	// HelperToList (value) gives a list as it is, no elements for null, and any other value as the one element.
	HelperToList = "to_list"
	// HelperNonEmpty (list) gives null for an empty list, and any other as it is.
	HelperNonEmpty = "non_empty"
	// HelperInstances (any) gives the map that for_each makes of a map or of a set of strings.
	HelperInstances = "instances"
	// HelperFail (message) fails. Its type is whatever its place needs.
	HelperFail = "fail"
	// HelperGap (message) stops the program, even within a Try. Its type is whatever its place needs.
	HelperGap = "gap"
	// HelperOutput (value) gives one output of a value with every output within it resolved.
	HelperOutput = "output"
	// HelperSecret (value) is HelperOutput, marked secret.
	HelperSecret = "secret"
	// HelperUnsecret (output) takes the mark off.
	HelperUnsecret = "unsecret"
	// HelperIsSecret (output) gives an output that tells whether it has the mark.
	HelperIsSecret = "is_secret"
	// HelperWaitFor (value, others...) is HelperOutput, and also depends on others, which are as in Options.DependsOn.
	HelperWaitFor = "wait_for"
	// HelperEnsure (test, message) gives an output of true, which stops the program with the message unless the
	// test holds. Both are inputs, and a secret message is withheld.
	HelperEnsure = "ensure"
	// HelperAdvise (test, message) is HelperEnsure, but only logs a warning.
	HelperAdvise = "advise"
	// HelperConfigured (resource, value) gives the value, and fails if the resource is null.
	HelperConfigured = "configured"
	// HelperDeleteFirst () has every resource created later deleted before it is replaced, unless its options say otherwise.
	HelperDeleteFirst = "delete_before_replacing"
	// HelperAdopt (token, name, id) gives the resource of that type and name, which is created later, the import option.
	HelperAdopt = "adopt"
	// HelperStack () gives the stack's name.
	HelperStack = "stack"
	// HelperWorkingDir () gives the absolute path of the working directory.
	HelperWorkingDir = "working_dir"
	// HelperFileAsset (path), HelperFileArchive (path) and HelperStringAsset (text) make Pulumi's assets.
	HelperFileAsset   = "file_asset"
	HelperFileArchive = "file_archive"
	HelperStringAsset = "string_asset"
	// HelperPathAsset (path) makes an archive of a folder, and an asset of a file.
	HelperPathAsset = "path_asset"
	// HelperUniqueString (strings...) is the template function uniqueString.
	HelperUniqueString = "unique_string"
	// HelperGivenWithKeys (any, name, keys...) tells whether an object is not null, and fails if it has another key.
	HelperGivenWithKeys = "given_with_keys"
	// HelperArnParse, HelperArnBuild and HelperTrimIAMRolePath are the aws provider's functions of those names.
	HelperArnParse        = "arn_parse"
	HelperArnBuild        = "arn_build"
	HelperTrimIAMRolePath = "trim_iam_role_path"
)
