// Serves the peer's game with boardgame.io's own server, and prints its address.
// It keeps the matches in the folder that it is given, and otherwise in memory.

const { FlatFile, Origins, Server } = require("boardgame.io/server");

const dir = process.argv[2];
const db = dir ? new FlatFile({ dir, logging: false }) : undefined;

Server({ games: [require("./game.js")], db, origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
