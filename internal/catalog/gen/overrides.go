package main

// tokenOverrides has the types that pairing gets wrong, with "" for one that Pulumi lacks.
var tokenOverrides = map[string]string{
	"azurerm_app_service_source_control_token": "azure:appservice/sourceCodeToken:SourceCodeToken",
	"data.google_organization_iam_policy":      "",

	// The SDK has one class for a type's old and new names.
	"azurerm_extended_custom_location":                 "azure:extendedlocation/customLocation:CustomLocation",
	"azurerm_extended_location_custom_location":        "azure:extendedlocation/customLocation:CustomLocation",
	"azurerm_restore_point_collection":                 "azure:compute/restorePointCollection:RestorePointCollection",
	"azurerm_virtual_machine_restore_point_collection": "azure:compute/restorePointCollection:RestorePointCollection",

	// The SDK has two functions for this one, of which the other is the older.
	"data.azurerm_traffic_manager_geographical_location": "azure:network/getTrafficManager:getTrafficManager",
}

// propertyOverrides has the fields that Pulumi gives a name of its own.
var propertyOverrides = map[string]string{
	"aws_api_gateway_base_path_mapping.api_id":          "restApi",
	"aws_cloudwatch_metric_alarm.alarm_name":            "name",
	"aws_elastic_beanstalk_environment.version_label":   "version",
	"aws_lambda_function.filename":                      "code",
	"aws_lambda_function.function_name":                 "name",
	"aws_lambda_layer_version.filename":                 "code",
	"aws_s3_bucket_website_configuration.routing_rules": "routingRuleDetails",

	"azurerm_chaos_studio_capability.urn":                       "capabilityUrn",
	"azurerm_frontdoor.backend_pool_health_probes":              "backendPoolHealthProbesMap",
	"azurerm_frontdoor.backend_pool_load_balancing_settings":    "backendPoolLoadBalancingSettingsMap",
	"azurerm_frontdoor.backend_pools":                           "backendPoolsMap",
	"azurerm_frontdoor.frontend_endpoints":                      "frontendEndpointsMap",
	"azurerm_frontdoor.routing_rules":                           "routingRulesMap",
	"azurerm_storage_account_network_rules.private_link_access": "privateLinkAccessRules",

	"google_bigquery_dataset_access.dataset": "authorizedDataset",
	"google_chronicle_retrohunt.retrohunt":   "RetrohuntId",
}
