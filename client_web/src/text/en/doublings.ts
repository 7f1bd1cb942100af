export const CALLS = { kontra: "Kontra", re: "Re", supra: "Supra", hirsch: "Hirsch", bock: "Bock" };

export default {
  names: { ...CALLS, lost: "Lost", push: "Pushed", knock: "Knocked", jungfrau: "Jungfrau" },
  counts: (factor: number, reasons: string) => `This game counts ${factor} times: ${reasons}.`,
  repeated: (name: string, times: number) => `${name} ${times > 2 ? `${times} times` : "twice"}`,
  left: "Left:",
  toCome: (stretches: string) => `Games still to come: ${stretches}.`,
};
