import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendRequest } from "../../src/net/http.ts";
import { openNetwork } from "../../src/net/network.ts";
import { RUSSIAN_ROOT_CA } from "../../src/net/russian-root.ts";
import { tempFolder } from "../support/bots.ts";

test("the bundled root is the Russian Trusted Root CA", () => {
  expect(new X509Certificate(RUSSIAN_ROOT_CA).fingerprint256).toBe(
    "D2:6D:2D:02:31:B7:C3:9F:92:CC:73:85:12:BA:54:10:35:19:E4:40:5D:68:B5:BD:70:3E:97:88:CA:8E:CF:31",
  );
});

test.for([true, false])(
  "an untrusted certificate is refused by name, whatever the environment says (russianRoot: %s)",
  async (russianRoot, { skip }) => {
    const pem = join(tempFolder(), "server.pem");
    try {
      const request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout - -out -";
      execFileSync("openssl", request.split(" "), { stdio: ["ignore", openSync(pem, "w"), "ignore"] });
    } catch (error) {
      skip(error.code === "ENOENT" && !process.env.CI, "openssl is not installed");
      throw error;
    }
    const server = createServer({ key: readFileSync(pem), cert: readFileSync(pem) }, (_request, response) =>
      response.end(),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");

    const url = `https://127.0.0.1:${server.address().port}/`;
    await expect(
      sendRequest(openNetwork, { method: "GET", url, timeoutMs: 20_000, russianRoot }),
    ).rejects.toMatchObject({
      sent: false,
      message: expect.stringContaining("certificate is not trusted"),
    });
  },
);
