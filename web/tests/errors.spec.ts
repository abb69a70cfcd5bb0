import { expect, test } from "./server";

test.use({ locale: "zh-CN" });

test("refusals name their cause with no English", async ({ page }) => {
  for (const [address, named] of [
    ["/library?side=purple", ["side", "purple"]],
    ["/library?moves=h2e2,zzzz", ["zzzz"]],
    ["/library?rules=gravity=off&moves=h2e2", ["gravity"]],
    ["/library?fen=9/9", ["2"]],
    ["/analysis?moves=h2e2,h9g7,e2e7", ["3", "e2e7"]],
    ["/analysis?library=abcd", ["abcd"]],
    ["/analysis?variant=checkers", ["checkers"]],
  ] as const) {
    await page.goto(address);
    const alert = page.getByRole("alert").first();
    for (const name of named) await expect(alert, address).toContainText(name);
    const rest = (await alert.innerText()).replace(new RegExp([...named, "moves|limit(-result)?"].join("|"), "g"), "");
    expect(rest, address).not.toMatch(/[a-z]{4}/);
  }
});

test("an import's faults are in the user's language", async ({ page }) => {
  await page.goto("/library");
  await page.getByRole("button", { name: "导入", exact: true }).click();
  const file = { name: "1", mimeType: "text/plain", buffer: Buffer.from("1. h2e2 h9g7 2. e2e7 *") };
  await page.locator("input[type=file]").setInputFiles(file);
  const problem = page.locator(".library-problems li");
  await expect(problem).toContainText("e2e7");
  await expect(problem).not.toContainText(/[a-z]{3}/);
});

test("a clock that cannot be used is refused with its cause", async ({ page }) => {
  for (const [time, cause] of [
    [{ main: 0 }, "没有留下走棋的时间"],
    [{ main: 60, increment: 3601 }, "3,600 秒"],
    [{ main: 60, byoyomi: 5, periods: 101 }, "最多 100 次"],
  ] as const) {
    await page.goto("/");
    const choice = JSON.stringify({ increment: 0, byoyomi: 0, periods: 0, ...time });
    await page.evaluate((choice) => localStorage.setItem("chuhe.v1.play.time", choice), choice);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
