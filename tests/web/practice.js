// Answers each question on Method 2 from the table on show, by the plain formulas.
const give = (typed, feedback) => {
  byId("typed").value = typed;
  byId("form").requestSubmit();
  expect("feedback", feedback);
};
for (let asked = 1; asked <= 20; asked++) {
  expect("title", `Question ${asked}`);
  const names = byId("statement").textContent.match(/are (\w+) and (\w+)/).slice(1);
  const rows = [...byId("statement").querySelector("table").rows].map(row => [...row.cells].map(cell => cell.textContent));
  const [a, b] = names.map(name => rows.find(row => row[0] == name).slice(1).map(parseFloat));
  const gaps = a.map((rating, item) => rating - b[item]).filter(gap => !isNaN(gap));
  const squares = gaps.reduce((sum, gap) => sum + gap * gap, 0);
  const distance = squares * a.length / gaps.length;

  give("three", "Type a number");
  give(gaps.length, "Right");
  give(gaps.map(gap => `(${gap})^2`).join(" + "), "Right");
  give(squares, "scale factor");
  if (!byId("hint").hidden) throw new Error("The hint came too soon");
  give(999, "Not quite");
  if (byId("hint").hidden) throw new Error("No hint came");
  give(`${a.length}/${gaps.length} × ${squares}`, "Right");
  give((1 / (1 + Math.sqrt(distance))).toFixed(2).replace(".", ","), "Right");
  expect("solution", "Worked solution");
  byId("next").click();
}
