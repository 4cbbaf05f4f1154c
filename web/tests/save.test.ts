import { SIX, expect, test } from "./reader";

test("the board as it stands saves as SVG and as PNG", async ({ reader }) => {
  await reader.open("step=3");
  await reader.expectQueens("a8 b6 c4");
  const svg = (await reader.saved("Save as SVG")).toString();
  expect(svg.match(/(?<=<title>)\w\d/g)).toEqual(["a8", "b6", "c4"]);
  const png = await reader.saved("Save as PNG");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});

test("a saved board keeps its crosses and attack lines", async ({ reader }) => {
  const saved = async (address: string, queens: string) => {
    await reader.open(address);
    await reader.expectQueens(queens);
    return (await reader.saved("Save as SVG")).toString();
  };
  // A square is 40 wide, so these run from the middle of a8 to those of b8 and b7.
  const step = await saved("step=2", "a8 b6");
  expect(step).toContain("M20 20L60 20M20 20L60 60");
  expect(step).toContain('class="cross"');
  expect(await saved("view=play&queens=a8,c6", "a8 c6")).toContain("M20 20L100 100");
  expect(await saved("view=solutions&n=4", "a2 b4 c1 d3")).not.toContain('class="cross"');
});

test("a saved region puzzle has its letters, and only the player's crosses", async ({ reader }) => {
  await reader.open(`view=play&regions=${SIX}&placed=b6`);
  const svg = (await reader.saved("Save as SVG")).toString();
  expect(svg.match(/(?<=>)[A-Z](?=<\/text>)/g)?.join("")).toBe("ABCDEF");
  expect(svg).not.toContain('class="cross"');
});

test("the tree saves as far as the search has come", async ({ reader }) => {
  await reader.open("n=4&method=forward-checking");
  await expect(reader.button("Save the tree so far as SVG")).toBeDisabled();
  await reader.button("Next solution").click();
  await expect(reader.status).toContainText("Solved");
  const svg = (await reader.saved("Save the tree so far as SVG")).toString();
  expect(svg.match(/(?<=>)\w\d(?=<\/text>)/g)?.join(" ")).toBe("a4 b2 b1 c3 a3 b1 c4 d2");
  const png = await reader.saved("Save the tree so far as PNG");
  expect(png.toString("ascii", 1, 4)).toBe("PNG");
});
