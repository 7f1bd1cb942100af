// The same load for every server: a table moves again once all three seats have heard of its last
// move. Reads one command a line as JSON, and answers each with a line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BareTable, BoardgameTable, ColyseusTable } from "./peer-tables.mjs";
import { advertiseTable, ProxiedTable, VorhandTable } from "./vorhand-table.mjs";

const KINDS = {
  vorhand: VorhandTable,
  proxied: ProxiedTable,
  colyseus: ColyseusTable,
  boardgame: BoardgameTable,
  bare: BareTable,
};
const [kind, port] = process.argv.slice(2);
const tables = [];
let run = null;

async function eachOf(count, atOnce, work) {
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

function start(table) {
  table.unheard = 3;
  table.sentAt = performance.now();
  table.counts = table.move();
}

function heard(table) {
  if (!run || --table.unheard !== 0) return;
  if (table.counts) run.latencies.push(performance.now() - table.sentAt);
  if (run.isSaturated) start(table);
  else run.idle.push(table);
}

function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

async function untilAllIdle() {
  for (let waited = 0; run.idle.length < tables.length; waited += 5) {
    if (waited > 60_000) throw new Error(`${tables.length - run.idle.length} tables are stuck`);
    await sleep(5);
  }
}

const commands = {
  async open({ count }) {
    await eachOf(count, 20, async (number) => {
      const table = new KINDS[kind](Number(port), number, () => heard(table));
      await table.open();
      tables.push(table);
    });
    await sleep(500);
  },

  // Without a rate, as fast as the server answers.
  async play({ seconds, rate }) {
    run = { latencies: [], late: [], idle: [...tables], isSaturated: !rate };
    const began = performance.now();
    if (!rate) for (const table of run.idle.splice(0)) start(table);
    for (let sent = 0; performance.now() - began < seconds * 1000; await sleep(rate ? 1 : 50)) {
      const due = rate ? ((performance.now() - began) * rate) / 1000 : 0;
      for (const table of run.idle.splice(0, Math.ceil(due - sent))) {
        start(table);
        sent += table.counts;
      }
    }
    run.isSaturated = false;
    await untilAllIdle();
    const { latencies, late } = run;
    await sleep(late.length ? 500 : 0);
    run = null;
    return {
      moves: latencies.length,
      p99_ms: percentile(latencies, 0.99),
      last_spectator_ms: percentile(late, 1),
    };
  },

  bytesADeal() {
    const all = tables.map((table) => table.bytesAtResults);
    const sum = (part) => all.reduce((total, each) => total + part(each), 0);
    return sum((bytes) => bytes.at(-1) - bytes[0]) / sum((bytes) => bytes.length - 1);
  },

  advertise: ({ count }) => eachOf(count, 50, () => advertiseTable(Number(port))),

  async watch({ count }) {
    const [table] = tables;
    const note = () => run?.late.push(performance.now() - table.sentAt);
    await eachOf(count, 50, () => table.addSpectator(note));
    await sleep(1500);
  },

  // Ends once every table is back and has made a move.
  async reconnect() {
    await eachOf(tables.length, 200, (number) => tables[number].reconnect());
    run = { latencies: [], idle: [] };
    tables.forEach(start);
    await untilAllIdle();
    run = null;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  console.log(JSON.stringify((await commands[command.do](command)) ?? {}));
}
process.exit();
