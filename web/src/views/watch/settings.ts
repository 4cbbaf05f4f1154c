// The search that the address asks for.

import { useMemo } from "preact/hooks";

import type { Address } from "../../address";
import { indexOf } from "../../board/model";
import { type Method, type Puzzle, type Settings, type Square, shades } from "../../engine/ferz";

export function isLocal(method: Method): boolean {
  return ["min-conflicts", "hill-climbing", "annealing", "genetic"].includes(method);
}

/** A square's line, and how far along that it lies. It is its own reverse. */
export function locate([row, column]: Square, by: Address["by"]): Square {
  return by === "rows" ? [row, column] : [column, row];
}

/** The queens of a first board, unless it lacks one or has one where the puzzle allows none. */
export function firstBoard(start: string, puzzle: Puzzle, by: Address["by"]): Square[] | undefined {
  const list = start.split(",").filter(Boolean).map(Number);
  if (list.length !== puzzle.size || Math.max(...list) >= puzzle.size) return undefined;
  const [queens, shading] = [list.map((along, line) => locate([line, along], by)), shades(puzzle)];
  return queens.every((it) => shading[indexOf(it, puzzle.size)] === "safe") ? queens : undefined;
}

/** The address's form of a board with a queen on each line. A later queen replaces an earlier. */
export function listOf(queens: readonly Square[], by: Address["by"]): string {
  const list: number[] = [];
  for (const [line, along] of queens.map((it) => locate(it, by))) list[line] = along;
  return list.join();
}

/** They stay the same object until one of them changes, so that work on them goes on. */
export function useSettings(address: Address): Settings {
  const { puzzle, method, by, seed, sideways, start } = address;
  const { temperature, cooling, population, mutation } = address;
  return useMemo(() => {
    const numbers = { seed, sideways, temperature, cooling, population, mutation };
    return { method, by, start: firstBoard(start, puzzle, by), ...numbers };
  }, [puzzle, method, by, seed, sideways, start, temperature, cooling, population, mutation]);
}
