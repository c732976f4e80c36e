package main

// classOverrides name the class for a type whose name is nothing like it.
var classOverrides = map[string]string{
	"microsoft.web/serverfarms":               "AppServicePlan",
	"microsoft.web/sites":                     "WebApp",
	"microsoft.web/sites/slots":               "WebAppSlot",
	"microsoft.web/hostingenvironments":       "AppServiceEnvironment",
	"microsoft.devices/iothubs":               "IotHubResource",
	"microsoft.signalrservice/signalr":        "SignalR",
	"microsoft.apimanagement/service":         "ApiManagementService",
	"microsoft.recoveryservices/vaults":       "Vault",
	"microsoft.search/searchservices":         "Service",
	"microsoft.streamanalytics/streamingjobs": "StreamingJob",
}

// siteSettings give, for each class that holds a part of a web app's settings, its name under the type "config".
var siteSettings = map[string]string{
	"WebAppApplicationSettings":         "appsettings",
	"WebAppAuthSettings":                "authsettings",
	"WebAppAuthSettingsV2":              "authsettingsV2",
	"WebAppAzureStorageAccounts":        "azurestorageaccounts",
	"WebAppConnectionStrings":           "connectionstrings",
	"WebAppDiagnosticLogsConfiguration": "logs",
	"WebAppMetadata":                    "metadata",
	"WebAppSlotConfigurationNames":      "slotConfigNames",
}

// actionOverrides name the function for an action whose result Bicep does not describe.
var actionOverrides = map[string]map[string]string{
	"microsoft.operationalinsights/workspaces": {"listkeys": "getSharedKeys"},
}

// renames are the keys that Azure's specification gives another name in SDKs. An equal description alone does
// not show one: it is also what a property keeps when a later API version changes its name and its meaning.
var renames = map[string][]string{
	"signedExpiry":             {"sharedAccessExpiryTime"},
	"signedStart":              {"sharedAccessStartTime"},
	"signedIp":                 {"iPAddressOrRange"},
	"signedPermission":         {"permissions"},
	"signedProtocol":           {"protocols"},
	"signedResource":           {"resource"},
	"signedResourceTypes":      {"resourceTypes"},
	"signedServices":           {"services"},
	"exp":                      {"expires"},
	"nbf":                      {"notBefore"},
	"isNfsV3Enabled":           {"enableNfsV3"},
	"networkAcls":              {"networkRuleSet"},
	"supportsHttpsTrafficOnly": {"enableHttpsTrafficOnly"},
	"value":                    {"iPAddressOrRange"},
	"id":                       {"virtualNetworkResourceId"},
	"type":                     {"roleType"},
	"Kind":                     {"webTestKind"},
	"Name":                     {"webTestName"},
}
