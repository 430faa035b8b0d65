// The class sample's numbers, as sample_data/README.md gives them. Gus's name is markup, and must stay text.
const named = text => [...document.querySelectorAll("button")].find(button => button.textContent == text);
const faysDune = named("Fay").closest("tr").cells[4].firstChild;
byId("k").value = 3;
byId("k").dispatchEvent(new Event("input"));
faysDune.click();
for (const [method, prediction] of [["Method 1", "4.03"], ["Method 2", "2.36"]]) {
  named(method).click();
  if (faysDune.textContent != prediction) throw new Error(`${method} fills the gap with ${faysDune.textContent}`);
  expect("working", prediction);
}
expect("working", "</" + "script><b>Gus");
named("Fay").click();
named("Dev").click();
named("Method 1").click();
expect("working", "= 6");
