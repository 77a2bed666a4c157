// Runs the model. Its first message is the compiled module, and each later one is an order.
import type { Message, Order, Progress, Reply } from "./protocol";

interface Runtime {
  _attest_reply(): void;
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    unlink(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
  };
}

/** Emscripten's script, which comes before this one. */
declare function createModel(options: object): Promise<Runtime>;

let remarks: string[] = [];
let runtime: Promise<Runtime> | undefined;

const tell = (message: Message) => postMessage(message);

async function start(module: WebAssembly.Module): Promise<Runtime> {
  const started = await createModel({
    print: (line: string) => tell({ progress: JSON.parse(line) as Progress }),
    printErr: (line: string) => remarks.push(line.replace(/^attest: /, "")),
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) {
      receive(new WebAssembly.Instance(module, imports));
      return {};
    },
  });
  started.FS.mkdir("/work");
  started.FS.chdir("/work");
  return started;
}

function obey(model: Runtime, order: Order): Reply {
  const { FS } = model;
  const read = (path: string) => new TextDecoder().decode(FS.readFile(path));
  remarks = [];
  for (const name of FS.readdir(".")) {
    if (name !== "." && name !== "..") FS.unlink(name);
  }
  for (const [name, data] of order.inputs) FS.writeFile(name.replaceAll("/", "-"), data);
  FS.writeFile("/request", JSON.stringify(order.request));
  model._attest_reply();
  const reply = { ...(JSON.parse(read("/reply")) as object), remarks } as Reply;
  return order.output && reply.error === undefined
    ? { ...reply, output: read(order.output) }
    : reply;
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Order>) => {
  if (!runtime) {
    runtime = start(data);
    return;
  }
  runtime
    .then((model) => tell({ reply: obey(model, data as Order) }))
    .catch((error: unknown) => tell({ crash: String(error) }));
};
