package tf

import (
	"path"
	"strings"
)

// ARNParse gives the parts of an ARN.
func ARNParse(arn string) map[string]string {
	parts := strings.SplitN(arn, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		panic(failure("the text is not an ARN"))
	}
	return ZipMap([]string{"partition", "service", "region", "account_id", "resource"}, parts[1:])
}

// ARNBuild makes an ARN of its parts.
func ARNBuild(partition, service, region, accountID, resource string) string {
	return strings.Join([]string{"arn", partition, service, region, accountID, resource}, ":")
}

// TrimIAMRolePath gives the ARN of an IAM role without the role's path.
func TrimIAMRolePath(arn string) string {
	parts := ARNParse(arn)
	if parts["service"] != "iam" || parts["region"] != "" || !strings.HasPrefix(parts["resource"], "role/") {
		panic(failure("the ARN is not that of an IAM role"))
	}
	return ARNBuild(parts["partition"], "iam", "", parts["account_id"], "role/"+path.Base(parts["resource"]))
}
