// The earlier editions of the built-in adventures, which both pages share. One is fetched only when
// a save or a link that was made in it is opened.

/**
 * The pack to open a game in, or nothing if the scenario that is being played will do.
 * @param {{ id: string, edition: number }} playing
 * @param {number} edition That of the save or the link.
 * @param {(path: string) => string} [urlOf] The address of a path from the site's root.
 */
export async function earlierEdition(playing, edition, urlOf = (path) => `../${path}`) {
  // A pack on the shelf is somebody's own, whatever its id.
  const isShelved = new URLSearchParams(location.search).has("pack");
  if (edition >= playing.edition || isShelved) return undefined;
  const path = `assets-generated/editions/${encodeURIComponent(playing.id)}-${edition}.pack`;
  const response = await fetch(urlOf(path)).catch(() => {
    throw new Error(`it was made in edition ${edition}, and fetching that needs a network`);
  });
  // Only the built-in adventures keep their editions. A save of any other opens by its names.
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`edition ${edition} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
