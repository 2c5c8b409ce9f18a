// Runs in the browser. Each engine loads, gives a first result, and queues messages to take them one by one.

const SERVICES = `SET NOCOUNT ON; CREATE QUEUE Replies; CREATE QUEUE Jobs;
  CREATE SERVICE Sender ON QUEUE Replies; CREATE SERVICE Worker ON QUEUE Jobs ([DEFAULT]);`;
const DECLARE = "DECLARE @dialog uniqueidentifier, @n int = 0, @body varbinary(max);";
const BEGIN = "BEGIN DIALOG @dialog FROM SERVICE Sender TO SERVICE 'Worker' WITH ENCRYPTION = OFF;";
const send = (count, each = "") => `WHILE @n < ${count} BEGIN ${each} SEND ON CONVERSATION @dialog ('hello'); SET @n += 1; END;`;
const RECEIVE = "WHILE @n > 0 BEGIN RECEIVE TOP (1) @body = message_body FROM Jobs; SET @n -= @@ROWCOUNT; END;";

export const workloads = {
  "one dialog": (count) => `${DECLARE} ${BEGIN} ${send(count)} ${RECEIVE}`,
  "a dialog for each message": (count) => `${DECLARE} ${send(count, BEGIN)} ${RECEIVE}`,
  "a dialog for each message, none received": (count) => `${DECLARE} ${send(count, BEGIN)}`,
  "held in the transmission queue": (count) =>
    `ALTER QUEUE Jobs WITH STATUS = OFF; ${DECLARE} ${BEGIN} ${send(count)} WAITFOR DELAY '00:02:00';
     ALTER QUEUE Jobs WITH STATUS = ON; WAITFOR DELAY '00:00:01'; ${RECEIVE}`,
};

async function sqlJs(begin, commit) {
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "/peers/sql.js/dist/sql-wasm.js", onload })));
  const SQL = await globalThis.initSqlJs({ locateFile: (file) => `/peers/sql.js/dist/${file}` });
  const database = new SQL.Database();
  database.exec("SELECT 1");
  return {
    prepare: () => database.run("CREATE TABLE jobs (id INTEGER PRIMARY KEY, body TEXT)"),
    queue(count) {
      const insert = database.prepare("INSERT INTO jobs (body) VALUES ('hello')");
      const take = database.prepare("DELETE FROM jobs WHERE id = (SELECT MIN(id) FROM jobs) RETURNING body");
      database.exec(begin);
      for (let n = 0; n < count; n++) insert.run();
      for (let n = 0; n < count; n++) {
        take.get([]);
        take.reset();
      }
      database.exec(commit);
    },
  };
}

export const engines = {
  async Brokerlab() {
    const { createSimulation } = await import("/dist/brokerlab.js");
    const simulation = await createSimulation({ seed: 1 });
    const run = (script) => {
      const failure = simulation.run(script).output.find((item) => item.kind === "error");
      if (failure) throw new Error(failure.text);
    };
    run("SELECT 1;");
    return { simulation, run, prepare: () => run(SERVICES), queue: (count) => run(workloads["one dialog"](count)) };
  },

  "sql.js": () => sqlJs("", ""),
  // Its best case: no statement has to go through its emulated file system.
  "sql.js, one transaction": () => sqlJs("BEGIN", "COMMIT"),

  async PGlite() {
    const { PGlite } = await import("/peers/@electric-sql/pglite/dist/index.js");
    const database = await PGlite.create();
    await database.query("SELECT 1");
    return {
      // Its time for each message grows with their number, so it gets fewer.
      messages: 2000,
      prepare: () => database.exec("CREATE TABLE jobs (id serial PRIMARY KEY, body text)"),
      queue: (count) =>
        database.exec(`DO $$ DECLARE taken text; BEGIN
          FOR n IN 1..${count} LOOP INSERT INTO jobs (body) VALUES ('hello'); END LOOP;
          FOR n IN 1..${count} LOOP DELETE FROM jobs WHERE id = (SELECT MIN(id) FROM jobs) RETURNING body INTO taken; END LOOP;
        END $$`),
    };
  },
};

/** Processor time is not available to a page, so run the benchmark on an idle machine. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, milliseconds: performance.now() - start };
}
