// The ways to bring a board: paste or drop it anywhere, or use the dialog.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Address, parse, ungrouped } from "../address";
import { MAX_MEBIBYTES, excessOf } from "../board/model";
import { Job } from "../engine/job";
import { type Navigation, complaintOf } from "../navigation";
import { useText } from "../text";
import { Button } from "./controls";
import { type Message, Notice, messageOf } from "./notice";

const EXAMPLES =
  "b4 d5\n[1, 3, 0, 2]\n1Q2/3Q/Q3/2Q1\nAAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF\nletting n = 8  letting init = [[3, 3]]";

type Take = (source: Blob) => void;

/** Unlike `Blob.text`, a `FileReader` also takes UTF-16, as the command does. */
function textOf(source: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("the file could not be read"));
    reader.readAsText(source);
  });
}

function isNumber(text: string): boolean {
  return text.length < 40 && /^\d+$/.test(ungrouped(text));
}

interface Reading {
  change?: Partial<Address>;
  message?: Message;
}

/** The part after `#` of a link to this page, wherever that is hosted. A line of words may lead it. */
function linkIn(text: string): string | undefined {
  const lines = text.trim().split("\n", 3);
  const hash = lines.length < 3 && lines.at(-1)?.split(/\s/).at(-1)?.split("#")[1];
  return hash && /(^|&)(view|n|queens|regions)=/.test(hash) ? `#${hash}` : undefined;
}

/** Squares that come with no size go on a board of this size, if they fit it. */
async function read(source: Blob, size: number): Promise<Reading> {
  if (source.size > MAX_MEBIBYTES << 20) return { message: { title: "tooLong" } };
  const job = new Job();
  try {
    const text = await textOf(source);
    const hash = linkIn(text);
    if (hash) {
      const { address, ignored } = parse(hash);
      return { change: address, message: complaintOf(ignored) };
    }
    const [puzzle, notes] = await (
      await job.engine()
    ).read(isNumber(text) ? ungrouped(text) : text, size);
    const excess = excessOf(puzzle);
    if (excess) return { message: { title: excess } };
    const change = { puzzle, view: "play" } as const;
    if (notes.length === 0) return { change };
    return { change, message: { title: "readWithNotes", reason: notes.join("; ") } };
  } catch (error) {
    return { message: messageOf(error, "badBoard") };
  } finally {
    job.stop();
  }
}

function useTransfers(take: Take): void {
  useLayoutEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      // A board that is pasted in a field for a number is meant for the page.
      const fields = isNumber(text ?? "") ? "input[inputmode], textarea" : "textarea";
      const typing = event.target instanceof Element && event.target.matches(fields);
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

export function Open({ address, go, tell }: Navigation): VNode {
  const text = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [mistake, setMistake] = useState<Message>();
  const [boardsRead, setBoardsRead] = useState(0);
  const close = (): void => dialog.current?.close();
  // A text that was refused stays as it is, caret and all, to be mended.
  const focusText = (): void => dialog.current?.querySelector("textarea")?.focus();
  const open = (): void => {
    dialog.current?.showModal();
    focusText();
  };
  const take: Take = (source) =>
    void read(source, address.puzzle.size).then(({ change, message }) => {
      if (change) {
        close();
        setBoardsRead(boardsRead + 1);
        go(change);
      }
      if (!dialog.current?.open) return tell(message);
      setMistake(message);
      focusText();
    });
  useTransfers(take);
  return (
    <>
      <Button kind="quiet" icon="open" label={text.open.button} onClick={open}>
        <span>{text.open.button}</span>
      </Button>
      <dialog ref={dialog} aria-labelledby="open-title" onClose={() => setMistake(undefined)}>
        <h2 id="open-title">{text.open.title}</h2>
        <Form key={boardsRead} take={take} mistake={mistake} onCancel={close} />
      </dialog>
    </>
  );
}

function Form(props: { take: Take; mistake?: Message; onCancel: () => void }): VNode {
  const { take, mistake, onCancel } = props;
  const text = useText();
  const chooser = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  // On a small phone it comes below the screen.
  useLayoutEffect(() => {
    chooser.current
      ?.closest("dialog")
      ?.querySelector(".notice")
      ?.scrollIntoView({ block: "nearest" });
  }, [mistake]);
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
      {mistake && <Notice message={mistake} />}
    </>
  );
}
