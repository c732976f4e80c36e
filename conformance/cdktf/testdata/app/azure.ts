import { LinuxVirtualMachineScaleSet } from "@cdktf/provider-azurerm/lib/linux-virtual-machine-scale-set";
import { NetworkSecurityGroup } from "@cdktf/provider-azurerm/lib/network-security-group";
import { AzurermProvider } from "@cdktf/provider-azurerm/lib/provider";
import { ResourceGroup } from "@cdktf/provider-azurerm/lib/resource-group";
import { VirtualNetwork } from "@cdktf/provider-azurerm/lib/virtual-network";
import { LinuxVirtualMachineScaleSet as HubScaleSet } from "@cdktf/provider-azurestack/lib/linux-virtual-machine-scale-set";
import { AzurestackProvider } from "@cdktf/provider-azurestack/lib/provider";
import { Fn, TerraformStack, TerraformVariable } from "cdktf";
import { Construct } from "constructs";

const machines = {
  name: "workers",
  sku: "Standard_F2",
  instances: 2,
  adminUsername: "operator",
  disablePasswordAuthentication: false,
  sourceImageReference: { publisher: "Canonical", offer: "ubuntu-24_04-lts", sku: "server", version: "latest" },
  osDisk: { caching: "ReadWrite", storageAccountType: "Standard_LRS" },
};

export class AzureStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new AzurermProvider(this, "azurerm", { features: [{}] });
    this.addOverride("terraform.required_providers.azurerm.version", "~> 4.0");
    const password = new TerraformVariable(this, "password", { type: "string", sensitive: true });
    const group = new ResourceGroup(this, "group", { name: "workers", location: "westeurope" });
    const place = { resourceGroupName: group.name, location: group.location };
    const firewall = new NetworkSecurityGroup(this, "firewall", {
      ...place,
      name: "workers",
      securityRule: [{ name: "ssh", priority: 100, direction: "Inbound", access: "Deny", protocol: "Tcp", destinationPortRange: "22" }],
    });
    const network = new VirtualNetwork(this, "network", {
      ...place,
      name: "workers",
      addressSpace: ["10.0.0.0/16"],
      subnet: [{ name: "inner", addressPrefixes: ["10.0.1.0/24"], securityGroup: firewall.id }],
    });
    new LinuxVirtualMachineScaleSet(this, "machines", {
      ...place,
      ...machines,
      adminPassword: password.stringValue,
      networkInterface: [{ name: "main", primary: true, ipConfiguration: [{ name: "inner", subnetId: network.subnet.get(0).id }] }],
      customData: Fn.base64encode("#cloud-config"),
    });
  }
}

export class HubStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new AzurestackProvider(this, "azurestack", { features: {} });
    new HubScaleSet(this, "machines", {
      ...machines,
      resourceGroupName: "workers",
      location: "local",
      networkInterface: [{ name: "main", ipConfiguration: [{ name: "inner" }] }],
    });
  }
}
