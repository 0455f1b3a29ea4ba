// The messages between the page and its worker, and the globals that other scripts define.

export type StorageFailure = "refused" | "full" | "conflict";
export type Session = { state: string; datasets: string };
export type OpenedFile = { name: string; content: Uint8Array };

/** host.PageStatus */
export type Status = { language: string; isUnsaved: boolean; answerName: string; answerCSV: string };

export type FileRequest = { kind: "read"; name: string } | { kind: "store" | "download"; name: string; content: Uint8Array };
/** errorCode is a POSIX name, such as ENOENT. */
export type FileReply = { content?: Uint8Array; errorCode?: string };

export type Start = { fragment: string; address: string; language: string; session: Session; files: OpenedFile[] };

export type WorkerMessage = {
  output?: Uint8Array;
  progress?: number;
  isLoaded?: boolean;
  exit?: { code?: number; error?: string };
  session?: Session;
  status?: Status;
  request?: FileRequest & { id: number };
};

export type PageMessage = {
  start?: Start;
  size?: [number, number];
  input?: string;
  file?: OpenedFile;
  storageEvent?: StorageFailure | "changed";
  reply?: FileReply & { id: number };
};

declare global {
  const Terminal: typeof import("@xterm/xterm").Terminal;
  const FitAddon: typeof import("@xterm/addon-fit");
  class Go {
    env: Record<string, string>;
    exit: (code: number) => void;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
