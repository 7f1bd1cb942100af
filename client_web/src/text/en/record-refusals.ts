import type { RecordWording } from "./refusals";

const text: RecordWording = {
  record_unfit: ({ detail }) => `This record cannot be read: ${detail}.`,
};

export default text;
