/**
 * Ends the process with one line on a Node that is too old. It is the command's first import,
 * because other modules use newer functions as soon as they load.
 * @module
 */
if (parseInt(process.versions.node) < 20) {
  console.error(
    `pegs-and-tiles: Node 20.19 or later is needed, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

export {};
