import { expect, type Locator } from "@playwright/test";
import { build } from "esbuild";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convert, describe } from "stackferry";
import { Playground, saved, test } from "./fixtures.js";

const bucket = 'resource "aws_s3_bucket" "logs" {\n  bucket = "first"\n}\n';
const object = 'resource "aws_s3_object" "note" {\n  bucket = aws_s3_bucket.logs.id\n  key    = "note"\n}\n';
const nested = { "main.tf": 'module "store" {\n  source = "./store"\n}\n', "store/main.tf": bucket };

test("converts as you type, marks an error where it is, and recovers", async ({ page, playground }) => {
  const { source, output, status } = playground;
  await playground.write(bucket);
  await expect(output).toContainText('new aws.s3.Bucket("logs"');
  await page.keyboard.type('output "o" { value = ["👩‍🚀é", var.missing] }');
  await expect(status).toHaveText("1 error");
  await playground.settled();
  expect((await source.locator(".cm-lintRange-error").allTextContents()).join("")).toBe("var.missing");
  await expect(page.getByRole("button", { name: "Download" })).toBeDisabled();

  await page.getByRole("button", { name: /error main\.tf:4/ }).click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText('"found"] }');
  await expect(status).toHaveText("Complete");
  await expect(output).toContainText('"found"');
  await expect(source.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("offers each target of the library, and highlights its output", async ({ page, playground }) => {
  const { targets } = await describe();
  const group = 'resource "azurerm_resource_group" "main" {\n  name     = "main"\n  location = "westeurope"\n}\n';
  await playground.write(group);
  await expect(page.getByRole("radio")).toHaveCount(targets.length);
  for (const to of targets) {
    await page.locator(`input[value="${to}"]`).check();
    await playground.settled();
    const { files } = await convert({ "main.tf": group }, { to, name: "infrastructure" });
    await expect(playground.output.getByRole("tab")).toHaveText(files.map(({ path }) => path));
    await expect(playground.output.locator(".tok-string").first()).toBeVisible();
  }
});

test("converts every example", async ({ page, playground }) => {
  const names = await page.locator("optgroup option").allTextContents();
  expect(names).toContain("with-a-gap");
  for (const name of names) {
    await page.getByLabel("Example").selectOption(name);
    await playground.settled();
    expect(await playground.status.textContent(), name).toBe(name === "with-a-gap" ? "1 gap" : "Complete");
    await expect(playground.output.locator(".linked").first(), `${name} starts with a resource selected`).toBeVisible();
  }
});

test("opens dropped files, a folder and a zip", async ({ playground }) => {
  const tabs = playground.source.getByRole("tab");
  const folder = saved({
    "a.tf": Buffer.from(`\ufeff${bucket.replaceAll("\n", "\r\n")}`, "utf16le"),
    "b.tf": object,
    "site/main.tf": nested["main.tf"],
    "site/store/main.tf": bucket,
    "site/terraform.tfstate": "{}",
    "site/.git/HEAD": "ref",
    "packed.zip": zipSync({ "repo-main/README.md": strToU8("Hello"), "repo-main/infra/main.tf": strToU8(bucket.replace("first", "zipped")) }),
    "broken.zip": "This is not a zip, though it is long enough to be one.",
    "huge.zip": zipSync({ "main.tf": new Uint8Array(33 << 20) }, { level: 1 }),
  });

  await playground.drop(join(folder, "a.tf"));
  await expect(tabs).toHaveText(["a.tf"]);
  await expect(playground.source).toContainText('bucket = "first"');
  await playground.drop(join(folder, "b.tf"));
  await expect(tabs).toHaveText(["a.tf", "b.tf"]);
  await expect(playground.output).toContainText("aws.s3.BucketObject");

  await playground.drop(join(folder, "site"));
  await expect(tabs).toHaveText(Object.keys(nested));
  await expect(playground.output).toContainText('new Store("store"');

  await playground.drop(join(folder, "packed.zip"));
  await expect(playground.output).toContainText('"zipped"');
  for (const [name, cause] of Object.entries({ "broken.zip": "invalid zip data", "huge.zip": "32 MiB" })) {
    await playground.drop(join(folder, name));
    await expect(playground.page.getByRole("alert")).toContainText(cause);
    await expect(tabs).toHaveText(["infra/main.tf", "README.md"]);
  }
});

test("copies a file, and downloads the project that the library writes", async ({ page, playground }) => {
  const input = { "main.tf": 'output "hash" {\n  value = filemd5("logo.png")\n}\n', "logo.png": new Uint8Array([0x89, 0, 0xff]) };
  await page.locator("#folder-picker").setInputFiles(saved(input));
  await expect(playground.output).toContainText("logo.png");
  const { files } = await convert(input, { to: "pulumi-ts", name: "upload" });

  await page.getByRole("button", { name: "Copy file" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(files[0]?.content);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).click()]);
  expect(download.suggestedFilename()).toBe("upload-pulumi-ts.zip");
  expect(unzipSync(new Uint8Array(readFileSync(await download.path())))).toEqual(
    Object.fromEntries(files.map(({ path, content }) => [path, new Uint8Array(Buffer.from(content))])));
});

test("a link restores the files and the target, which stay text and reach no server", async ({ page, browser, site }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const mine = new Playground(page);
  await page.goto(site.url);
  await mine.settled();
  await page.locator("#folder-picker").setInputFiles(saved({
    "main.tf": `module "m" {\n  source = "./${markup}"\n}\n`,
    [`${markup}/main.tf`]: bucket.replace("first", `é ${markup}`),
  }));
  await expect(page.locator("#picture")).toContainText(markup);
  await page.getByRole("radio", { name: "Terraform JSON" }).check();
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("alert")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const theirs = new Playground(await browser.newPage());
  await theirs.page.goto(link);
  await expect(theirs.page.getByRole("radio", { name: "Terraform JSON" })).toBeChecked();
  await theirs.page.getByRole("option", { name: "aws_s3_bucket.logs" }).click();
  await expect(theirs.source.locator(".linked").nth(1)).toHaveText(`  bucket = "é ${markup}"`);
  await expect(theirs.output).toContainText(`"bucket": "é ${markup}"`);
  await expect(theirs.page.locator("img")).toHaveCount(0);
  expect(site.requests.filter((url) => !/^\/some\/sub-path\/(|main\.js|style\.css|stackferry-\w+\.bin)$/.test(url))).toEqual([]);

  await theirs.page.goto(link.slice(0, -40));
  await expect(theirs.page.getByRole("alert")).toContainText("cut short");
  await theirs.page.close();
});

test("shows a resource in the source, the output and the graph, by mouse and by keyboard", async ({ page, playground }) => {
  const linked = (side: "source" | "output"): Locator => playground[side].locator(".linked");
  await playground.write(bucket + object);
  await playground.source.getByText("key", { exact: true }).click();
  await expect(linked("output").first()).toContainText('("note"');
  await expect(page.locator("#ribbon path")).toHaveCount(1);

  await playground.output.getByText('"first"').click();
  await expect(linked("source")).toHaveText(bucket.trim().split("\n"));
  const selected = page.locator("#picture").getByRole("option", { selected: true });
  await expect(selected).toHaveAccessibleName("aws_s3_bucket.logs");

  await page.getByRole("button", { name: "Enlarge the graph" }).press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(selected).toHaveAccessibleName("aws_s3_object.note");
  await expect(linked("source")).toHaveText(object.trim().split("\n"));
});

test("adds, renames and deletes files by keyboard, and undoes a loss", async ({ page, playground }) => {
  const tabs = playground.source.getByRole("tab");
  const name = async (button: string, path: string): Promise<void> => {
    await page.getByRole("button", { name: button }).press("Enter");
    await page.keyboard.type(`${path}\n`);
  };
  await playground.write(bucket);
  await name("New file", "main.tf");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await name("New file", "more.tf");
  await expect(tabs).toHaveText(["main.tf", "more.tf"]);
  await page.keyboard.insertText(object);
  await name("Rename file", "object.tf");
  await expect(tabs).toHaveText(["main.tf", "object.tf"]);
  await expect(playground.output).toContainText('("note"');

  await tabs.last().press("ArrowLeft");
  await page.getByRole("button", { name: "Delete file" }).press("Enter");
  await expect(playground.status).toHaveText("1 error");
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(playground.status).toHaveText("Complete");
  await page.getByLabel("Example").selectOption("web-service");
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(tabs).toHaveText(["main.tf", "object.tf"]);
});

test("takes JSON that is pasted into a .tf file as JSON", async ({ playground }) => {
  await playground.write('{"resource": {"aws_s3_bucket": {"logs": {"bucket": "pasted"}}}}');
  await expect(playground.source.getByRole("tab")).toHaveText(["main.tf.json"]);
  await expect(playground.output).toContainText('bucket: "pasted"');
  await playground.write('{"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "resources": []}');
  await expect(playground.source.getByRole("tab")).toHaveText(["azuredeploy.json"]);
});

test.describe("on a phone in the dark", () => {
  test.use({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" });

  test("shows one view at a time within the screen, and switches to light", async ({ page, playground }) => {
    await expect(playground.output).toBeHidden();
    for (const name of ["Output", "Graph", "Report", "Source"]) {
      await page.getByRole("navigation").getByRole("button", { name }).tap();
      await expect(page.getByRole("region")).toHaveAccessibleName(new RegExp(name, "i"));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expect(playground.source).toHaveCSS("background-color", "rgb(16, 24, 35)");
    await page.getByRole("button", { name: "Switch between dark and light" }).tap();
    await expect(playground.source).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });
});

test("the npm package, bundled for a page, loads its module from beside the bundle", async ({ page, site }) => {
  const { outputFiles } = await build({ entryPoints: ["stackferry"], absWorkingDir: import.meta.dirname, bundle: true, format: "esm", write: false });
  await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  await page.route("**/bundle.js", (route) => route.fulfill({ contentType: "text/javascript", body: outputFiles[0]?.text }));
  await page.goto(site.url);
  const { files } = await page.evaluate(async ([url, text]) => {
    const library = await import(url) as typeof import("stackferry");
    return library.convert({ "main.tf": text }, { to: "hcl" });
  }, [`${site.url}bundle.js`, bucket] as const);
  expect(files[0]?.content).toBe(bucket);
});

test("time to convert an example after a keystroke @benchmark", async ({ page, playground }) => {
  for (const example of ["azure-storage", "web-service"]) {
    await page.getByLabel("Example").selectOption(example);
    await playground.source.getByRole("textbox").press("ControlOrMeta+End");
    const times: number[] = [];
    for (let round = 0; round < 21; round++) {
      await page.keyboard.press("Enter");
      await playground.settled();
      times.push(parseInt(await page.locator("#timing").innerText()));
    }
    await expect(playground.status).toHaveText("Complete");
    times.sort((a, b) => a - b);
    console.log(`${example} in ${times.length} rounds: least ${times[0]} ms, median ${times[10]} ms, most ${times[20]} ms`);
  }
});
