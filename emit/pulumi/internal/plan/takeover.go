package plan

// The helpers of a program that takes over a Terraform state. They read the tables in TakeoverFolder.
const (
	// HelperUseKept () applies the stack's table of kept values, if it has one, to the resources that are created later.
	HelperUseKept = "use_kept_values"
	// HelperImportAll () does the same with its table of imports, and fails if it has none or a row is still to do.
	HelperImportAll = "import_from_terraform"
	// HelperKept (resource, attribute, output) gives the value that is kept for an attribute, or else the output.
	HelperKept = "kept_value"
)

// TakeoverFolder holds STACK.imports.json, STACK.kept.json and STACK.secrets.json.
const TakeoverFolder = "from-terraform"

// SecretsKey is the secret config key that stands in for the file of secrets.
const SecretsKey = "terraform_kept_secrets"

// Takeover is what one stack needs to take over the objects in a Terraform state. Its tables are by URN.
type Takeover struct {
	Stack string
	// Imports is needed for the first deployment, and Kept for as long as its resources live.
	Imports, Kept map[string]*Row
	// Secrets has the values that rows name in theirs.
	Secrets map[string]map[string]any
	// Tainted has the URNs of what Terraform would have replaced.
	Tainted []string
}

// Row is what a table says of one resource. Properties have Pulumi's names.
type Row struct {
	// Address is the resource's in Terraform, for the reader.
	Address string `json:"address"`
	// Todo stops the program until the user has taken it out.
	Todo   string `json:"todo,omitempty"`
	Import string `json:"import,omitempty"`
	// Omit has the arguments to leave out, and Defaults values for those that the program does not set.
	Omit          []string          `json:"omit,omitempty"`
	Defaults      map[string]string `json:"defaults,omitempty"`
	IgnoreChanges []string          `json:"ignoreChanges,omitempty"`
	// Values are what HelperKept gives.
	Values map[string]any `json:"values,omitempty"`
	// Secrets names the values, or "import" for the id, that stand among the secrets and not here.
	Secrets []string `json:"secrets,omitempty"`
}
