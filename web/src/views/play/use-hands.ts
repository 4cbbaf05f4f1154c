// What a tap, a key or a drag on the board does in Play.

import { useState } from "preact/hooks";

import { among, indexOf, same, squaresOf } from "../../board/model";
import {
  type Board,
  type Tool,
  dragged,
  heldAt,
  isPlayers,
  put,
  standing,
} from "../../board/moves";
import type { Scene } from "../../board/scene";
import { type Square, shades } from "../../engine/ferz";
import type { Navigation } from "../../navigation";

interface Options {
  /** Without one, a square goes from empty to a cross, to a queen, and to empty again. */
  inHand?: Tool;
  /** Whether the squares that the queens attack are crossed out for the player. */
  autoCross: boolean;
  /** Whether they look so. */
  showsAttacked: boolean;
  /** A game that is won takes no more moves, and its crosses are put away. */
  isOver: boolean;
  /** A square that a hint says to empty, which then comes off even if it is given. */
  wrong?: Square;
}

interface Hands {
  scene: Scene;
  /** The last choice was of a square that is the puzzle's, and was refused. */
  refused: boolean;
}

/** The empty squares that some queen attacks. */
function attackedOn({ puzzle, moves }: Board): Square[] {
  const board = standing(puzzle, moves.placed);
  const [shading, isTaken] = [shades(board), among([...board.queens, ...moves.crosses])];
  const isAttacked = (square: Square): boolean =>
    shading[indexOf(square, board.size)] === "attacked";
  return squaresOf(board.size).filter((it) => isAttacked(it) && !isTaken(it));
}

export function useHands({ address, go }: Navigation, options: Options): Hands {
  const { inHand, autoCross, showsAttacked, isOver, wrong } = options;
  // Each of these holds only until the address changes.
  const [drag, setDrag] = useState<{ on: Board; board: Board }>();
  const [refusedOn, refuse] = useState<Board>();
  const board = drag?.on === address ? drag.board : address;
  const crosses = showsAttacked ? attackedOn(board) : undefined;
  // A given or a block makes another puzzle, which is played in the same way.
  const change = (next: Board): void => go({ ...next, figures: address.figures });
  const onUse: Scene["onUse"] = (square, tool = inHand) => {
    const held = heldAt(address, square);
    if (wrong && same(wrong, square)) return change(put(address, [square]));
    if (tool === "nothing")
      return isPlayers(held) ? change(put(address, [square])) : refuse(address);
    if (isPlayers(tool) && !isPlayers(held)) return refuse(address);
    const isCrossed = held === "cross" || (autoCross && among(crosses)(square));
    const next = tool ?? (held === "queen" || isCrossed ? "queen" : "cross");
    if (inHand ?? isPlayers(next)) change(put(address, [square], next === held ? undefined : next));
  };
  const onDrag: Scene["onDrag"] = (squares, stage) => {
    const board = dragged(address, squares, inHand ?? "cross");
    if (stage === "ended") go(board);
    else setDrag({ on: address, board });
  };
  const scene: Scene = {
    played: true,
    placed: board.moves.placed,
    marked: board.moves.crosses,
    crosses,
    onUse,
    otherTool: inHand ? "block" : "queen",
    // With a queen in hand, a finger on the board still scrolls the page.
    onDrag: inHand === undefined || inHand === "cross" ? onDrag : undefined,
  };
  if (isOver) return { scene: { played: true, placed: scene.placed }, refused: false };
  return { scene, refused: refusedOn === address };
}
