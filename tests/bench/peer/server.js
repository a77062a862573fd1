// Serves the peer's game with boardgame.io's own server and in-memory store, and prints its address.

const { Origins, Server } = require("boardgame.io/server");

Server({ games: [require("./game.js")], origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
