import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const readme = readFileSync("node_modules/chuhe/README.md", "utf8");
const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);

test("the README has examples", () => assert.ok(examples.length >= 4));

for (const [index, example] of examples.entries()) {
  test(`example ${index + 1} gives what its comments say`, async () => {
    const checked = example.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2); asserted++;");
    const module = `import assert from "node:assert/strict"; export let asserted = 0;\n${checked}`;
    writeFileSync(`example-${index}.js`, module);
    assert.equal((await import(`./example-${index}.js`)).asserted, example.split("; // ").length - 1);
  });
}
