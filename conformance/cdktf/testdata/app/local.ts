import { File } from "@cdktf/provider-local/lib/file";
import { LocalProvider } from "@cdktf/provider-local/lib/provider";
import { Integer } from "@cdktf/provider-random/lib/integer";
import { Pet } from "@cdktf/provider-random/lib/pet";
import { RandomProvider } from "@cdktf/provider-random/lib/provider";
import {
  AssetType,
  DataResource,
  Fn,
  TerraformAsset,
  TerraformCount,
  TerraformHclModule,
  TerraformIterator,
  TerraformLocal,
  TerraformOutput,
  TerraformStack,
  TerraformVariable,
} from "cdktf";
import { Construct } from "constructs";
import { resolve } from "node:path";

class LocalStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new RandomProvider(this, "random");
    new LocalProvider(this, "local");
    this.addOverride("terraform.required_providers.random.version", "~> 3.0");
    this.addOverride("terraform.required_providers.local.version", "~> 2.0");
  }
}

export class ProducerStack extends LocalStack {
  readonly petName: string;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    const web = new Construct(this, "Web");
    const words = new TerraformVariable(this, "words", { type: "number", default: 2 });
    const pet = new Pet(new Construct(web, "Name"), "Resource", { length: words.numberValue, keepers: { "a.b": "$${kept}" } });
    const ports = new Integer(web, "Ports", { count: TerraformCount.of(2), min: 1024, max: 65535 });
    ports.moveFromId("random_integer.ports");
    const greeting = new TerraformLocal(web, "Greeting", `Hello, ${pet.id}`);
    const label = new TerraformHclModule(web, "Label", { source: "./modules/label", variables: { text: pet.id } });
    const site = new TerraformAsset(this, "site", { path: "site", type: AssetType.DIRECTORY });
    const texts = {
      script: `#!/bin/sh\n  echo "$\${HOME}" %%{x} \\n ${greeting.asString}\n\nEOT\n`,
      unfinished: `one\n  two\n${label.getString("label")}`,
      windows: "one\r\ntwo\r\n",
      sorted: JSON.stringify({ a: [1, true], b: "text" }),
      unsorted: JSON.stringify({ b: "<text>", a: pet.id, c: 1.5 }),
      page: Fn.file(`${site.path}/index.html`),
    };
    const files = TerraformIterator.fromMap(texts);
    new File(web, "Files", { forEach: files, filename: resolve("written", files.key), content: files.value });
    new DataResource(web, "Marker", { triggersReplace: { pet: pet.id } });
    new TerraformOutput(web, "Label2", { value: label.getString("label") });
    this.petName = pet.id;
  }
}

export class ConsumerStack extends LocalStack {
  constructor(scope: Construct, id: string, petName: string) {
    super(scope, id);
    new File(new Construct(this, "Notes"), "Pet", { filename: resolve("written", "pet"), content: petName });
  }
}
