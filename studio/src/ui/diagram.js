// Boxes and the arrows between them, laid out by dagre. Each box is a real button.

import { Graph, layout } from "@dagrejs/dagre";
import { html, svg } from "lit-html";

/** @typedef {{ id: string, size: number[], content: unknown, class?: string, open: () => void }} Box */
/** @typedef {{ from: string, to: string }} Link */

/** The last that was laid out, as that is slow beside drawing it. @type {{ key: string, graph: Graph } | undefined} */
let last;

/** @param {Box[]} boxes @param {Link[]} links @param {"LR" | "TB"} rankdir */
function laidOut(boxes, links, rankdir) {
  const key = JSON.stringify([boxes.map(({ id, size }) => [id, size]), links]);
  if (last?.key === key) return last.graph;
  const graph = new Graph().setGraph({
    rankdir,
    nodesep: 18,
    ranksep: 46,
    marginx: 20,
    marginy: 20,
  });
  for (const {
    id,
    size: [width, height],
  } of boxes)
    graph.setNode(`#${id}`, { width, height });
  for (const { from, to } of links) {
    // A way there and back is one line, with an arrow at each end.
    const back = graph.edge(`#${to}`, `#${from}`);
    if (back && from !== to) back.isBothWays = true;
    else if (!graph.hasEdge(`#${from}`, `#${to}`)) graph.setEdge(`#${from}`, `#${to}`, {});
  }
  layout(graph);
  last = { key, graph };
  return graph;
}

/** @param {string} label @param {Box[]} boxes @param {Link[]} links @param {"LR" | "TB"} direction */
export function diagram(label, boxes, links, direction) {
  if (boxes.length === 0) return html`<div class="diagram slip"></div>`;
  const graph = laidOut(boxes, links, direction);
  const { width, height } = graph.graph();
  const lines = graph.edges().map((edge) => {
    const { points, isBothWays } = graph.edge(edge);
    const path = points
      .map((/** @type {{ x: number, y: number }} */ { x, y }) => `${x},${y}`)
      .join(" ");
    return svg`<polyline points=${path} marker-end="url(#arrow)" marker-start=${isBothWays ? "url(#arrow)" : "none"} />`;
  });
  return html`<div class="diagram slip" role="group" aria-label=${label}>
    <div style="width: ${width}px; height: ${height}px">
      <svg width=${width} height=${height} aria-hidden="true">
        <marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto-start-reverse"><path d="M0 0l10 5-10 5z" /></marker>
        ${lines}
      </svg>
      ${boxes.map((box) => {
        const [{ x, y }, [width, height]] = [graph.node(`#${box.id}`), box.size];
        return html`<button class=${box.class ?? ""} @click=${box.open}
          style="left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px">${box.content}</button>`;
      })}
    </div>
  </div>`;
}
