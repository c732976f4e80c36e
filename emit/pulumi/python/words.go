package python

import "unicode"

func isKeyword(name string) bool {
	switch name {
	case "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif",
		"else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal", "not", "or",
		"pass", "raise", "return", "try", "while", "with", "yield":
		return true
	}
	return false
}

// isAnnotation reports whether annotations use a name.
func isAnnotation(name string) bool {
	switch name {
	case "Any", "Mapping", "NotRequired", "Sequence", "TypedDict", "bool", "float", "int", "pulumi", "str":
		return true
	}
	return false
}

// isReserved reports whether a variable or a class cannot have a name.
func isReserved(name string) bool {
	switch name {
	case "abs", "all", "any", "cast", "enumerate", "len", "list", "max", "min", "range", "self", "sorted", "super", helperAlias:
		return true
	}
	return isKeyword(name) || isAnnotation(name)
}

// isInherited reports whether every component has a member of that name.
func isInherited(name string) bool {
	switch name {
	case "get_provider", "pulumi_resource_name", "pulumi_resource_type", "register_outputs",
		"translate_input_property", "translate_output_property", "urn":
		return true
	}
	return false
}

// isConstructorParameter reports whether every resource's class has a parameter of that name.
// A property with such a name gains an underscore as an argument, though not as an attribute.
func isConstructorParameter(name string) bool {
	return name == "resource_name" || name == "opts" || name == "props"
}

// isOutputMember reports whether an output has a member of that name, which hides the attribute of its value.
func isOutputMember(name string) bool {
	switch name {
	case "all", "apply", "concat", "format", "from_input", "future", "get", "is_known", "is_secret",
		"json_dumps", "json_loads", "recover", "resources", "secret", "unsecret":
		return true
	}
	return false
}

// isPlainIdentifier reports whether a key can be a member of a class as it is.
func isPlainIdentifier(name string) bool {
	for i, r := range name {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && (i == 0 || r != '_' && !unicode.IsDigit(r)) {
			return false
		}
	}
	return name != ""
}
