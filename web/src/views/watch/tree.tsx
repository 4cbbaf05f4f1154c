// The search tree: the path to the latest queen, with each finished attempt folded beside it.

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { nameOf } from "../../board/model";
import type { Branch } from "../../engine/ferz";
import { useText } from "../../text";

// In pixels.
const NARROWEST_SLOT = 42;
const LEVEL = 44;
const ROOT = 16;

interface Node {
  branch: Branch;
  x: number;
  y: number;
  parentX: number;
}

/** An only child hangs under its parent. Siblings are centred, or the path would drift right. */
function layOut(branches: readonly Branch[], room: number): { nodes: Node[]; width: number } {
  const levels: Branch[][] = [];
  for (const branch of branches) (levels[branch.depth] ??= []).push(branch);
  const slot = Math.max(NARROWEST_SLOT, Math.floor(room / 8));
  const width = Math.max(room, ...levels.map((level) => level.length * slot));
  let parentX = width / 2;
  const nodes = levels.flatMap((level, depth) => {
    const span = level.length * slot;
    const left = (level.length === 1 ? parentX : width / 2) - span / 2;
    const y = ROOT + (depth + 0.75) * LEVEL;
    const row = level.map((branch, index) => ({
      branch,
      x: left + (index + 0.5) * slot,
      y,
      parentX,
    }));
    parentX = left + span - slot / 2;
    return row;
  });
  return { nodes, width };
}

function edge({ x, y, parentX, branch }: Node): string {
  const [top, fork] = [branch.depth === 0 ? ROOT : y - LEVEL, y - 17];
  const bend = Math.sign(x - parentX) * Math.min(5, Math.abs(x - parentX) / 2);
  return `M${parentX} ${top}V${fork - 5}q0 5 ${bend} 5H${x - bend}q${bend} 0 ${bend} 5V${y}`;
}

/** A folded subtree is a triangle, as wide as the logarithm of the work that it hides. */
function Fold({ x, y, branch }: Node): VNode {
  const half = Math.min(18, 7 + 1.3 * Math.log2(1 + branch.placements));
  return (
    <g transform={`translate(${x} ${y})`}>
      {branch.placements > 0 ? (
        <path class="fold" d={`M0-10L${half} 8H${-half}z`} />
      ) : (
        <circle class="fold" cy={2} r={6} />
      )}
      <path class="mark" d={branch.solutions > 0 ? "M-3 3l2 2.5 4-5" : "M-2.5-.5l5 5m0-5l-5 5"} />
    </g>
  );
}

function stateOf({ open, solutions }: Branch): string {
  return open ? "open" : solutions > 0 ? "fruitful" : "failed";
}

interface Props {
  branches: readonly Branch[];
  size: number;
  onPick: (step: number) => void;
}

export function Tree({ branches, size, onPick }: Props): VNode {
  const { watch } = useText();
  const view = useRef<HTMLDivElement>(null);
  const room = useWidth(view);
  const { nodes, width } = layOut(branches, room);
  const latest = nodes.findLast((node) => node.branch.open);
  const [x, y] = [latest?.x ?? 0, nodes.at(-1)?.y ?? ROOT];
  useLayoutEffect(() => {
    view.current?.scrollTo(x + NARROWEST_SLOT - room, view.current.scrollHeight);
  }, [x, y, room]);
  return (
    <div class="tree" ref={view} role="group" aria-label={watch.tree}>
      <div>
        <svg width={width} height={y + LEVEL * 0.65} aria-hidden="true">
          {nodes.map((node) => (
            <g key={node.branch.step} class={stateOf(node.branch)}>
              <path class="edge" d={edge(node)} />
              {!node.branch.open && <Fold {...node} />}
            </g>
          ))}
          {nodes.length > 0 && <circle cx={width / 2} cy={ROOT} r={4} />}
        </svg>
        {nodes.map((node) => (
          <Knob key={node.branch.step} {...node} {...{ size, onPick }} latest={node === latest} />
        ))}
      </div>
      {nodes.length === 0 && <p>{watch.treeHelp}</p>}
    </div>
  );
}

function Knob(props: Node & Omit<Props, "branches"> & { latest: boolean }): VNode {
  const { branch, x, y, size, latest, onPick } = props;
  const { watch } = useText();
  const name = nameOf(branch.square, size);
  const label = branch.open ? name : watch.folded(name, branch.placements, branch.solutions);
  return (
    <button
      class={stateOf(branch)}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-current={latest ? "step" : undefined}
      aria-label={label}
      title={label}
      onClick={() => onPick(branch.step)}
    >
      {name}
    </button>
  );
}

function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(element.current?.clientWidth ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
