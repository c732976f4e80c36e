import { expect, test as base, type Locator, type Page } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join } from "node:path";

const subPath = "/some/sub-path/";
const mediaTypes: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** The page, as a user works it. */
export class Playground {
  readonly source: Locator;
  readonly output: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.source = page.getByRole("region", { name: "Source", exact: true });
    this.output = page.getByRole("region", { name: "Output" });
    this.status = page.locator("#status");
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("#output")).toHaveAttribute("aria-busy", "false");
  }

  async replaceText(text: string): Promise<void> {
    await this.source.getByRole("textbox").press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.settled();
  }

  /** Starts from an empty main.tf. */
  async write(text: string): Promise<void> {
    await this.page.getByLabel("Example").selectOption("An empty file");
    await this.replaceText(text);
  }

  /** Drags files or folders from the disk onto the source editor. */
  async drop(...paths: string[]): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: paths, dragOperationsMask: 1 } });
    }
  }
}

export function saved(files: Record<string, string | Uint8Array>): string {
  const folder = test.info().outputPath("upload");
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const test = base.extend<{ site: { url: string; requests: string[] }; playground: Playground }>({
  // A bare static host: it does not compress, and serves from a sub-path. It has the npm package's module too.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const requests: string[] = [];
    const server = createServer(({ url = "" }, response) => {
      requests.push(url);
      const name = url.startsWith(subPath) ? url.slice(subPath.length) || "index.html" : "outside the site";
      readFile(join(import.meta.dirname, name.endsWith(".wasm") ? "../../js/dist" : "../dist", name)).then(
        (content) => response.writeHead(200, { "Content-Type": mediaTypes[extname(name)] ?? "application/octet-stream" }).end(content),
        () => response.writeHead(404).end());
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`, requests });
    server.close();
    server.closeAllConnections();
  },

  // Every test also shows that the page, once loaded, makes no request and logs no error.
  playground: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const playground = new Playground(page);
    await page.goto(site.url);
    await playground.settled();
    const requestsToLoad = [...site.requests];
    context.on("request", (request) => !request.url().startsWith("blob:") && faults.push(`request for ${request.url()}`));
    await use(playground);
    expect(faults).toEqual([]);
    expect(site.requests).toEqual(requestsToLoad);
  },
});
