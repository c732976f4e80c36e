package emit

// RetireTemplate is the last step in the README of a project that adopts the resources of an ARM template.
const RetireTemplate = "Retire the template. A deployment owns nothing, so there is no state to remove: only never deploy it again, least of all in Complete mode. " +
	"If a deployment stack manages the resources, detach them with " +
	"`az stack group delete --name STACK --resource-group GROUP --action-on-unmanage detachAll`."
