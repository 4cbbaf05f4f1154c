// The ways to bring a board: paste or drop it anywhere, or use the dialog.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { admitted } from "../board/model";
import { type Puzzle, reasonOf } from "../engine/ferz";
import { Job } from "../engine/job";
import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button } from "./controls";
import { type Message, Notice } from "./notice";

const MAX_MEBIBYTES = 16;
const EXAMPLES = "b4 d5\n[1, 3, 0, 2]\n1Q2/3Q/Q3/2Q1\nletting n = 8  letting init = [[3, 3]]";

type Take = (source: Blob) => void;

async function read(source: Blob): Promise<[puzzle: Puzzle, notices: string[]]> {
  if (source.size > MAX_MEBIBYTES << 20) {
    throw new Error(`the limit is ${MAX_MEBIBYTES} MiB; the ferz command reads larger files`);
  }
  const job = new Job();
  try {
    const engine = await job.engine();
    const [puzzle, notices] = await engine.read(new Uint8Array(await source.arrayBuffer()));
    return [admitted(puzzle), notices];
  } finally {
    job.stop();
  }
}

function useTransfers(take: Take): void {
  useLayoutEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      const field = "input[inputmode], textarea";
      const typing = event.target instanceof Element && event.target.matches(field);
      if (!file && (typing || !text)) return;
      event.preventDefault();
      take(file ?? new Blob([text ?? ""]));
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [take]);
}

export function Open({ go, tell }: Navigation): VNode {
  const text = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [mistake, setMistake] = useState<Message>();
  const close = (): void => dialog.current?.close();
  const show = ([puzzle, notices]: [Puzzle, string[]]): void => {
    close();
    go({ puzzle, view: "play" });
    if (notices.length > 0) tell({ title: "readWithNotes", reason: notices.join("; ") });
  };
  const refuse = (error: unknown): void =>
    (dialog.current?.open ? setMistake : tell)({
      title: "badBoard",
      reason: reasonOf(error),
    });
  const take: Take = (source) => void read(source).then(show, refuse);
  useTransfers(take);
  return (
    <>
      <Button
        kind="quiet"
        icon="open"
        label={text.open.button}
        onClick={() => dialog.current?.showModal()}
      >
        <span>{text.open.button}</span>
      </Button>
      <dialog ref={dialog} aria-labelledby="open-title" onClose={() => setMistake(undefined)}>
        <h2 id="open-title">{text.open.title}</h2>
        <Form take={take} mistake={mistake} onCancel={close} />
      </dialog>
    </>
  );
}

function Form(props: { take: Take; mistake?: Message; onCancel: () => void }): VNode {
  const { take, mistake, onCancel } = props;
  const text = useText();
  const chooser = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const choose = (field: HTMLInputElement): void => {
    if (field.files?.[0]) take(field.files[0]);
    field.value = "";
  };
  return (
    <>
      <label for="open-text">{text.open.help}</label>
      <textarea
        id="open-text"
        rows={7}
        spellcheck={false}
        placeholder={EXAMPLES}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {mistake && <Notice message={mistake} />}
      <div class="row">
        <input ref={chooser} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
        <Button onClick={() => chooser.current?.click()}>{text.open.file}</Button>
        <span class="spring" />
        <Button kind="quiet" onClick={onCancel}>
          {text.cancel}
        </Button>
        <Button kind="primary" onClick={() => take(new Blob([typed]))}>
          {text.open.read}
        </Button>
      </div>
    </>
  );
}
