import init, { Driver } from "dryfork";

await init();
const game = new Driver({ seed: 20261021 });
console.log(game.send("UP")); // [{ type: "input", key: "UP" }, { type: "move", ... }]
console.log(game.choices()); // [{ key: "UP", label: "North" }, ...]
console.log(game.textFrame()); // 24 lines of 80 columns

const later = Driver.load(game.save());
console.log(later.state().steps); // 1
