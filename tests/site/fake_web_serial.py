"""Web Serial for a page, with a pretend or an emulated Pico at the other end of the cable."""

import base64

from spinlight_host.device.link import PicoError

# Only the browser's own list of ports is replaced. `usb` is Cable.exchange.
_WEB_SERIAL = """
const port = {
  connected: true,
  async open() {
    if (!(await usb("open"))) throw new DOMException("Failed to open serial port.", "NetworkError");
    let [unsent, open] = ["", true];
    this.writable = new WritableStream({ write: (bytes) => void (unsent += String.fromCharCode(...bytes)) });
    this.readable = new ReadableStream({
      cancel: () => void (open = false),
      async pull(stream) {
        for (let came = ""; open && !came; ) {
          const sent = btoa(unsent);
          unsent = "";
          came = await usb("carry", sent);
          if (came === null) stream.error(new DOMException("The device has been lost.", "NetworkError"));
          if (came === null) return;
          if (came && open) stream.enqueue(Uint8Array.from(atob(came), (letter) => letter.charCodeAt(0)));
        }
      },
    });
  },
  setSignals: async () => {},
  close: async () => {},
};
async function requestPort({ filters: [{ usbVendorId, usbProductId }] }) {
  if (usbVendorId === 0x2e8a && usbProductId === 5 && (await usb("listed"))) return port;
  throw new DOMException("No port selected by the user.", "NotFoundError");
}
Object.defineProperty(navigator, "serial", { value: { requestPort, getPorts: async () => [port] } });
"""


class Cable:
    """`end` is given the bytes that the page sent, and gives the Pico's. With none, nothing is plugged in."""

    def __init__(self, page):
        self.end = None
        self.in_use = False
        self.sent = bytearray()
        self.pull_when = lambda: False
        page.expose_function("usb", self.exchange)
        page.add_init_script(_WEB_SERIAL)

    def exchange(self, verb, sent=""):
        if verb != "carry":
            return bool(self.end) and not (verb == "open" and self.in_use)
        if not self.end or self.pull_when():
            self.end, self.pull_when = None, lambda: False
            return None
        self.sent += (data := base64.b64decode(sent))
        return base64.b64encode(self.end(data)).decode()


def emulated(pico):
    """It runs only while the page has the port open."""

    def end(sent):
        pico.write(sent)
        pico.until(lambda: pico.serial, 40, step_ms=0.5)
        pico.run(0.5)
        came = bytes(pico.serial)
        pico.serial.clear()
        return came

    pico.serial.clear()
    return end


class RawRepl:
    """MicroPython's raw REPL and raw-paste mode, in front of a FakePico."""

    _PROMPT = b"raw REPL; CTRL-B to exit\r\n>"

    def __init__(self, pico):
        self._pico, self._code, self._last = pico, None, b""

    def __call__(self, sent):
        return b"".join(self._take(sent[at : at + 1]) for at in range(len(sent)))

    def _take(self, byte):
        if self._code is not None and byte != b"\x04":
            self._code += byte
            return b""
        if self._code is not None:
            return self._run()
        self._last = self._last[-2:] + byte
        if self._last == b"\x05A\x01":
            self._code = bytearray()
            return b"R\x01\xff\xff"
        if byte == b"\x04":
            self._pico.clear()
            return b"soft reboot\r\n" + self._PROMPT
        return self._PROMPT * (byte == b"\x01")

    def _run(self):
        code, self._code = self._code.decode(), None
        if "machine.bootloader()" in code:
            self._pico.enter_bootsel()
            return b"\x04"
        try:
            return b"\x04" + self._pico.run("pass" if "mem32" in code else code).encode() + b"\x04\x04>"
        except PicoError as error:
            return b"\x04\x04" + str(error).encode() + b"\x04>"
