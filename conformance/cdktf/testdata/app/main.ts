import { App } from "cdktf";

import { AwsStack } from "./aws";
import { AzureStack, HubStack } from "./azure";
import { ConsumerStack, ProducerStack } from "./local";

const app = new App({ context: { cdktfRelativeModules: ["./modules/label"] } });
new AwsStack(app, "aws");
new AzureStack(app, "azurerm");
new HubStack(app, "azurestack");
const producer = new ProducerStack(app, "producer");
new ConsumerStack(app, "consumer", producer.petName);
app.synth();
