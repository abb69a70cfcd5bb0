const { elements, games } = JSON.parse(document.getElementById("replays").textContent);

for (const replay of document.querySelectorAll(".replay")) {
  const part = (selector) => replay.querySelector(selector);
  const slider = part("input");
  let game;

  function show(wanted) {
    slider.value = wanted;
    const ply = slider.valueAsNumber;
    part(".board").innerHTML = game.frames[ply].map((number) => elements[number]).join("");
    part(".graph line").setAttribute("transform", `translate(${ply / game.moves.length})`);
    part(".moves .current")?.classList.remove("current");
    const move = part(".moves").children[ply - 1];
    move?.classList.add("current");
    part(".moves").scrollTop = move ? move.offsetTop - part(".moves").clientHeight / 2 : 0;
  }

  function load() {
    game = games[part("select").value];
    slider.max = game.moves.length;
    part(".board").setAttribute("viewBox", game.viewBox);
    part(".outcome").textContent = game.outcome;
    const curve = game.chances.map((percent, ply) => `${ply / game.moves.length},${1 - percent / 100}`);
    part(".graph polygon").setAttribute("points", `0,1 ${curve.join(" ")} 1,${1 - game.chances.at(-1) / 100} 1,1`);
    const buttons = game.moves.map((text, index) =>
      Object.assign(document.createElement("button"), {
        textContent: index % 2 ? text : `${index / 2 + 1}. ${text}`,
        onclick: () => show(index + 1),
      }),
    );
    part(".moves").replaceChildren(...buttons);
    show(0);
  }

  part("select").onchange = load;
  slider.oninput = () => show(slider.value);
  for (const button of replay.querySelectorAll("[data-step]")) {
    button.onclick = () => show(slider.valueAsNumber + Number(button.dataset.step));
  }
  replay.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.target.matches("input, select")) show(slider.valueAsNumber + step);
  };
  load();
}
