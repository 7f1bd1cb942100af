// The least WebSocket client that will do, so that one driver can saturate a server.
import { connect } from "node:net";

const TEXT = 1;
const BINARY = 2;
const PING = 9;
const PONG = 10;
const readBuffer = Buffer.alloc(1 << 16);

function frame(opcode, payload) {
  const size = payload.length < 126 ? [payload.length] : [126, payload.length >> 8, payload.length];
  size[0] |= 0x80;
  // A mask of zeros leaves the payload as it is; the server unmasks it all the same.
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), payload]);
}

// Resolves to a function that sends text or bytes. `receive` gets each payload and that function.
export function openSocket(port, path, receive, localAddress) {
  return new Promise((resolve, reject) => {
    let unread = null;
    let isOpen = false;
    const send = (message) =>
      socket.write(frame(typeof message === "string" ? TEXT : BINARY, Buffer.from(message)));
    send.close = () => socket.destroy();

    function read(length) {
      let bytes = readBuffer.subarray(0, length);
      if (unread) bytes = Buffer.concat([unread, bytes]);
      let at = 0;
      if (!isOpen) {
        at = bytes.indexOf("\r\n\r\n") + 4;
        if (!bytes.includes(" 101 ")) throw new Error(bytes.toString());
        isOpen = true;
        resolve(send);
      }
      while (at + 2 <= bytes.length) {
        const start = at + (bytes[at + 1] === 126 ? 4 : 2);
        if (start > bytes.length) break;
        const end = start + (bytes[at + 1] === 126 ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
        if (end > bytes.length) break;
        const opcode = bytes[at] & 15;
        if (opcode === PING) socket.write(frame(PONG, bytes.subarray(start, end)));
        else if (opcode <= BINARY) receive(bytes.subarray(start, end), send);
        at = end;
      }
      unread = at < bytes.length ? Buffer.from(bytes.subarray(at)) : null;
    }

    const onread = { buffer: readBuffer, callback: read };
    const socket = connect({ host: "127.0.0.1", port, localAddress, noDelay: true, onread });
    socket.on("error", reject);
    socket.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUpgrade: websocket\r\n` +
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n" +
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    );
  });
}
