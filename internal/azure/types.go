package azure

import (
	"path"
	"slices"
	"strings"
)

// NewestProfile has recent API versions that both Azure and Azure Stack Hub take.
const NewestProfile = "2020-09-01-hybrid"

// ProfileVersion is the API version that one of Azure Stack Hub's profiles gives a type, or "".
func ProfileVersion(profile, resourceType string) string {
	column := slices.Index([]string{"2017-03-09-profile", "2018-03-01-hybrid", "2019-03-01-hybrid", NewestProfile}, strings.ToLower(profile))
	if column < 0 {
		return ""
	}
	versions := map[string][4]string{
		"microsoft.compute":           {"2016-03-30", "2017-03-30", "2017-12-01", "2020-06-01"},
		"microsoft.compute/disks":     {"", "2017-03-30", "2017-03-30", "2019-07-01"},
		"microsoft.compute/snapshots": {"", "2017-03-30", "2017-03-30", "2019-07-01"},
		"microsoft.keyvault":          {"2016-10-01", "2016-10-01", "2016-10-01", "2019-09-01"},
		"microsoft.network":           {"2015-06-15", "2017-10-01", "2017-10-01", "2018-11-01"},
		"microsoft.network/dnszones":  {"2016-04-01", "2016-04-01", "2016-04-01", "2016-04-01"},
		"microsoft.resources":         {"2016-02-01", "2018-02-01", "2018-05-01", "2019-10-01"},
		"microsoft.storage":           {"2016-01-01", "2016-01-01", "2017-10-01", "2019-06-01"},
	}
	for name := strings.ToLower(resourceType); name != "." && name != "/"; name = path.Dir(name) {
		if row, ok := versions[name]; ok {
			return row[column]
		}
	}
	return ""
}

// MadeWithParent reports whether Azure makes resources of a type with their parent, so that they can only be updated.
func MadeWithParent(resourceType string) bool {
	namespace, _, _ := strings.Cut(strings.ToLower(resourceType), "/")
	children := map[string]string{
		"microsoft.storage": "blobservices fileservices queueservices tableservices",
		"microsoft.web":     "config basicpublishingcredentialspolicies",
		"microsoft.sql": "auditingsettings extendedauditingsettings devopsauditingsettings securityalertpolicies vulnerabilityassessments " +
			"advancedthreatprotectionsettings transparentdataencryption connectionpolicies encryptionprotector " +
			"backupshorttermretentionpolicies backuplongtermretentionpolicies",
		"microsoft.dbformysql":       "configurations",
		"microsoft.dbformariadb":     "configurations",
		"microsoft.dbforpostgresql":  "configurations",
		"microsoft.recoveryservices": "backupconfig backupstorageconfig",
		"microsoft.servicebus":       "networkrulesets",
		"microsoft.eventhub":         "networkrulesets",
		"microsoft.security":         "pricings",
	}
	return slices.Contains(strings.Fields(children[namespace]), strings.ToLower(path.Base(resourceType)))
}

// BodyMember gives the usual spelling of a member at the top of a resource's body.
func BodyMember(name string) string {
	for usual := range strings.FieldsSeq("location extendedLocation tags sku kind zones identity plan managedBy properties") {
		if strings.EqualFold(name, usual) {
			return usual
		}
	}
	return name
}
